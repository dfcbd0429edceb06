"""My box: the host's corrections to the built-in packs, in one TOML file per game."""

import threading
from pathlib import Path
from typing import NamedTuple

from gamenight.engine import pack_files
from gamenight.engine.game import AnyGame
from gamenight.engine.pack_files import DamagedPack
from gamenight.engine.packs import Corrections, Origin, Pack
from gamenight.engine.refusals import Failed
from gamenight.games import GAMES

FOLDER = "box"

_writing = threading.Lock()


class Opened(NamedTuple):
    pack: Pack | None
    faults: list[str]
    """One sentence for each part of the file that was left out."""


class Box:
    """The files are read afresh each time, since the host may edit them by hand."""

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._displaced: Corrections = {}
        """What the file held, unknown to this table, where the table then wrote. Going back restores it."""

    def open(self, game: AnyGame) -> Opened:
        """The pack for a new table. Only a damaged built-in file is an error."""
        pack, file = game.built_in_pack(), _file(game)
        if pack is None:
            return Opened(None, [])
        try:
            corrections, faults = pack_files.sift(pack, self._entries(file), file)
        except DamagedPack as damage:
            return Opened(pack, [f"{damage.message} New tables do without My box until it is mended."])
        faults = [f"{fault} New tables use the built-in entry instead." for fault in faults]
        return Opened(pack.corrected(corrections) if corrections else pack, faults)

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

        Going back leaves an entry alone that has since been corrected elsewhere.
        """
        file = _file(game)
        with _writing:
            kept, _ = pack_files.sift(after, self._entries(file), file)
            old, new = _mine(before), _mine(after)
            changes: dict[str, dict[str, object] | None] = {}
            known = dict(after.entries())
            for key in sorted(key for key in {*old, *new} if old.get(key) != new.get(key)):
                if not going_back:
                    changes[key] = new.get(key)
                    if key in kept and kept[key] != old.get(key):
                        self._displaced[key] = kept[key]
                elif (key in known or not keep_added) and kept.get(key) == old.get(key):
                    changes[key] = self._displaced.pop(key, new.get(key))
            if changes:
                _write(self._data_folder / file, file, changes)

    def _entries(self, file: str) -> dict[str, object]:
        path = self._data_folder / file
        return pack_files.read_entries(path, file) if path.exists() else {}


def _write(path: Path, file: str, changes: dict[str, dict[str, object] | None]) -> None:
    """Field by field and under the headings as they were typed, so that the host's comments stay."""
    import tomlkit  # Most evenings never need it.

    def as_typed(table: dict[str, object], name: str) -> str:
        return next((typed for typed in table if pack_files.tidy(typed) == name.replace("_", "-")), name)

    try:
        document = tomlkit.parse(
            path.read_text("utf-8-sig") if path.exists() else f"format = {pack_files.FORMAT}\n"
        )
        for key, values in changes.items():
            kind, _, id = key.partition(".")
            table = document.setdefault(as_typed(document, kind), tomlkit.table(is_super_table=True))
            if not isinstance(table, dict) or not isinstance(table.get(id := as_typed(table, id), {}), dict):
                raise DamagedPack(file, f"at [{kind}] (each entry needs a heading such as [{key}])")
            if values is None:
                table.pop(id, None)
            elif id not in table:
                table[id] = values
            else:
                table[id].update({as_typed(table[id], name): value for name, value in values.items()})
        path.parent.mkdir(exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_text(tomlkit.dumps(document), "utf-8")
        draft.replace(path)
    except OSError as error:
        raise Failed("not_saved", f"{file} cannot be written ({error.strerror}).") from error


def _file(game: AnyGame) -> str:
    return f"{FOLDER}/{game.id}.toml"


def _mine(pack: Pack) -> Corrections:
    return {key: entry.values for key, entry in pack.entries() if entry.origin is Origin.MINE}
