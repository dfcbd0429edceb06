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

    def follow(self, game: AnyGame, before: Pack, after: Pack, *, going_back: bool) -> None:
        """Keep what a table has just corrected, or forget what it has taken back.

        Going back leaves an entry alone that has since been corrected elsewhere.
        """
        import tomlkit  # It keeps the host's own comments, and most evenings never need it.

        file = _file(game)
        path = self._data_folder / file
        with _writing:
            entries = self._entries(file)
            kept, _ = pack_files.sift(after, entries, file)
            old, new = _mine(before), _mine(after)
            changed = {
                key: new.get(key)
                for key in sorted({*old, *new})
                if old.get(key) != new.get(key) and (not going_back or kept.get(key) == old.get(key))
            }
            if not changed:
                return
            try:
                text = path.read_text("utf-8-sig") if path.exists() else f"format = {pack_files.FORMAT}\n"
                document = tomlkit.parse(text)
                for key, values in changed.items():
                    kind, _, id = key.partition(".")
                    typed_kind = next((name for name in document if pack_files.tidy(name) == kind), kind)
                    table = document.setdefault(typed_kind, tomlkit.table(is_super_table=True))
                    typed_id = next((name for name in table if pack_files.tidy(name) == id), id)
                    if values:
                        table[typed_id] = values
                    else:
                        table.pop(typed_id, None)
                path.parent.mkdir(exist_ok=True)
                draft = path.with_suffix(".new")
                draft.write_text(tomlkit.dumps(document), "utf-8")
                draft.replace(path)
            except OSError as error:
                raise Failed("not_saved", f"{file} cannot be written ({error.strerror}).") from error

    def _entries(self, file: str) -> dict[str, object]:
        path = self._data_folder / file
        return pack_files.read_entries(path, file) if path.exists() else {}


def _file(game: AnyGame) -> str:
    return f"{FOLDER}/{game.id}.toml"


def _mine(pack: Pack) -> Corrections:
    return {key: entry.values for key, entry in pack.entries() if entry.origin is Origin.MINE}
