"""The host's photos of cards, each filed under a digest of itself."""

import hashlib
import io
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gamenight.engine import Malformed
from gamenight.engine.packs import PHOTO_NAME
from gamenight.tables.box import FOLDER, Box, write
from gamenight.tables.file_kinds import FileKind, expecting

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

LONGEST_SIDE = 600
_MOST_PIXELS = 65_000_000
_MOST_JPEG_PIXELS = 260_000_000
"""Only a JPEG can be decoded at a fraction of its size."""
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "HEIF")
_NEARLY_WHITE = 240


def path_of(box: Box, name: str) -> Path | None:
    path = box.data_folder / FOLDER / "photos" / f"{name}.jpg"
    return path if re.fullmatch(PHOTO_NAME, name) else None


def name_of(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()[:24]


def keep(box: Box, jpeg: bytes) -> str:
    path = path_of(box, name := name_of(jpeg))
    assert path is not None
    with box.writing("The photo"):
        box.make_folder()
        write(path, jpeg)
    return name


def shrunk(data: bytes) -> bytes:
    """Upright, small, and without the place and time at which it was taken."""
    from PIL import Image, ImageOps  # Most evenings never need it.

    Image.MAX_IMAGE_PIXELS = None  # The limits here take its place.
    with expecting(FileKind.PHOTO, data):
        try:
            with Image.open(io.BytesIO(data), formats=_formats()) as photo:
                most = _MOST_JPEG_PIXELS if photo.format in ("JPEG", "MPO") else _MOST_PIXELS
                if photo.width * photo.height > most:
                    problem = f"That picture is too large: the limit is {most // 10**6} megapixels."
                    raise Malformed("bad_file", f"{problem} Crop it to the card.")
                photo.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
                small = _in_full_colour(photo)
                small.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
                _opaque(ImageOps.exif_transpose(small)).save(file := io.BytesIO(), "JPEG", quality=82)
        except MemoryError as error:
            raise Malformed("bad_file", "That picture is too large for this laptop. Crop it.") from error
        except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
            if data[4:11] == b"ftyphei" and "HEIF" not in _formats():
                problem = "That is a HEIC photo, which cannot be read on this laptop. Save it as a JPEG."
            else:
                problem = "That is not a whole JPEG, PNG, HEIC, WebP, AVIF, GIF or BMP picture."
            raise Malformed("bad_file", problem) from error
    return file.getvalue()


def _formats() -> list[str]:
    from PIL import Image

    Image.init()
    # It is not made for Windows on ARM.
    with suppress(ImportError):
        import pi_heif

        pi_heif.register_heif_opener()
    return [name for name in _FORMATS if name in Image.OPEN]


def _in_full_colour(photo: "Picture") -> "Picture":
    if photo.mode == "I;16":
        # Converting a scanner's 16 bits of grey would cut them off at 255, and leave the card white.
        photo = photo.point(lambda grey: grey / 256)
    mode = "RGBA" if photo.has_transparency_data else "RGB"
    return photo if photo.mode == mode else photo.convert(mode)


def _opaque(picture: "Picture") -> "Picture":
    """What is transparent becomes white, or black where the drawing itself is white."""
    from PIL import Image, ImageStat

    if picture.mode == "RGB":
        return picture
    drawn = ImageStat.Stat(picture.convert("L"), picture.getchannel("A"))
    is_white = drawn.count[0] and drawn.mean[0] > _NEARLY_WHITE
    ground = Image.new("RGBA", picture.size, "black" if is_white else "white")
    return Image.alpha_composite(ground, picture).convert("RGB")
