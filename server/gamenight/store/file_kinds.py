"""The kinds of file that Game Night takes, so that one given in the wrong place is sent to the right one."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from typing import IO

from gamenight.engine.messages import _, joined
from gamenight.engine.refusals import Malformed, TooLarge

_HEAD = 4096


class FileKind(Enum):
    TABLE = _("an exported table"), _("To open it, choose “Import a file” on the front page.")
    QUEST = _("a quest"), _("To open it, choose “Import” in the quest editor.")
    KIT = _("a kit"), _("To open it, choose “Make a kit” on the front page, and “Import a kit”.")
    BOX = _("an exported box"), _("To open it, go to My box and choose “Import a box”.")
    BOX_FILE = _("one game's file of My box"), _("It belongs in the folder “box” inside the data folder.")
    SHEET = _("a CSV or xlsx sheet"), _("To use it, go to My box, open its kind of card and upload it there.")
    PHOTO = _("a picture"), _("To use it, open a card in My box and choose “Add a photo”.")
    BACKUP = _("a backup"), _("To open it, choose “Backups” on the front page, and “Restore from a file”.")

    def instead_of(self, wanted: "FileKind") -> str:
        name, advice = self.value
        problem = _("That file is not {wanted}: it looks like {found}.", wanted=wanted.value[0], found=name)
        return joined([problem, advice], " ")


_BEGINNINGS = {
    FileKind.TABLE: rb'(?s)\s*\{.*"format"\s*:\s*"gamenight-table"',
    FileKind.KIT: rb'(?s)\s*\{.*"format"\s*:\s*"gamenight-kit"',
    FileKind.QUEST: rb'(?s)\s*\{.*"quest"\s*:\s*\{',
    FileKind.BOX_FILE: rb"(#.*\n|\s)*+(format\s*=|\[\w+\.[\w-]+\])",
    FileKind.SHEET: rb'(?i)"?(id"?[,;\t]"?)?name"?[,;\t\r\n]',
    FileKind.PHOTO: rb"(?s)\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP|....ftyp(hei|mif1|avif)",
    FileKind.BACKUP: rb"SQLite format 3",
}
_MEMBERS = {
    FileKind.BACKUP: r"gamenight\.db",
    FileKind.SHEET: r"xl/workbook\.xml",
    FileKind.KIT: r"(.*/)?kit\.json",
    FileKind.BOX: r".*\.toml",
}


def kind_of(given: bytes | IO[bytes]) -> FileKind | None:
    file = io.BytesIO(given) if isinstance(given, bytes) else given
    file.seek(0)
    head = file.read(_HEAD).removeprefix(b"\xef\xbb\xbf")
    if not head.startswith(b"PK"):
        return next((kind for kind, beginning in _BEGINNINGS.items() if re.match(beginning, head)), None)
    names = []
    with (
        suppress(zipfile.BadZipFile, ValueError, NotImplementedError, OSError),
        zipfile.ZipFile(file) as archive,
    ):
        names = archive.namelist()
    return next((kind for kind, name in _MEMBERS.items() if any(re.fullmatch(name, n) for n in names)), None)


@contextmanager
def expecting(wanted: FileKind, given: bytes | IO[bytes]) -> Iterator[None]:
    """If the block refuses the file and it is of another kind, the refusal says that instead."""
    try:
        yield
    except (Malformed, TooLarge) as refusal:
        if not (kind := kind_of(given)) or kind is wanted:
            raise
        raise Malformed("bad_file", kind.instead_of(wanted)) from refusal
