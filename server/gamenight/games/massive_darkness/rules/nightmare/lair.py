"""The Lair during the Dragon's Nightmare: where every stone and hero is."""

from enum import StrEnum

from pydantic import BaseModel, Field

from gamenight.games.massive_darkness.pack.entries import DarknessPack, Loot, Rune
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone

ACTIONS = 2


class Gone(StrEnum):
    LEFT_OVER = "left-over"
    DESTROYED = "destroyed"
    LOST = "lost"
    """With a hero who fell."""


class Fate(StrEnum):
    ESCAPED = "escaped"
    FALLEN = "fallen"


class Stone(BaseModel):
    id: int
    """Given after shuffling, and anew when it is dropped, so it says nothing of the face."""
    place: Zone | Gone | int
    """A number is the hero who carries it."""
    entry: str | None = None
    """Its face in the pack, when the app deals. Secret unless it is carried."""
    entered: tuple[Rune, Loot] | None = None
    """The face of a real stone, while it is carried."""

    def face(self, pack: DarknessPack) -> tuple[Rune, Loot] | None:
        return (pack.stones[self.entry].rune, pack.stones[self.entry].loot) if self.entry else self.entered


class Raider(BaseModel):
    """A hero who was taken to the Lair."""

    hero: int
    place: Zone | Fate
    stone: int | None
    """The one stood on. In a corner there is none."""
    actions: int = Field(default=0, ge=0, le=ACTIONS)
    loot: list[str] = Field(default_factory=list)
    """What the hero won, once the encounter is over."""

    def leave(self, fate: Fate) -> None:
        self.place, self.stone, self.actions = fate, None, 0


class Lair(BaseModel):
    stones: list[Stone]
    raiders: list[Raider]
    dragon: Zone | None = None
    round: int = 0
    acting: int | None = None
    """The hero who is in the middle of an activation."""
    last_result: str = ""
    over: bool = False

    def raider(self, hero: int) -> Raider | None:
        return next((raider for raider in self.raiders if raider.hero == hero), None)

    def stone(self, id: int) -> Stone:
        return next(stone for stone in self.stones if stone.id == id)

    @property
    def on_tile(self) -> list[Raider]:
        return self.raiders_in(*Zone)

    def raiders_in(self, *zones: Zone) -> list[Raider]:
        return [raider for raider in self.raiders if raider.place in zones]

    def stones_in(self, *zones: Zone) -> list[Stone]:
        return [stone for stone in self.stones if stone.place in zones]

    def carried_by(self, hero: int) -> list[Stone]:
        return [stone for stone in self.stones if stone.place == hero]

    def standing_on(self, stone: Stone) -> Raider | None:
        return next((raider for raider in self.raiders if raider.stone == stone.id), None)

    def empty_stones_in(self, *zones: Zone) -> list[Stone]:
        occupied = {raider.stone for raider in self.raiders}
        return [stone for stone in self.stones_in(*zones) if stone.id not in occupied]

    @property
    def fullest(self) -> list[Zone]:
        """Occupied stones count too."""
        places = [stone.place for stone in self.stones]
        most = max(places.count(zone) for zone in Zone)
        return [zone for zone in Zone if most and places.count(zone) == most]

    @property
    def doomed(self) -> list[Stone]:
        """The stones that the Dragon may destroy next. Within a Zone, an empty one goes first."""
        return [
            stone for zone in self.fullest for stone in self.empty_stones_in(zone) or self.stones_in(zone)
        ]

    def end_activation(self, raider: Raider) -> None:
        raider.actions = 0
        if self.acting == raider.hero:
            self.acting = None

    def knock_out(self, raider: Raider) -> None:
        self.end_activation(raider)
        raider.leave(Fate.FALLEN)
        for stone in self.carried_by(raider.hero):
            stone.place = Gone.LOST
