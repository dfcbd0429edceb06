"""The host's photos of cards, each filed under a digest of itself."""

import hashlib
import io
import re
from pathlib import Path

from gamenight.engine import Malformed
from gamenight.engine.packs import PHOTO_NAME
from gamenight.tables.box import FOLDER, Box, write

LONGEST_SIDE = 600
_MOST_PIXELS = 30_000_000


def path_of(box: Box, name: str) -> Path | None:
    path = box.data_folder / FOLDER / "photos" / f"{name}.jpg"
    return path if re.fullmatch(PHOTO_NAME, name) else None


def name_of(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()[:24]


def keep(box: Box, jpeg: bytes) -> str:
    path = path_of(box, name := name_of(jpeg))
    assert path is not None
    with box.writing("The photo"):
        write(path, jpeg)
    return name


def shrunk(data: bytes) -> bytes:
    """Upright, small, and without the place and time at which it was taken."""
    from PIL import Image, ImageOps  # Most evenings never need it.

    try:
        with Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "WEBP", "GIF"]) as photo:
            photo.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            if photo.width * photo.height > _MOST_PIXELS:
                raise Malformed("bad_file", "That picture is too large. Crop it to the card.")
            photo.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            ImageOps.exif_transpose(photo).convert("RGB").save(file := io.BytesIO(), "JPEG", quality=82)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise Malformed("bad_file", "That is not a whole JPEG, PNG, WebP or GIF picture.") from error
    return file.getvalue()
