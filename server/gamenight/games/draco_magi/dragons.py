"""The factions and their dragon cards."""

from collections.abc import Iterable
from enum import StrEnum

from gamenight.engine import Choice

BASE_DRAGONS = ("Black", "Brass", "Bronze", "Gold", "Green", "Purple", "Red", "Silver")
BASE_COPIES = 3
SPECIALS_IN_A_DECK = 10


class Faction(StrEnum):
    GREEN = "green"
    GOLD = "gold"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def rival(self) -> "Faction":
        return Faction.GOLD if self is Faction.GREEN else Faction.GREEN


class Special(StrEnum):
    """Each faction owns one of each. They stand in alphabetical order, here and on every screen."""

    BATTLE = "battle"
    BLOOD = "blood"
    BLOODHORN = "bloodhorn"
    BLUE = "blue"
    CELESTIAL = "celestial"
    CITRINE = "citrine"
    CLOCKWORK = "clockwork"
    DEEP_SEA = "deep-sea"
    EARTH = "earth"
    FOREST = "forest"
    HYDRA = "hydra"
    ICE = "ice"
    LAVA = "lava"
    MOON = "moon"
    PLATINUM = "platinum"
    POLAR = "polar"
    RAINBOW = "rainbow"
    RUBY = "ruby"
    SHADOW = "shadow"
    STAR = "star"
    SUN = "sun"
    TURTLE = "turtle"
    UNDEAD = "undead"
    WHITE = "white"

    @property
    def label(self) -> str:
        return CHOICES[self].label


CHOICES = {dragon: Choice(dragon.value, dragon.replace("-", " ").title()) for dragon in Special}
SPECIALS = tuple(Special)


def as_choices(dragons: Iterable[Special]) -> list[Choice]:
    return [CHOICES[dragon] for dragon in dragons]


NAMES = {name.lower(): name for name in BASE_DRAGONS} | {dragon.value: dragon.label for dragon in Special}


def deck_with(specials: Iterable[Special]) -> list[str]:
    return [name.lower() for name in BASE_DRAGONS] * BASE_COPIES + [dragon.value for dragon in specials]


def art_of(dragon: str) -> str:
    """Its icon and colour. The plain words green and gold belong to the factions."""
    return dragon if dragon in SPECIALS else f"base-{dragon}"
