"""The recent moves that lead to the present, which undo and rewind choose from."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from gamenight.boxes.writes import Write
from gamenight.engine import HOST
from gamenight.engine.fields import Values
from gamenight.engine.stored_text import RecordedText
from gamenight.store.queries import MomentRow
from gamenight.tables.history.figures import StoredChapter, StoredFigures

REACH = 50
"""How many public moves back one undo or rewind goes. Counting private ones would give them away."""

IMPORT = "import"
"""The id of an imported table's first move."""


class Move(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    id: str = Field(alias="mark")
    """It stays the same when undo plays the move again."""
    seat: int
    headline: RecordedText | None = None
    """Its first public log line. A move without one is private."""
    witnesses: tuple[int, ...] = ()
    """The seats that got a private line from it."""
    key: str = ""
    """Empty for the start of a game and for an import, which cannot be played again."""
    values: Values = {}
    forced: bool = False
    label: RecordedText = ""
    revealed: str = ""
    preconditions: str = Field(default="", alias="premises")
    answered: str = ""
    opened: tuple[str, ...] = ()
    sealed: tuple[str, ...] = ()
    closes_undo: bool = False
    ended: bool = False
    by_host: bool = False
    by_bot: bool = False
    luck: tuple[tuple[int, int, float], ...] = ()
    """For each roll: the seat, its dice, and the standard deviations by which it beat the average."""
    chapter: StoredChapter = ""
    figures: StoredFigures = Field(default_factory=dict)
    counted: dict[str, tuple[int, int]] | None = None
    """None in a move that an earlier release saved. It has no `asks` or `box_writes` either."""
    asks: str = ""
    box_writes: tuple[Write, ...] = ()


class Moment(NamedTuple):
    """A point in the table's history: the one just after its move."""

    number: int
    parent: int | None
    depth: int
    move: Move

    @classmethod
    def from_row(cls, row: MomentRow) -> "Moment":
        return cls(row.number, row.parent, row.depth, Move.model_validate_json(row.move))

    def row(self) -> MomentRow:
        return MomentRow(
            self.number, self.parent, self.depth, self.move.model_dump_json(exclude_defaults=True)
        )


class Timeline:
    def __init__(self, moments: Iterable[Moment] = ()) -> None:
        self.moments: deque[Moment] = deque()
        self.public: deque[Moment] = deque()
        self._last_of: dict[int, Moment] = {}
        self.add(moments)

    def add(self, moments: Iterable[Moment]) -> None:
        for moment in moments:
            self.moments.append(moment)
            self._last_of[moment.move.seat] = moment
            if moment.move.headline is not None:
                self.public.append(moment)
                if moment.move.by_host:
                    self._last_of[HOST] = moment
            for recent in (self.moments, self.public):
                while recent and recent[0].depth <= moment.depth - REACH:
                    recent.popleft()

    def plus(self, moments: Iterable[Moment]) -> "Timeline":
        longer = Timeline()
        longer.moments, longer.public = self.moments.copy(), self.public.copy()
        longer._last_of = self._last_of.copy()
        longer.add(moments)
        return longer

    @property
    def depth(self) -> int:
        return self.moments[-1].depth if self.moments else 0

    @property
    def chapter(self) -> str:
        return self.public[-1].move.chapter if self.public else ""

    def last_of(self, seat: int) -> Moment | None:
        """The host's own moves include the public ones made for a seat."""
        moment = self._last_of.get(seat)
        return moment if moment and moment.move.key and moment.depth > self.depth - REACH else None
