"""A room of the finished layout, and what has been put in it."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from gamenight.games.descent.generator.shapes import AROUND, Shape, distances
from gamenight.games.descent.generator.words.parts import Place
from gamenight.games.descent.rules.map.grid import Space, ThingKind
from gamenight.games.descent.rules.quests.quest_file import Colour, Thing

_CLOSE = [(dx, dy) for far in (1, 2) for dx in range(-far, far + 1) for dy in range(-far, far + 1)]
"""Adjacent spaces come twice."""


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
    _steps: dict[tuple[Space, ...], dict[Space, int]] = field(default_factory=dict)

    @cached_property
    def clear(self) -> list[Space]:
        return sorted(self.shape.floor.difference(self.shape.terrain))

    @property
    def free(self) -> list[Space]:
        taken = {*self.ways_in, *self.ways_on, *(thing.at for thing in self.things)}
        return [space for space in self.clear if space not in taken]

    def steps_from(self, spaces: list[Space]) -> dict[Space, int]:
        if (key := tuple(spaces)) not in self._steps:
            self._steps[key] = distances(spaces, set(self.clear), AROUND)
        return self._steps[key]

    def walls_round(self, space: Space) -> float:
        """Of the eight spaces round it, those that are rock. Terrain counts for half."""
        return self._walls[space]

    @cached_property
    def _walls(self) -> dict[Space, float]:
        open_ = dict.fromkeys(self.shape.floor, 1.0) | dict.fromkeys(self.shape.terrain, 0.5)
        return {(x, y): 8 - sum(open_.get((x + dx, y + dy), 0) for dx, dy in AROUND) for x, y in self.clear}

    def crowding(self) -> Counter[Space]:
        """0 for a space that is three or more from every door and everything put here."""
        others = (*self.ways_in, *self.ways_on, *(thing.at for thing in self.things))
        return Counter((x + dx, y + dy) for x, y in others for dx, dy in _CLOSE)

    def has(self, kind: ThingKind) -> list[Thing]:
        return [thing for thing in self.things if thing.kind is kind]

    def put(self, kind: ThingKind, at: Space, **more: object) -> None:
        self.things.append(Thing.model_validate({"kind": kind, "x": at[0], "y": at[1], **more}))
