"""A table as one viewer saw it, step by step. What was taken back shows, and so does its taking back."""

import asyncio
from typing import NamedTuple

from gamenight.engine import _
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.engine.snapshots import Snapshot
from gamenight.store import frames, queries
from gamenight.store.database import Database
from gamenight.tables.history.frames import CHAPTER, Details
from gamenight.tables.history.logbook import EVERYONE, SHOWN, Logbook
from gamenight.tables.history.timeline import Timeline
from gamenight.tables.info import Seat, TableInfo
from gamenight.tables.packs.pinning import pinned
from gamenight.tables.reports.viewers import Report, Reports
from gamenight.tables.table import Table


class ReplayStep(NamedTuple):
    at: int
    last: int
    report: Report
    """Before a late guest came, theirs is the public one."""


class _Stored(NamedTuple):
    last: int
    moment: int
    details: Details
    snapshot: Snapshot
    lines: list[queries.LineRow]


async def step_of(table: Table, seat: int | None, at: int) -> ReplayStep:
    info, pack = table.info, table.pack
    stored = await table.store.read(_read, table.code, seat or EVERYONE, at)
    if (digest := info.pack_at(stored.moment)) and digest != info.pack:
        pack = await asyncio.to_thread(pinned, table.game, await table.store.read(queries.pack, digest))

    def report() -> Report:
        then = _info_at(info, stored)
        (logbook := Logbook()).add(stored.lines)
        referee = Referee.load(table.game, stored.snapshot, then.names, pack)
        return Reports(then, referee, Timeline(), logbook).outside_dialogs(
            seat if seat in then.names else None
        )

    return ReplayStep(at, stored.last, await asyncio.to_thread(report))


async def chapters_of(table: Table, seat: int | None) -> list[tuple[int, str]]:
    """The step at which each round or other part begins, and its name."""
    found = await table.store.read(frames.chapters, table.code, seat or EVERYONE)
    return [(at, CHAPTER.validate_json(name)) for at, name in found]


def _read(db: Database, code: str, audience: int, at: int) -> _Stored:
    if (last := frames.count_for(db, code, audience) - 1) < 0:
        raise Illegal("not_started", _("This game has not started, so there is nothing to watch again."))
    if at > last:
        raise Malformed("bad_value", _("This replay's steps go from 0 to {last}.", last=last))
    frame = frames.at(db, code, audience, at)
    details = Details.model_validate_json(frame.details)
    ends = {each: details.lines.get(each, 0) for each in (EVERYONE, audience)}
    snapshot, _depth = queries.snapshot(db, code, frame.moment)
    return _Stored(last, frame.moment, details, snapshot, queries.lines_up_to(db, code, ends, SHOWN))


def _info_at(info: TableInfo, stored: _Stored) -> TableInfo:
    avatars = {seat.name: seat.avatar for seat in info.seats}
    seats = [
        Seat(number=number, name=name, control=control, avatar=avatars.get(name))
        for number, name, control in stored.details.seats
    ]
    return info.model_copy(update={"seats": seats, "head": stored.moment, "claims": [], "opened_seats": []})
