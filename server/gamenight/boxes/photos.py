"""The host's photos of cards, each filed under a digest of itself."""

import hashlib
import json
import re
import subprocess
from pathlib import Path

from gamenight.boxes.box import Box
from gamenight.boxes.contents import FOLDER
from gamenight.engine import Malformed, _, joined
from gamenight.engine.entries import PHOTO_NAME
from gamenight.engine.stored_text import load_text
from gamenight.processes import Job
from gamenight.store.file_kinds import FileKind, expecting
from gamenight.store.files import write

LONGEST_SIDE = 600
READABLE_SIDE = 1000
"""What the pages ask for, so that a card's own text can be read."""
MOST_SECONDS = 120


def path_of(box: Box, name: str) -> Path | None:
    path = box.data_folder / FOLDER / "photos" / f"{name}.jpg"
    return path if re.fullmatch(PHOTO_NAME, name) else None


def is_kept(box: Box, name: str) -> bool:
    return (path := path_of(box, name)) is not None and path.exists()


def name_of(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()[:24]


def keep(box: Box, jpeg: bytes) -> str:
    path = path_of(box, name := name_of(jpeg))
    assert path is not None
    with box.writing(_("The photo")):
        box.make_folder()
        write(path, jpeg)
    return name


def shrunk(data: bytes, longest_side: int = LONGEST_SIDE) -> bytes:
    """Upright, small, and without the place and time at which it was taken."""
    # In a process of its own, since some decoders stop every other thread until they are done.
    command = Job.SHRINKING.command(longest_side)
    advice = _("Crop it to the card, or save it as a JPEG.")
    with expecting(FileKind.PHOTO, data):
        try:
            run = subprocess.run(command, input=data, capture_output=True, timeout=MOST_SECONDS)
        except subprocess.TimeoutExpired as error:
            problem = _("That picture took too long to read.")
            raise Malformed("bad_file", joined([problem, advice], " ")) from error
        if run.returncode:
            unknown = joined([_("That picture could not be read."), advice], " ")
            raise Malformed("bad_file", _refusal_in(run.stdout) or unknown)
    return run.stdout


def _refusal_in(output: bytes) -> str | None:
    """A process that has crashed leaves none."""
    try:
        return load_text(json.loads(output))
    except ValueError:
        return None
