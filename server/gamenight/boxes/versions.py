"""The earlier versions of a game's file, each kept with the change that ended it."""

import time
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from gamenight.engine import pgettext
from gamenight.engine.stored_text import RecordedText
from gamenight.store import files

VERSIONS_KEPT = 100
CARD_VERSIONS_KEPT = 200
"""Those of Set up my box count apart, so that a long run of cards pushes out none of the others."""
_CARDS = "cards"

CORRECTION = pgettext("after “Before”", "a correction at a table")
CORRECTION_TAKEN_BACK = pgettext("after “Before”", "a correction at a table was taken back")


class Version(BaseModel):
    """The file as it was before a change."""

    at: float
    before: RecordedText
    """Completes "Before …"."""
    text: str
    is_one_of_many: bool = False


class Versions:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, text: str, before: str, is_one_of_many: bool = False) -> None:
        """The first of many is kept as any other is, so that the whole run can be taken back."""
        kept = self._files()
        last = _version_in(kept[-1]) if kept and is_one_of_many else None
        folder = self._folder / _CARDS if last and last.is_one_of_many else self._folder
        number = int(kept[-1].stem) + 1 if kept else 1
        version = Version(at=time.time(), before=before, text=text, is_one_of_many=is_one_of_many)
        files.write(folder / f"{number:08}.json", version.model_dump_json().encode())

    def drop_oldest(self) -> None:
        cards = _files_in(self._folder / _CARDS)
        for oldest in (*_files_in(self._folder)[:-VERSIONS_KEPT], *cards[:-CARD_VERSIONS_KEPT]):
            with suppress(OSError):
                oldest.unlink()

    def all(self) -> dict[str, Version]:
        """By number, the newest first, without any whose file is damaged."""
        return {path.stem: version for path in reversed(self._files()) if (version := _version_in(path))}

    def get(self, number: str) -> Version | None:
        return next((_version_in(path) for path in self._files() if path.stem == number), None)

    def _files(self) -> list[Path]:
        return sorted(
            [*_files_in(self._folder), *_files_in(self._folder / _CARDS)], key=lambda path: path.name
        )


def _files_in(folder: Path) -> list[Path]:
    """The oldest first. A copy that a file manager has made, such as "00000007 (1).json", is none."""
    return sorted(folder.glob(f"{'[0-9]' * 8}.json"))


def _version_in(path: Path) -> Version | None:
    try:
        return Version.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        return None
