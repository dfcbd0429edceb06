"""Makes a small JPEG of a picture: python -m gamenight.boxes.shrinking LONGEST_SIDE < PICTURE > JPEG

A picture that is refused ends it with a sentence in the JPEG's place, as `dump_text` writes one.
"""

import io
import json
import sys
from contextlib import suppress
from typing import Literal

from PIL import Image, ImageOps, ImageStat

# It is not made for Windows on ARM.
with suppress(ImportError):
    import pi_heif

    pi_heif.register_heif_opener()

_MOST_PIXELS = 65_000_000
_MOST_JPEG_PIXELS = 260_000_000
"""Only a JPEG can be decoded at a fraction of its size."""
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "HEIF")
_NEARLY_WHITE = 240


class Unusable(Exception):
    """Its message tells the host why."""


def shrunk(data: bytes, longest_side: int) -> bytes:
    Image.init()
    Image.MAX_IMAGE_PIXELS = None  # The limits above take its place.
    formats = [name for name in _FORMATS if name in Image.OPEN]
    if data[4:11] == b"ftyphei" and "HEIF" not in formats:
        raise _unusable("heic")
    try:
        with Image.open(io.BytesIO(data), formats=formats) as photo:
            most = _MOST_JPEG_PIXELS if photo.format in ("JPEG", "MPO") else _MOST_PIXELS
            if photo.width * photo.height > most:
                raise _unusable("too_large", most // 10**6)
            photo.draft("RGB", (longest_side, longest_side))
            small = _in_full_colour(photo)
            small.thumbnail((longest_side, longest_side))
            _opaque(ImageOps.exif_transpose(small)).save(file := io.BytesIO(), "JPEG", quality=82)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise _unusable("damaged") from error
    return file.getvalue()


def _unusable(why: Literal["heic", "too_large", "damaged"], megapixels: int = 0) -> Unusable:
    # The engine takes longer to import than a photo takes to shrink.
    from gamenight.engine import _, ngettext

    match why:
        case "heic":
            return Unusable(
                _("That is a HEIC photo, which cannot be read on this laptop. Save it as a JPEG.")
            )
        case "too_large":
            return Unusable(
                ngettext(
                    "That picture is too large: the limit is {count} megapixel. Crop it to the card.",
                    "That picture is too large: the limit is {count} megapixels. Crop it to the card.",
                    megapixels,
                )
            )
        case "damaged":
            return Unusable(_("That is not a whole JPEG, PNG, HEIC, WebP, AVIF, GIF or BMP picture."))


def _in_full_colour(photo: Image.Image) -> Image.Image:
    if photo.mode == "I;16":
        # Converting a scanner's 16 bits of grey would cut them off at 255, and leave the card white.
        photo = photo.point(lambda grey: grey / 256)
    mode = "RGBA" if photo.has_transparency_data else "RGB"
    return photo if photo.mode == mode else photo.convert(mode)


def _opaque(picture: Image.Image) -> Image.Image:
    """What is transparent becomes white, or black where the drawing itself is white."""
    if picture.mode == "RGB":
        return picture
    drawn = ImageStat.Stat(picture.convert("L"), picture.getchannel("A"))
    is_white = drawn.count[0] and drawn.mean[0] > _NEARLY_WHITE
    ground = Image.new("RGBA", picture.size, "black" if is_white else "white")
    return Image.alpha_composite(ground, picture).convert("RGB")


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(shrunk(sys.stdin.buffer.read(), int(sys.argv[1])))
    except Unusable as refusal:
        from gamenight.engine.stored_text import dump_text

        print(json.dumps(dump_text(refusal.args[0])))
        sys.exit(1)
