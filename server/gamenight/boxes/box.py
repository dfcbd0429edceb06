"""My box: the host's own cards and corrections, in one TOML file per game, and its earlier versions."""

import hashlib
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from gamenight import limits
from gamenight.boxes.file_text import Changes as Changes
from gamenight.boxes.file_text import as_toml as as_toml
from gamenight.boxes.file_text import require_writable, rewritten
from gamenight.boxes.writes import Write, changes_for, undoing, writes_for
from gamenight.engine import pack_files
from gamenight.engine.game import AnyGame
from gamenight.engine.pack_files import DamagedPack
from gamenight.engine.packs import Corrections, Pack
from gamenight.engine.refusals import Failed, Missing, TooLarge
from gamenight.games import GAMES
from gamenight.store.files import patiently
from gamenight.store.files import write as write

FOLDER = "box"
VERSIONS_KEPT = 100

_writing = dict[str, AbstractContextManager[object]]()
_last_read: dict[Path, bytes] = {}
"""Each game's file, for when the data folder is deleted under a running server."""


class Opened(NamedTuple):
    pack: Pack | None
    faults: list[str]
    """One sentence for each part of the file that was left out."""


class Contents(NamedTuple):
    built_in: Pack
    stored: Corrections
    whole: Pack
    """With the disabled entries."""
    pack: Pack
    faults: tuple[str, ...]
    digest: str


class Version(BaseModel):
    """The file as it was before a change."""

    at: float
    before: str
    text: str


@lru_cache(maxsize=8)
def contents_of(game: AnyGame, data: bytes) -> Contents:
    built_in, file = game.built_in_pack(), _file(game)
    assert built_in is not None
    digest = hashlib.sha256(data).hexdigest()[:16]
    try:
        stored, faults = pack_files.sift(built_in, pack_files.entries_in(data, file), file)
        whole, pack = pack_files.merge(built_in, stored, file)
    except DamagedPack as damage:
        fault = f"{damage.message} New tables do without My box until it is mended."
        return Contents(built_in, {}, built_in, built_in, (fault,), digest)
    said = tuple(f"{fault} New tables use the built-in entry instead." for fault in faults)
    return Contents(built_in, stored, whole, pack, said, digest)


