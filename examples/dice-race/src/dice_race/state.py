"""All that is saved of a race."""

from enum import StrEnum

from pydantic import BaseModel, Field

from dice_race.options import RaceOptions
from dice_race.pack.entries import RacePack
from gamenight.engine import Packed, Step, _


class Charm(StrEnum):
    ACORN = "Acorn"
    BELL = "Bell"
    COIN = "Coin"
    DRUM = "Drum"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {Charm.ACORN: _("Acorn"), Charm.BELL: _("Bell"), Charm.COIN: _("Coin"), Charm.DRUM: _("Drum")}


class Runner(BaseModel):
    steps: int = 0
    charms: list[Charm] = Field(default_factory=list)
    """Secret from the other seats."""
    die: int = 1
    """How many dice this runner has had. Each rolls from a stream of its own."""


class Race(Packed[RacePack]):
    options: RaceOptions
    runners: dict[int, Runner]
    """By seat."""
    charms: list[str]
    """The shuffled pile."""
    winner: int | None = None


class RaceStep(Step[Race]):
    family = "dice-race"
