"""My box: the host's own cards and corrections, in one TOML file per game, and its earlier versions."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from gamenight import limits
from gamenight.boxes.contents import FOLDER, Contents, contents_of, doing_without, file_of
from gamenight.boxes.file_text import Changes, require_writable, rewritten
from gamenight.boxes.versions import CORRECTION, Version, Versions
from gamenight.boxes.writes import Write, changes_for, undoing, writes_for
from gamenight.engine import _, joined, ngettext, pack_files, pgettext
from gamenight.engine.game import AnyGame
from gamenight.engine.pack_files import DamagedPack
from gamenight.engine.packs import Pack
from gamenight.engine.refusals import Failed, Missing, TooLarge
from gamenight.games import GAMES
from gamenight.store.files import with_retries, write

_writing = dict[str, AbstractContextManager[object]]()
_last_read: dict[Path, bytes] = {}
"""Each game's file, for when the data folder is deleted under a running server."""


class Opened(NamedTuple):
    pack: Pack | None
    faults: list[str]
    """One sentence for each part of the file that was left out."""


class Box:
    """The files are read afresh each time, since the host may edit them by hand."""

    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self._written: dict[str, Write] = {}

    def read(self, game: AnyGame) -> bytes:
        path = self.data_folder / file_of(game)
        if not self.data_folder.is_dir():
            return _last_read.get(path, b"")
        _last_read[path] = data = _read(path, file_of(game)) if path.exists() else b""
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
            return Opened(built_in, [doing_without(damage)])
        return Opened(contents.pack, list(contents.faults))

    def faults_in_use(self) -> list[str]:
        """Of the games that have a file here or are loaded. Any other has only its built-in pack."""
        filed = [id for id, about in GAMES.about.items() if (self.data_folder / file_of(about)).exists()]
        return self.faults([GAMES[id] for id in GAMES if id in filed or GAMES.is_loaded(id)])

    def faults(self, games: Iterable[AnyGame] | None = None) -> list[str]:
        """Of these games, or else of all."""
        faults = []
        for game in GAMES.values() if games is None else games:
            try:
                faults += self.open(game).faults
            except DamagedPack as damage:
                consequence = _("No table of {game} can start until it is mended.", game=game.title)
                faults.append(joined([damage.message, consequence], " "))
        return faults

    def follow(
        self, game: AnyGame, before: Pack, after: Pack, *, going_back: bool, keep_added: bool = False
    ) -> None:
        """For a program with no table, whose moves would record the writes: they are remembered here."""

        def plan(contents: Contents) -> Changes:
            older, newer = (after, before) if going_back else (before, after)
            writes = list(writes_for(contents, older, newer, [key for key, _entry in newer.entries()]))
            if going_back:
                keys = [write.key for write in writes]
                made = [self._written.pop(key, Write.between(key, older, newer)) for key in keys]
                return changes_for(contents, undoing(contents, made, keep_added=keep_added))
            self._written |= {write.key: write for write in writes}
            return changes_for(contents, writes)

        self.edit(game, CORRECTION, plan)

    def edit(self, game: AnyGame, what: str, plan: Callable[[Contents], Changes]) -> None:
        """Nothing else changes the box between the plan and its writing. `what` completes "Before …"."""
        with _lock(game):
            if (text := self._planned(game, plan)) is not None:
                self.replace(game, what, text)

    def enter_card(self, game: AnyGame, what: Callable[[], str], plan: Callable[[Contents], Changes]) -> None:
        """An edit from Set up my box, which is one of many. Only its plan can say which card it is."""
        with _lock(game):
            if (text := self._planned(game, plan)) is not None:
                self.replace(game, what(), text, is_one_of_many=True)

    def _planned(self, game: AnyGame, plan: Callable[[Contents], Changes]) -> str | None:
        contents = contents_of(game, data := self.read(game))
        if not (changes := plan(contents)):
            return None
        if contents.faults:
            require_writable(data, file_of(game), changes)
        text = rewritten(data, changes)
        _require_room(contents, changes, data, text.encode())
        return text

    def replace(self, game: AnyGame, what: str, text: str, is_one_of_many: bool = False) -> None:
        with _lock(game), self.writing(file_of(game)):
            old, path = self.read(game).decode(errors="replace"), self.data_folder / file_of(game)
            if old != text:
                self.make_folder()
                (versions := self._versions(game)).add(old, what, is_one_of_many)
                write(path, data := text.encode())
                _last_read[path] = data
                versions.drop_oldest()

    def versions(self, game: AnyGame) -> dict[str, Version]:
        return self._versions(game).all()

    def restore(self, game: AnyGame, number: str) -> None:
        if not (version := self._versions(game).get(number)):
            raise Missing("no_such_version", _("My box has no such earlier version."))
        self.replace(game, pgettext("after “Before”", "an earlier version was restored"), version.text)

    def _versions(self, game: AnyGame) -> Versions:
        return Versions(self.data_folder / FOLDER / "versions" / game.id)

    @staticmethod
    @contextmanager
    def writing(what: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = _("{file} cannot be written ({reason}).", file=what, reason=str(error.strerror))
            raise Failed("not_saved", message) from error


def require_within_limits(data: bytes) -> None:
    """What an import asks of a game's file."""
    if len(data) > limits.BOX_FILE_BYTES:
        raise TooLarge(
            "too_large",
            _(
                "That is too large: the limit is {megabytes} MB a game.",
                megabytes=limits.BOX_FILE_BYTES >> 20,
            ),
        )
    if data.count(b"[") + data.count(b"{") > limits.BOX_ENTRIES:
        raise TooLarge(
            "too_large",
            _("That has too many entries: the limit is {most:,} a game.", most=limits.BOX_ENTRIES),
        )


def _require_room(contents: Contents, changes: Changes, old: bytes, new: bytes) -> None:
    """A box never grows past what can be imported again. One that is too large already can still shrink."""
    entries = sum(values is not None for values in {**contents.stored, **changes}.values())
    if entries > len(contents.stored) and entries > (most := limits.BOX_ENTRIES_ADDED_TO):
        message = ngettext(
            "My box is full: the limit is {count:,} entries a game.",
            "My box is full: the limit is {count:,} entries a game.",
            most,
        )
        raise Failed("box_full", message)
    if len(new) <= len(old):
        return
    try:
        require_within_limits(new)
    except TooLarge as refusal:
        raise Failed("box_full", joined([_("My box is full."), refusal.message], " ")) from None


def _read(path: Path, file: str) -> bytes:
    with suppress(OSError):
        return with_retries(path.read_bytes)
    return pack_files.read_bytes(path, file)  # Which says why not.


def _lock(game: AnyGame) -> AbstractContextManager[object]:
    return _writing.setdefault(game.id, threading.RLock())
