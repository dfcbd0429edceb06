"""A quest as it is saved, exported and imported."""

from string import ascii_lowercase
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from gamenight.engine import Malformed, Name, _, first_fault
from gamenight.games.descent.pack.extras import Extras
from gamenight.games.descent.rules.map.grid import Edge, Space, ThingKind
from gamenight.games.descent.rules.quests.quest import Area, Loot, Quest

MOST_AREAS = 20
MOST_SIDE = 100
MOST_FIGURES = 200
MOST_THINGS = 5_000
LETTERS = ascii_lowercase[:MOST_AREAS]

Colour = Literal["red", "blue", "yellow"]
Place = Annotated[int, Field(ge=0, lt=MOST_SIDE)]


class Thing(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    kind: ThingKind
    x: Place
    y: Place
    side: Literal["west", "north"] = "west"
    """The side of its space that a door is on."""
    width: Literal[1, 2] = 2
    colour: Colour | None = None
    """Of a key or a rune door."""
    pair: Annotated[int, Field(ge=1, le=99)] = 1
    """The two ends of a staircase share it."""
    loot: Loot = Loot()
    card: Annotated[str, Field(max_length=80)] = ""
    """The id of a monster or a relic."""
    turned: bool = False
    """A long monster lies from north to south."""
    foe: Name | None = None
    """The name of the final foe, whose death wins the quest."""
    name: Name | None = None
    """That of any other named monster."""
    extras: Extras | None = None

    @field_validator("kind", "side", "colour", "card", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return word.strip().lower() if isinstance(word, str) else word

    @property
    def own_name(self) -> str | None:
        return self.foe or self.name

    @property
    def at(self) -> Space:
        return self.x, self.y

    @property
    def edge(self) -> Edge:
        return Edge(self.x, self.y, self.side == "west", self.width)


class Drawing(BaseModel):
    model_config = ConfigDict(extra="forbid")

    floor: list[str] = Field(default_factory=list)
    """A row of spaces in each: `a` for the first area, `b` for the second, and `.` for rock."""
    things: Annotated[list[Thing], Field(max_length=MOST_THINGS)] = Field(default_factory=list)

    @field_validator("floor")
    @classmethod
    def _as_written_by_the_editor(cls, typed: list[str]) -> list[str]:
        if len(typed) > MOST_SIDE or any(len(row.rstrip()) > MOST_SIDE for row in typed):
            raise ValueError(_("a map is at most {side}×{side} spaces", side=MOST_SIDE))
        return [row.rstrip().lower().replace(" ", ".").rstrip(".") for row in typed]

    @field_validator("things")
    @classmethod
    def _not_too_many(cls, things: list[Thing]) -> list[Thing]:
        if sum(thing.kind is ThingKind.MONSTER for thing in things) > MOST_FIGURES:
            raise ValueError(_("a map has at most {most} figures", most=MOST_FIGURES))
        return things


class SavedQuest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1] = 1
    quest: Quest
    areas: Annotated[list[Area], Field(fail_fast=True)]
    map: Annotated[Drawing | None, Field(exclude_if=lambda drawing: drawing is None)] = None

    @model_validator(mode="after")
    def _map_has_these_areas(self) -> Self:
        if self.map is None:
            return self
        if not 1 <= len(self.areas) <= MOST_AREAS:
            raise ValueError(_("a map has 1 to {most} areas", most=MOST_AREAS))
        if any(area.monsters or area.named or area.chests for area in self.areas):
            raise ValueError(_("on a map, monsters and chests are listed under things and not in an area"))
        known = {".", *LETTERS[: len(self.areas)]}
        for y, row in enumerate(self.map.floor):
            for x, letter in enumerate(row):
                if letter not in known:
                    raise ValueError(
                        _(
                            "the floor at {x},{y} is “{letter}”, which is none of the areas",
                            x=x,
                            y=y,
                            letter=letter,
                        )
                    )
        return self

    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True).replace("{", '{"format":1,', 1)


def read(text: str) -> SavedQuest:
    try:
        return SavedQuest.model_validate_json(text)
    except ValidationError as error:
        raise Malformed(
            "bad_value", _("That is not a saved quest ({fault}).", fault=first_fault(error))
        ) from error
