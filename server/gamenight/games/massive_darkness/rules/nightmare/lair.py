"""The Lair during the Dragon's Nightmare: where every stone and hero is."""

from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from gamenight.engine import StoredText, _, slug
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
    SAT_OUT = "sat-out"


class DragonAttack(StrEnum):
    EARTHQUAKE = "Earthquake"
    FIRE_BREATH = "Fire Breath"
    DRAGON_LEAP = "Dragon Leap"

    @property
    def icon(self) -> str:
        return slug(self.name)

    @property
    def label(self) -> str:
        return _ATTACKS[self]


_ATTACKS = {
    DragonAttack.EARTHQUAKE: _("Earthquake"),
    DragonAttack.FIRE_BREATH: _("Fire Breath"),
    DragonAttack.DRAGON_LEAP: _("Dragon Leap"),
}


class StoneBack(NamedTuple):
    """What a stone shows when it is flipped."""

    rune: Rune
    loot: Loot


class Stone(BaseModel):
    id: int
    """Given after shuffling, and anew when it is dropped, so it says nothing of the face."""
    place: Zone | Gone | int
    """A number is the hero who carries it."""
    entry: str | None = None
    """Its face in the pack, when the app deals. Secret unless it is carried."""
    entered: StoneBack | None = None
    """The face of a real stone, while it is carried."""

    @property
    def zone(self) -> Zone:
        """Only for a stone that is on the tile."""
        assert isinstance(self.place, Zone)
        return self.place

    def face(self, pack: DarknessPack) -> StoneBack | None:
        if self.entry is None:
            return self.entered
        return StoneBack(pack.stones[self.entry].rune, pack.stones[self.entry].loot)


class LairHero(BaseModel):
    """A hero who was taken to the Lair."""

    hero: int
    place: Zone | Fate
    stone: int | None
    """The one stood on. In a corner there is none."""
    actions: int = Field(default=0, ge=0, le=ACTIONS)
    loot: list[StoredText] = Field(default_factory=list)
    """What the hero won, once the encounter is over."""
    left_from: Zone | None = None
    """Where the hero stood before sitting out."""

    def leave(self, fate: Fate) -> None:
        self.place, self.stone, self.actions = fate, None, 0


class Lair(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    stones: list[Stone]
    heroes: Annotated[list[LairHero], Field(alias="raiders")]
    dragon: Zone | None = None
    round: int = 0
    acting: int | None = None
    """The hero who is in the middle of an activation."""
    last_result: DragonAttack | Literal[""] = ""
    over: bool = False

    @property
    def dragon_edge(self) -> Zone:
        assert self.dragon is not None
        return self.dragon

    def hero(self, hero: int) -> LairHero | None:
        return next((in_lair for in_lair in self.heroes if in_lair.hero == hero), None)

    def stone(self, id: int) -> Stone:
        return next(stone for stone in self.stones if stone.id == id)

    @property
    def on_tile(self) -> list[LairHero]:
        return self.heroes_in(*Zone)

    def heroes_in(self, *zones: Zone) -> list[LairHero]:
        return [in_lair for in_lair in self.heroes if in_lair.place in zones]

    def stones_in(self, *zones: Zone) -> list[Stone]:
        return [stone for stone in self.stones if stone.place in zones]

    def carried_by(self, hero: int) -> list[Stone]:
        return [stone for stone in self.stones if stone.place == hero]

    def standing_on(self, stone: Stone) -> LairHero | None:
        return next((in_lair for in_lair in self.heroes if in_lair.stone == stone.id), None)

    def empty_stones_in(self, *zones: Zone) -> list[Stone]:
        occupied = {in_lair.stone for in_lair in self.heroes}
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

    def end_activation(self, in_lair: LairHero) -> None:
        in_lair.actions = 0
        if self.acting == in_lair.hero:
            self.acting = None

    def knock_out(self, in_lair: LairHero) -> None:
        self.end_activation(in_lair)
        in_lair.leave(Fate.FALLEN)
        for stone in self.carried_by(in_lair.hero):
            stone.place = Gone.LOST