class Box:
    """The files are read afresh each time, since the host may edit them by hand."""

    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self._written: dict[str, Write] = {}

    def read(self, game: AnyGame) -> bytes:
        path = self.data_folder / _file(game)
        if not self.data_folder.is_dir():
            return _last_read.get(path, b"")
        _last_read[path] = data = _read(path, _file(game)) if path.exists() else b""
        return data

    def make_folder(self) -> None:
        """If the data folder has gone, make it again with each game's file as it was last seen."""
        if self.data_folder.is_dir():
            return
        seen = {
            path: data for path, data in _last_read.copy().items() if path.parent.parent == self.data_folder
        }
        self.data_folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        for path, data in seen.items():
            if data:
                write(path, data)

    def contents(self, game: AnyGame) -> Contents:
        return contents_of(game, self.read(game))

    def open(self, game: AnyGame) -> Opened:
        """The pack for a new table. Only a damaged built-in file is an error."""
        if (built_in := game.built_in_pack()) is None:
            return Opened(None, [])
        try:
            contents = self.contents(game)
        except DamagedPack as damage:
            return Opened(built_in, [f"{damage.message} New tables do without My box until it is mended."])
        return Opened(contents.pack, list(contents.faults))

    def faults(self) -> list[str]:
        faults = []
        for game in GAMES.values():
            try:
                faults += self.open(game).faults
            except DamagedPack as damage:
                faults.append(f"{damage.message} No table of {game.title} can start until it is mended.")
        return faults

    def follow(
        self, game: AnyGame, before: Pack, after: Pack, *, going_back: bool, keep_added: bool = False
    ) -> None:
        """For a program with no table, whose moves would record the writes: they are remembered here."""

        def plan(contents: Contents) -> Changes:
            older, newer = (after, before) if going_back else (before, after)
            writes = list(writes_for(contents, older, newer, [key for key, _ in newer.entries()]))
            if going_back:
                keys = [write.key for write in writes]
                made = [self._written.pop(key, Write.between(key, older, newer)) for key in keys]
                return changes_for(contents, undoing(contents, made, keep_added=keep_added))
            self._written |= {write.key: write for write in writes}
            return changes_for(contents, writes)

        self.edit(game, "a correction at a table", plan)

    def edit(self, game: AnyGame, what: str, plan: Callable[[Contents], Changes]) -> None:
        """Nothing else changes the box between the plan and its writing."""
        with _lock(game):
            contents = contents_of(game, data := self.read(game))
            if changes := plan(contents):
                if contents.faults:
                    require_writable(data, _file(game), changes)
                text = rewritten(data, changes)
                _require_room(contents, changes, data, text.encode())
                self.replace(game, what, text)

    def replace(self, game: AnyGame, what: str, text: str) -> None:
        with _lock(game), self.writing(_file(game)):
            old, path = self.read(game).decode(errors="replace"), self.data_folder / _file(game)
            if old != text:
                self.make_folder()
                version, kept = Version(at=time.time(), before=what, text=old), self._version_files(game)
                number = int(kept[-1].stem) + 1 if kept else 1
                write(self._versions(game) / f"{number:08}.json", version.model_dump_json().encode())
                write(path, data := text.encode())
                _last_read[path] = data
                for oldest in kept[: 1 - VERSIONS_KEPT]:
                    with suppress(OSError):
                        oldest.unlink()

    def versions(self, game: AnyGame) -> dict[str, Version]:
        """The newest first, without any whose file is damaged."""
        paths = reversed(self._version_files(game))
        return {path.stem: version for path in paths if (version := _version_in(path))}

    def restore(self, game: AnyGame, number: str) -> None:
        path = next((path for path in self._version_files(game) if path.stem == number), None)
        if not (version := path and _version_in(path)):
            raise Missing("no_such_version", "My box has no such earlier version.")
        self.replace(game, "an earlier version was restored", version.text)

    def _version_files(self, game: AnyGame) -> list[Path]:
        """The oldest first. A copy that a file manager has made, such as "00000007 (1).json", is none."""
        return sorted(self._versions(game).glob(f"{'[0-9]' * 8}.json"))

    def _versions(self, game: AnyGame) -> Path:
        return self.data_folder / FOLDER / "versions" / game.id

    @staticmethod
    @contextmanager
    def writing(what: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Failed("not_saved", f"{what} cannot be written ({error.strerror}).") from error


def require_within_limits(data: bytes) -> None:
    """What an import asks of a game's file."""
    if len(data) > limits.BOX_FILE_BYTES:
        raise TooLarge(
            "too_large", f"That is too large: the limit is {limits.BOX_FILE_BYTES >> 20} MB a game."
        )
    if data.count(b"[") + data.count(b"{") > limits.BOX_ENTRIES:
        raise TooLarge("too_large", f"That has too many entries: the limit is {limits.BOX_ENTRIES:,} a game.")


def _require_room(contents: Contents, changes: Changes, old: bytes, new: bytes) -> None:
    """A box never grows past what can be imported again. One that is too large already can still shrink."""
    added = sum((values is not None) - (key in contents.stored) for key, values in changes.items())
    if added > 0 and len(contents.stored) + added > (most := limits.BOX_ENTRIES_ADDED_TO):
        raise Failed("box_full", f"My box is full: the limit is {most:,} entries a game.")
    try:
        require_within_limits(new if len(new) > len(old) else b"")
    except TooLarge as refusal:
        raise Failed("box_full", f"My box is full. {refusal.message}") from None


def _read(path: Path, file: str) -> bytes:
    with suppress(OSError):
        return patiently(path.read_bytes)
    return pack_files.read_bytes(path, file)  # Which says why not.


def _version_in(path: Path) -> Version | None:
    try:
        return Version.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        return None


def _lock(game: AnyGame) -> AbstractContextManager[object]:
    return _writing.setdefault(game.id, threading.RLock())


def _file(game: AnyGame) -> str:
    return f"{FOLDER}/{game.id}.toml"
