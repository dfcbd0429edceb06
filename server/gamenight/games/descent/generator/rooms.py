"""A room of the finished layout, and what has been put in it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from gamenight.games.descent.generator.shapes import AROUND, Shape, distances, step
from gamenight.games.descent.generator.words.parts import Place
from gamenight.games.descent.rules.map.grid import Space, ThingKind, apart
from gamenight.games.descent.rules.quests.quest_file import Colour, Thing


class NoRoom(Exception):
    """Something does not fit this layout, and another must be tried."""


class Role(Enum):
    """In the order that the areas of a wing are numbered."""

    START = auto()
    ROOM = auto()
    VAULT = auto()
    LAIR = auto()


@dataclass(eq=False)
class Room:
    """An area: the room itself, and the corridors from it as far as their doors."""

    place: Place
    role: Role
    wing: int
    """How many keys it takes to get here."""
    shape: Shape
    corridors: set[Space] = field(default_factory=set)
    alcoves: list[Space] = field(default_factory=list)
    """In its corridors."""
    ways_in: list[Space] = field(default_factory=list)
    """Where heroes may first stand in it."""
    ways_on: list[Space] = field(default_factory=list)
    key: Colour | None = None
    rune: Colour | None = None
    """Of the door that leads from here into the next wing."""
    things: list[Thing] = field(default_factory=list)
    """Besides its shape's terrain."""

    @cached_property
    def clear(self) -> list[Space]:
        return sorted(self.shape.floor.difference(self.shape.terrain))

    @property
    def free(self) -> list[Space]:
        taken = {*self.ways_in, *self.ways_on, *(thing.at for thing in self.things)}
        return [space for space in self.clear if space not in taken]

    def steps_from(self, spaces: list[Space]) -> dict[Space, int]:
        return distances(spaces, set(self.clear), AROUND)

    def walls_round(self, space: Space) -> int:
        """Of the eight spaces round it, those that are rock or terrain."""
        floor, terrain = self.shape.floor, self.shape.terrain
        return sum((to := step(space, way)) not in floor or to in terrain for way in AROUND)

    def crowding(self, space: Space) -> int:
        """0 if it is three spaces or more from every door and everything put here."""
        others = (*self.ways_in, *self.ways_on, *(thing.at for thing in self.things))
        return sum(max(0, 3 - apart(space, other)) for other in others)

    def has(self, kind: ThingKind) -> list[Thing]:
        return [thing for thing in self.things if thing.kind is kind]

    def put(self, kind: ThingKind, at: Space, **more: object) -> None:
        self.things.append(Thing.model_validate({"kind": kind, "x": at[0], "y": at[1], **more}))
