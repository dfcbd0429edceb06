"""The frames of a table that was played before there were any.

Its moves do not say which log lines are theirs, so each is matched to the line that is its headline. Every
view is exact. A line may show a step early, but only to somebody who may read it.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf

from gamenight.engine import HOST
from gamenight.store.frames import FrameRow
from gamenight.store.queries import LineRow
from gamenight.tables.history.frames import frame_of
from gamenight.tables.history.logbook import EVERYONE
from gamenight.tables.history.timeline import Moment
from gamenight.tables.info import TableInfo


def frames_of(
    info: TableInfo, moments: Sequence[Moment], lines: Sequence[LineRow]
) -> Iterator[tuple[set[int], FrameRow]]:
    """Each with its audiences. `moments` all follow from the first of them."""
    positions = defaultdict(list)
    for line in lines:
        positions[line.audience].append(line.position)
    # An undo plays later moves again under the same ids, and nobody saw those moments one by one.
    seen = sorted({moment.move.id: moment for moment in reversed(moments)}.values(), key=lambda m: m.number)
    public = [place for place, moment in enumerate(seen) if not place or moment.move.headline is not None]
    ends = [*_starts([seen[place] for place in public[1:]], lines), inf]
    chapter = ""
    for (first, following), end in zip(pairwise([*public, len(seen)]), ends, strict=True):
        moment, private = seen[first], seen[first + 1 : following]
        to_come = Counter(seat for each in private for seat in each.move.witnesses)
        counts = {seat: max(0, bisect_left(own, end) - to_come[seat]) for seat, own in positions.items()}
        is_new, chapter = moment.move.chapter != chapter, moment.move.chapter
        yield {EVERYONE}, frame_of(info, moment.number, counts, None, chapter if is_new else "")
        for each in private:
            counts |= {seat: counts.get(seat, 0) + 1 for seat in each.move.witnesses}
            yield {each.move.seat, *each.move.witnesses} - {HOST}, frame_of(info, each.number, counts, None)
    by_number = {moment.number: moment for moment in moments}
    if info.head and _public_moves(by_number, info.head) != _public_moves(by_number, seen[public[-1]].number):
        yield {EVERYONE}, frame_of(info, info.head, {seat: len(own) for seat, own in positions.items()}, None)


def _starts(moments: Sequence[Moment], lines: Sequence[LineRow]) -> list[int]:
    """Where each one's headline is. They are sought from the end, since an import begins with a log."""
    by_text = defaultdict(list)
    for line in lines:
        if line.audience == EVERYONE:
            by_text[line.text].append(line.position)
    starts, position = [], lines[-1].position + 1 if lines else 0
    for moment in reversed(moments):
        alike = by_text[moment.move.headline or ""]
        if earlier := bisect_left(alike, position):
            position = alike[earlier - 1]
        starts.append(position)
    return starts[::-1]


def _public_moves(moments: Mapping[int, Moment], head: int) -> list[str]:
    ids, moment = [], moments.get(head)
    while moment:
        if moment.move.headline is not None:
            ids.append(moment.move.id)
        moment = moments.get(moment.parent or 0)
    return ids
