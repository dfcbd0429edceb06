"""A quest, its areas and its chests."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import count
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from gamenight import limits
from gamenight.engine import Amount, Name, _
from gamenight.games.descent.pack.extras import Extras
from gamenight.games.descent.pack.items import Grade
from gamenight.games.descent.rules.map.grid import Space

MOST_MONSTERS = 60
MOST_CHESTS = 6
MOST_NAMED = 6

Words = Annotated[str, StringConstraints(max_length=limits.NOTE_LENGTH)]


class Loot(BaseModel, frozen=True):
    grade: Grade = Grade.COPPER
    coins: Amount = 0
    treasures: Annotated[int, Field(ge=0, le=4)] = 0
    conquest: Annotated[int, Field(ge=0, le=9)] = 0
    curses: Annotated[int, Field(ge=0, le=9)] = 0


class Chest(BaseModel):
    id: int
    loot: Loot | None
    """Secret until it is opened. None for one that was not prepared."""
    number: int = 0
    """Counts the prepared ones as they are revealed."""
    opened: bool = False
    at: Space | None = None


class NamedMonster(BaseModel):
    """In an area of a quest without a map."""

    card: str
    name: Name
    extras: Extras = Extras()
    is_foe: bool = False


class Area(BaseModel):
    name: Name
    story: Words = ""
    note: Words = ""
    monsters: Annotated[list[str], Field(max_length=MOST_MONSTERS)] = Field(default_factory=list)
    chests: Annotated[list[Loot], Field(max_length=MOST_CHESTS)] = Field(default_factory=list)
    named: Annotated[list[NamedMonster], Field(max_length=MOST_NAMED, exclude_if=lambda named: not named)] = (
        Field(default_factory=list)
    )


def next_area_name(areas: Sequence[Area]) -> str:
    taken = {area.name for area in areas}
    names = (_("Area {number}", number=number) for number in count(len(areas) + 1))
    return next(name for name in names if name not in taken)


class Prepared(BaseModel):
    id: int
    area: Area
    revealed: bool = False


class Goal(StrEnum):
    """What wins a quest on a map, without anybody having to say so."""

    FOE = "foe"
    NAMED = "named"
    RELIC = "relic"
    GLYPHS = "glyphs"
    CHESTS = "chests"

    @property
    def label(self) -> str:
        return _GOALS[self]


_GOALS = {
    Goal.FOE: _("Kill the final foe"),
    Goal.NAMED: _("Kill every named monster"),
    Goal.RELIC: _("Bring a relic to town"),
    Goal.GLYPHS: _("Activate every glyph"),
    Goal.CHESTS: _("Empty every chest"),
}


class Quest(BaseModel):
    name: Name | None = None
    objective: Annotated[str, StringConstraints(max_length=limits.CARD_TEXT_LENGTH)] = ""
    conquest: Annotated[int, Field(ge=1, le=99)]
    """At the start."""
    goal: Annotated[Goal, Field(exclude_if=lambda goal: goal is Goal.FOE)] = Goal.FOE
