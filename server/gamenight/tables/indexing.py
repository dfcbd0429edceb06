"""Finds the people, plays and frames of tables that an earlier release saved. Each table is read once."""

import asyncio
import logging
from typing import NamedTuple

from gamenight.engine import Control, Result
from gamenight.engine.referee import Referee
from gamenight.games import GAMES
from gamenight.store import frames, group, queries
from gamenight.store.database import Database
from gamenight.store.worker import Store
from gamenight.tables.group import recording
from gamenight.tables.group.people import People
from gamenight.tables.group.results import Ending, caption_of, ending_at, result_of
from gamenight.tables.history.earlier_frames import frames_of
from gamenight.tables.history.timeline import IMPORT, Moment
from gamenight.tables.info import BY_NAME, TableInfo
from gamenight.tables.packs.pinning import pinned, pins_a_pack

logger = logging.getLogger(__name__)


class _Found(NamedTuple):
    row: queries.TableRow
    info: TableInfo
    frames: list[tuple[set[int], frames.FrameRow]]
    endings: list[Ending]


class Indexer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._turn = asyncio.Lock()
        self._tried: set[str] = set()
        """A table that fails here may still open, and must not be written from here once it has."""

    async def index_all(self) -> None:
        for code in await self._store.transact(queries.unindexed_codes):
            await self._index(code)

    async def index(self, code: str) -> None:
        """Before a table opens."""
        if code in await self._store.transact(queries.unindexed_codes):
            await self._index(code)

    async def _index(self, code: str) -> None:
        async with self._turn:
            if code in self._tried:
                return
            self._tried.add(code)
            try:
                if found := await self._store.read(_read, code):
                    await self._store.transact(_write, found)
            except Exception as error:
                logger.warning("The plays and the replay of table %s cannot be read: %r", code, error)


def _read(db: Database, code: str) -> _Found | None:
    """None while its game is not installed."""
    row = queries.table(db, code, even_deleted=True)
    if row is None or (info := TableInfo.model_validate_json(row.sitting)).game not in GAMES:
        return None
    info.is_demo = info.is_demo or _was_a_demo(info)
    if info.head is None:
        return _Found(row, info, [], [])
    game, moments = GAMES[info.game], _since_the_start(db, code, info.head)
    results: dict[int | None, Result | None] = {None: None}
    digests = {info.pack_at(moment.number) for moment in moments} if pins_a_pack(game) else set()
    packs = {digest: pinned(game, queries.pack(db, digest)) for digest in digests if digest}
    endings = []
    for moment in moments:
        snapshot, _depth = queries.snapshot(db, code, moment.number)
        referee = Referee.load(game, snapshot, info.names, packs.get(info.pack_at(moment.number) or ""))
        results[moment.number] = result = result_of(referee)
        if ending := ending_at(moment.number, moment.move.id, results[moment.parent], result):
            endings.append(ending)
        if moment.number == info.head:
            info.caption = caption_of(referee)
    return _Found(row, info, list(frames_of(info, moments, queries.all_lines(db, code))), endings)


def _was_a_demo(info: TableInfo) -> bool:
    """Release 0.1 marked one only by the names that it gave."""
    people = [(seat.name, seat.control) for seat in info.seats if seat.control is not Control.BOT]
    return info.name.endswith(" demo") and people == [("Player", Control.LAPTOP)]


def _since_the_start(db: Database, code: str, head: int) -> list[Moment]:
    """A game that was rewound into the lobby and begun again may have had other seats, and is left out."""
    start = queries.parting(db, code, head, None)[0][-1]
    found: dict[int | None, Moment] = {}
    for row in queries.all_moments(db, code):
        if row.number == start or row.parent in found:
            found[row.number] = Moment.from_row(row)
    return list(found.values())


def _write(db: Database, found: _Found) -> None:
    row, info, code = found.row, found.info, found.row.code
    People(db).seat(info, {seat.number: BY_NAME for seat in info.seats if seat.person is None})
    queries.save(db, queries.Commit(row._replace(sitting=info.model_dump_json())))
    frames.clear(db, code)
    group.clear_plays(db, code)
    for audiences, frame in found.frames:
        frames.add(db, code, audiences, frame)
    for ending in found.endings:
        if ending.move == IMPORT:
            recording.take_over(db, code, info, [recording.as_imported(info, ending.result, row.played_at)])
        else:
            recording.record(db, code, info, ending, row.played_at)
    standing = queries.parting(db, code, info.head, None)[0]
    left = [ending.moment for ending in found.endings if ending.moment not in standing]
    group.set_standing(db, code, left, is_standing=False)
    queries.set_indexed(db, code)
