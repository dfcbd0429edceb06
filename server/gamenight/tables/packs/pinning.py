"""A table keeps the pack that it started with, whatever becomes of My box or the built-in one."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from gamenight.engine import HasKits, HasPack
from gamenight.engine.game import AnyGame
from gamenight.engine.packs import Pack
from gamenight.store.queries import PackRow
from gamenight.tables.info import TableInfo
from gamenight.tables.transfer.pieces import parsed


def pin(info: TableInfo, pack: Pack) -> PackRow:
    entries = pack.model_dump_json()
    info.pack = hashlib.sha256(entries.encode()).hexdigest()
    return PackRow(info.pack, entries)


def pins_a_pack(game: AnyGame) -> bool:
    return bool(HasPack.of(game) or HasKits.of(game))


def read_pinned(game: AnyGame, stored: Mapping[str, Any]) -> Pack:
    if kits := HasKits.of(game):
        return kits.read_kit(stored)
    packed = HasPack.of(game)
    assert packed is not None
    return packed.read_pack(stored)


@lru_cache(maxsize=16)
def pinned(game: AnyGame, entries: str) -> Pack:
    return read_pinned(game, parsed(entries))
