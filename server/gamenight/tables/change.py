"""One command's working copy of a table. Nothing in it is real until the table commits it."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from gamenight.boxes.box import Box
from gamenight.engine import HOST, Control, HasRecap
from gamenight.engine.game import AnyGame
from gamenight.engine.log import Announcement, Line
from gamenight.engine.offers import Action, Kind
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee
from gamenight.engine.snapshots import Snapshot
from gamenight.games import find_game
from gamenight.store import queries
from gamenight.store.worker import Store
from gamenight.tables import timer
from gamenight.tables.group.people import People
from gamenight.tables.group.results import Ending, caption_of, ending_at, result_of
from gamenight.tables.history.logbook import EVERYONE
from gamenight.tables.history.timeline import Moment, Move, Timeline
from gamenight.tables.info import Arrival, Status, TableInfo
from gamenight.tables.packs.pinning import pin, pinned

T = TypeVar("T")


class Present(NamedTuple):
    """The game as it stands, and where that is in its history."""

    snapshot: Snapshot
    referee: Referee


class Committed(Protocol):
    """A `Table` as its last commit left it, which is where a change starts from."""

    code: str
    row: queries.TableRow
    store: Store
    box: Box
    timeline: Timeline
    last_moment: int
    present: Present | None
    pack: Pack | None


class Change:
    def __init__(self, table: Committed, sender: int = HOST, seat: int = HOST) -> None:
        self.sender = sender
        self.seat = seat
        self.code = table.code
        self.store: Store = table.store
        self.timeline: Timeline = table.timeline
        self.info = TableInfo.model_validate_json(table.row.sitting)
        self.present: Present | None = table.present
        self.box: Box = table.box
        self.pack: Pack | None = table.pack
        self.new_pack: queries.PackRow | None = None
        self.saved_quest: queries.SavedQuestRow | None = None
        self.lines: list[Line] = []
        self.moments: list[tuple[Moment, Snapshot]] = []
        self.branched = False
        self.rewinding = False
        self.new_tables: list[queries.Commit] = []
        self.arrivals: dict[int, Arrival] = {}
        """By seat: those that are new or have new names."""
        self.endings: list[Ending] = []
        self._depth = table.timeline.depth
        self._last_moment = table.last_moment

    @property
    def game(self) -> AnyGame:
        return find_game(self.info.game)

    async def compute(self, work: Callable[[], T]) -> T:
        """With thousands of cards the rules take long, so they run where other tables need not wait."""
        return await asyncio.to_thread(work) if self.pack and self.pack.is_large else work()

    def log(self, text: str, to: tuple[int, ...] | None = None) -> None:
        self.lines.append(Line(text, to))

    def announce(self, text: str) -> None:
        self.lines.append(Line(text, None, Announcement()))

    def pin(self, pack: Pack) -> None:
        """For the moments from here on."""
        was, self.pack = self.info.pack, pack
        self.new_pack = pin(self.info, pack)
        self._note_pin(was)

    def _note_pin(self, was: str | None) -> None:
        info = self.info
        if was and info.pack and was != info.pack:
            info.pins = [*(info.pins or [(0, was)]), (self._last_moment + 1, info.pack)]

    def copy_of_game(self, *, counting_on: bool = True) -> Referee:
        """Unless told otherwise, it gives no number again that going back has left behind."""
        assert self.present is not None
        referee = Referee.load(self.game, self.present.snapshot, self.info.names, self.pack)
        referee.count_past(self.info.counts if counting_on else {})
        return referee

    def play(self, seat: int, key: str, values: Mapping[str, object], *, force: bool = False) -> None:
        referee = self.copy_of_game()
        original = self.present.referee if self.present else None
        played = referee.perform(seat, key, values, force=force, original=original)
        self.lines += played.lines
        headline = next((line.text for line in played.lines if line.to is None), None)
        move = Move(
            id=self.info.next_move_id(EVERYONE if headline or not seat else seat),
            seat=seat,
            headline=headline,
            witnesses=tuple(sorted({told for line in played.lines for told in line.to or ()})),
            key=key,
            values=played.values,
            forced=force,
            label=played.label,
            revealed=played.revealed,
            preconditions=played.preconditions,
            answered=played.answered,
            opened=played.opened,
            sealed=played.sealed,
            closes_undo=played.closes_undo,
            luck=played.luck,
            counted=dict(played.counted),
            asks=played.asks,
            ended=referee.outcome is not None,
            by_host=self.sender == HOST,
            by_bot=self.sender != HOST and self.info.seat(seat).control is Control.BOT,
        )
        self.add(move, referee)

    def add(self, move: Move, referee: Referee) -> None:
        """A new move, as opposed to one that undo plays again."""
        if move.headline and self.info.rewound:
            self.info.rewound.played_on = True
        if move.headline:
            self.info.night_is_over = False
        self.advance(move, referee)

    def advance(self, move: Move, referee: Referee) -> None:
        """Make the game after this move the present."""
        self._last_moment += 1
        if move.headline is not None:
            if recap := HasRecap.of(referee.game):
                chapter, figures = recap.figures(referee.view(None))
                move = move.model_copy(update={"chapter": chapter, "figures": figures})
            self._depth += 1
        before = result_of(self.present.referee) if self.present else None
        if ending := ending_at(self._last_moment, move.id, before, result_of(referee)):
            self.endings.append(ending)
        self.present = Present(referee.snapshot(), referee)
        self.moments.append(
            (Moment(self._last_moment, self.info.head, self._depth, move), self.present.snapshot)
        )
        self.info.head = self._last_moment

    async def go_to(self, number: int | None) -> None:
        """Make an earlier moment the present, or with None the lobby."""
        if self.present:
            self.info.counts = self.copy_of_game().counts
        self.info.head, self.branched, self.present, self._depth = number, True, None, 0
        if number is not None:
            was, then = self.info.pack, self.info.pack_at(number)
            if then and then != was:
                self.info.pack, self.pack = (
                    then,
                    pinned(self.game, await self.store.transact(queries.pack, then)),
                )
                self._note_pin(was)
            snapshot, self._depth = await self.store.transact(queries.snapshot, self.code, number)
            if self.info.rewound_seats or any(seat.came_late for seat in self.info.seats):
                self.info.seat_late_guests([*map(int, json.loads(snapshot.json).get("names", ()))])
            self.present = await self.compute(lambda: self._loaded(snapshot))

    async def complete(self) -> None:
        """Works out what follows from all the rest, just before the commit."""
        info, referee = self.info, self.present.referee if self.present else None
        if self.arrivals:
            await self.store.transact(lambda db: People(db).seat(info, self.arrivals))
        if self.moments or self.branched:
            info.caption = caption_of(referee) if referee else None
            info.countdown = timer.followed(info.countdown, referee, time.time())
        if info.opened_seats and Status.of(referee) is not Status.OVER:
            info.opened_seats = []

    @property
    def audiences(self) -> set[int]:
        """Who sees anything of it. A seat sees its own move even if that logs nothing."""
        if any(line.to is None for line in self.lines):
            return {EVERYONE}
        mover = [self.seat] if self.moments or self.branched else []
        return {*mover, *(seat for line in self.lines for seat in line.to or ())} - {HOST}

    def _loaded(self, snapshot: Snapshot) -> Present:
        referee = Referee.load(self.game, snapshot, self.info.names, self.pack)
        referee.offer_groups(HOST)
        return Present(snapshot, referee)


class TableCommand(Action):
    """A command to the table itself rather than to its game."""

    kind = Kind.TABLE

    async def apply(self, change: Change) -> None:
        raise NotImplementedError
