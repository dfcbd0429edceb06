"""Keeps My box in step with a table's corrections, as its moves are made and taken back."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from gamenight.boxes.contents import Contents, contents_of
from gamenight.boxes.file_text import Changes
from gamenight.boxes.versions import CORRECTION, CORRECTION_TAKEN_BACK
from gamenight.boxes.writes import Write, changes_for, undoing, writes_for
from gamenight.engine import HasPack
from gamenight.engine.refusals import Failed
from gamenight.store import queries
from gamenight.store.database import Database
from gamenight.tables.change import Change, Present
from gamenight.tables.history.timeline import REACH, Moment


async def record_writes(change: Change, before: Present | None) -> None:
    """Before the commit: note in the new move what its corrections will displace."""
    if change.branched or not (before and change.present and change.moments and HasPack.of(change.game)):
        return
    old, new = before.referee.state, change.present.referee.state
    if keys := [key for key, values in new.corrections.items() if values != old.corrections.get(key)]:
        contents = await asyncio.to_thread(_contents, change)
        change.moments[-1][0].move.box_writes = tuple(writes_for(contents, old.pack, new.pack, keys))


def _contents(change: Change) -> Contents:
    """A box that cannot be read counts as empty here. Writing to it then says what is wrong."""
    with suppress(Failed):
        return change.box.contents(change.game)
    return contents_of(change.game, b"")


async def follow(change: Change, old_head: int | None, before: Present | None) -> None:
    """After the commit. Raises `Failed` if the box cannot be written."""
    if change.branched and HasPack.of(change.game):
        old, new = await change.store.transact(_parted, change.code, old_head, change.info.head)
        left, entered = _writes(old), _writes(new)
        if before and any(moment.move.key and moment.move.counted is None for moment in (*old, *new)):
            left = [*_unrecorded(change, before, {write.key for write in (*left, *entered)}), *left]
    else:
        left, entered = [], _writes([moment for moment, _ in change.moments])

    def plan(contents: Contents) -> Changes:
        return changes_for(contents, [*undoing(contents, left, keep_added=change.rewinding), *entered])

    if left or entered:
        what = CORRECTION_TAKEN_BACK if left else CORRECTION
        await asyncio.to_thread(change.box.edit, change.game, what, plan)


def _unrecorded(change: Change, before: Present, recorded: set[str]) -> list[Write]:
    """Moves that an earlier release saved say nothing of My box, so the table's own values stand in."""
    old, pack = before.referee.state, change.present.referee.pack if change.present else change.pack
    assert pack is not None
    writes = [Write.between(key, pack, old.pack) for key in old.corrections if key not in recorded]
    return [write for write in writes if write.was != write.now]


def _parted(db: Database, code: str, *heads: int | None) -> tuple[list[Moment], list[Moment]]:
    """The moves that lead only to the first head, and those that lead only to the second."""
    for reach in (REACH + 1, 2**31):
        branches = [[] if head is None else queries.branch(db, code, head, reach) for head in heads]
        if shared := {row.number for row in branches[0]} & {row.number for row in branches[1]}:
            break
    fork = max(shared, default=0)
    old, new = ([Moment.from_row(row) for row in rows if row.number > fork] for rows in branches)
    played_again = {moment.move.id for moment in old} & {moment.move.id for moment in new}
    left, entered = ([m for m in moments if m.move.id not in played_again] for moments in (old, new))
    return left, entered


def _writes(moments: Sequence[Moment]) -> list[Write]:
    return [write for moment in moments for write in moment.move.box_writes]
