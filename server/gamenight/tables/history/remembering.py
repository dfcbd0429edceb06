"""What a commit leaves for later, in its own transaction: a frame for the replay, and the group's plays."""

from collections.abc import Mapping

from gamenight.store import frames
from gamenight.store.database import Database
from gamenight.tables.change import Change
from gamenight.tables.group import recording
from gamenight.tables.history.frames import frame_of
from gamenight.tables.history.timeline import Timeline
from gamenight.tables.info import TableInfo


def remember(
    db: Database, change: Change, before: TableInfo, timeline: Timeline, lines: Mapping[int, int], now: float
) -> None:
    """`timeline` and the counts of `lines` are those after the change."""
    code, info = change.code, change.info
    if info.head is not None and (audiences := change.audiences):
        chapter = timeline.chapter if timeline.chapter != change.timeline.chapter else ""
        frames.add(db, code, audiences, frame_of(info, info.head, lines, now, chapter))
    if change.branched:
        recording.follow_branch(db, code, before.head, info.head)
    for ending in change.endings:
        recording.record(db, code, info, ending, now)
    if (info.name, info.named_after) != (before.name, before.named_after):
        recording.retitle(db, code, info)
