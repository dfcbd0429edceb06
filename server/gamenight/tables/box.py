"""My box: the host's own cards and corrections, in one TOML file per game, and its earlier versions."""

import hashlib
import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w
from pydantic import BaseModel

from gamenight.engine import pack_files
from gamenight.engine.game import AnyGame
from gamenight.engine.pack_files import EXTRAS, DamagedPack
from gamenight.engine.packs import Corrections, Origin, Pack
from gamenight.engine.refusals import Failed, Missing
from gamenight.games import GAMES

FOLDER = "box"
VERSIONS_KEPT = 100

Changes = Mapping[str, dict[str, Any] | None]
"""What each key is to hold from now on. None forgets it."""

_writing = threading.RLock()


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
        whole, pack = pack_files.laid_over(built_in, stored, file)
    except DamagedPack as damage:
        fault = f"{damage.message} New tables do without My box until it is mended."
        return Contents(built_in, {}, built_in, built_in, (fault,), digest)
    said = tuple(f"{fault} New tables use the built-in entry instead." for fault in faults)
    return Contents(built_in, stored, whole, pack, said, digest)


class Box:
    """The files are read afresh each time, since the host may edit them by hand."""

    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self._displaced: Corrections = {}
        """What the file held, unknown to this table, where the table then wrote. Going back restores it."""

    def read(self, game: AnyGame) -> bytes:
        path = self.data_folder / _file(game)
        return pack_files.read_bytes(path, _file(game)) if path.exists() else b""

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
        """Keep what a table has just corrected, or forget what it has taken back.

        Only the fields that the table changed are touched, and going back leaves those alone that have since
        been corrected elsewhere. A card that this box lacks is corrected at its table only.
        """
        old, new, had, known = _mine(before), _mine(after), dict(before.entries()), dict(after.entries())

        def plan(contents: Contents) -> Changes:
            kept, changes = _mine(contents.whole), dict[str, dict[str, Any] | None]()
            for key in sorted(key for key in {*old, *new} if old.get(key) != new.get(key)):
                stored, (kind, _, id) = contents.stored.get(key, {}), key.partition(".")
                if key in had and id not in contents.whole.of_kind(kind):
                    continue
                was, now = (each[key].values if key in each else {} for each in (had, known))
                changed = {name: value for name, value in now.items() if value != was.get(name)}
                if not going_back:
                    values = new.get(key)
                    if key in kept and kept[key] != old.get(key):
                        self._displaced[key], values = kept[key], kept[key] | changed
                elif (key in known or not keep_added) and kept.get(key) == old.get(key):
                    values = self._displaced.pop(key, new.get(key))
                elif key in kept and changed and all(kept[key][name] == was.get(name) for name in changed):
                    earlier = self._displaced.pop(key, now)
                    values = kept[key] | {name: earlier[name] for name in changed}
                else:
                    continue
                extras = {name: stored[name] for name in EXTRAS if name in stored and key in known}
                changes[key] = stored | values if values else extras or None
            return changes

        self.edit(game, "a correction at a table", plan)

    def edit(self, game: AnyGame, what: str, plan: Callable[[Contents], Changes]) -> None:
        """Nothing else changes the box between the plan and its writing."""
        with _writing:
            data = self.read(game)
            if changes := plan(contents_of(game, data)):
                self.replace(game, what, _rewritten(data, _file(game), changes))

    def replace(self, game: AnyGame, what: str, text: str) -> None:
        with _writing, self.writing(_file(game)):
            old = self.read(game).decode(errors="replace")
            if old != text:
                version = Version(at=time.time(), before=what, text=old)
                kept = sorted(self._versions(game).glob("*.json"))
                number = int(kept[-1].stem) + 1 if kept else 1
                write(self._versions(game) / f"{number:08}.json", version.model_dump_json().encode())
                write(self.data_folder / _file(game), text.encode())
                for path in kept[: 1 - VERSIONS_KEPT]:
                    path.unlink()

    def versions(self, game: AnyGame) -> dict[str, Version]:
        """The newest first."""
        paths = sorted(self._versions(game).glob("*.json"), reverse=True)
        return {path.stem: Version.model_validate_json(path.read_bytes()) for path in paths}

    def restore(self, game: AnyGame, number: str) -> None:
        if (version := self.versions(game).get(number)) is None:
            raise Missing("no_such_version", "My box has no such earlier version.")
        self.replace(game, "an earlier version was restored", version.text)

    def _versions(self, game: AnyGame) -> Path:
        return self.data_folder / FOLDER / "versions" / game.id

    @staticmethod
    @contextmanager
    def writing(what: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Failed("not_saved", f"{what} cannot be written ({error.strerror}).") from error


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    draft.write_bytes(data)
    draft.replace(path)


def as_toml(entries: Mapping[str, object]) -> str:
    document: dict[str, Any] = {"format": pack_files.FORMAT}
    for key, values in entries.items():
        kind, _, id = key.partition(".")
        document.setdefault(kind, {})[id] = values
    return tomli_w.dumps(document)


def _rewritten(data: bytes, file: str, changes: Changes) -> str:
    """Entries that are damaged stay as they are, for the host to mend."""
    entries = pack_files.entries_in(data, file)
    for key, values in entries.items():
        if "." not in key or (key in changes and not isinstance(values, dict)):
            example = next(iter(changes))
            raise DamagedPack(file, f"at [{key}] (each entry needs a heading such as [{example}])")
    text = data.decode("utf-8-sig")
    if re.search(r'^[^"\n]*#|#[^"\n]*$', text, re.MULTILINE):
        return _with_its_comments(text, changes)
    return as_toml({key: values for key, values in {**entries, **changes}.items() if values is not None})


def _with_its_comments(text: str, changes: Changes) -> str:
    """Field by field, and under the headings as they were typed. It is too slow for every file."""
    import tomlkit

    def spellings(table: dict[str, object]) -> dict[str, str]:
        return {pack_files.tidy(typed): typed for typed in table}

    document = tomlkit.parse(text)
    for key, values in changes.items():
        kind, _, id = key.partition(".")
        table = document.setdefault(spellings(document).get(pack_files.tidy(kind), kind), tomlkit.table(True))
        id = id if id in table else spellings(table).get(id, id)
        if values is None:
            table.pop(id, None)
        elif id not in table:
            table[id] = values
        else:
            typed = spellings(table[id])
            table[id].update(
                {typed.pop(pack_files.tidy(name), name): value for name, value in values.items()}
            )
            for gone in typed.values():
                del table[id][gone]
    return tomlkit.dumps(document)


def _file(game: AnyGame) -> str:
    return f"{FOLDER}/{game.id}.toml"


def _mine(pack: Pack) -> Corrections:
    return {key: entry.values for key, entry in pack.entries() if entry.origin is Origin.MINE}
