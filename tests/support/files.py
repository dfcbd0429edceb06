"""Files of each kind that the app takes, up to the largest."""

import io
import json
import zipfile
from random import Random

from PIL import Image

from gamenight.boxes import photos
from gamenight.boxes.file_text import as_toml

DUNGEON = "darkest-dungeon"


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def saved(picture, format, **how):
    picture.save(file := io.BytesIO(), format, **how)
    return file.getvalue()


def card_photos(count):
    """By name. Each is some 80 KB, as a shrunk photo of a card is."""
    jpeg = saved(Image.frombytes("L", (300, 420), Random(1).randbytes(300 * 420)), "JPEG", quality=80)
    return {photos.name_of(each): each for each in (jpeg + str(n).encode() for n in range(count))}


def monsters(count, photo_names=()):
    """The text of a box."""
    entries = {f"monsters.moth-{n}": {"name": f"Moth {n}", "hp": 1 + n % 300} for n in range(count)}
    for values, name in zip(entries.values(), photo_names, strict=False):
        values["photo"] = name
    return as_toml(entries)


def with_a_log(export, texts):
    file = json.loads(export)
    file["log"] += [{"text": text} for text in texts]
    return json.dumps(file, separators=(",", ":"), ensure_ascii=False).encode()
