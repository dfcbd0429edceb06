"""The factions and their dragon cards."""

from collections.abc import Iterable
from enum import StrEnum

from gamenight.engine import Choice, Text, _, pgettext

BASE_COPIES = 3
SPECIALS_IN_A_DECK = 10


class Faction(StrEnum):
    GREEN = "green"
    GOLD = "gold"

    @property
    def label(self) -> Text:
        return _FACTION_NAMES[self]

    @property
    def rival(self) -> "Faction":
        return Faction.GOLD if self is Faction.GREEN else Faction.GREEN


_FACTION_NAMES = {Faction.GREEN: pgettext("faction", "Green"), Faction.GOLD: pgettext("faction", "Gold")}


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
    def label(self) -> Text:
        return NAMES[self]


_BASE_NAMES = {
    "black": pgettext("dragon", "Black"),
    "brass": pgettext("dragon", "Brass"),
    "bronze": pgettext("dragon", "Bronze"),
    "gold": pgettext("dragon", "Gold"),
    "green": pgettext("dragon", "Green"),
    "purple": pgettext("dragon", "Purple"),
    "red": pgettext("dragon", "Red"),
    "silver": pgettext("dragon", "Silver"),
}
NAMES = _BASE_NAMES | {
    "battle": pgettext("dragon", "Battle"),
    "blood": pgettext("dragon", "Blood"),
    "bloodhorn": pgettext("dragon", "Bloodhorn"),
    "blue": pgettext("dragon", "Blue"),
    "celestial": pgettext("dragon", "Celestial"),
    "citrine": pgettext("dragon", "Citrine"),
    "clockwork": pgettext("dragon", "Clockwork"),
    "deep-sea": pgettext("dragon", "Deep Sea"),
    "earth": pgettext("dragon", "Earth"),
    "forest": pgettext("dragon", "Forest"),
    "hydra": pgettext("dragon", "Hydra"),
    "ice": pgettext("dragon", "Ice"),
    "lava": pgettext("dragon", "Lava"),
    "moon": pgettext("dragon", "Moon"),
    "platinum": pgettext("dragon", "Platinum"),
    "polar": pgettext("dragon", "Polar"),
    "rainbow": pgettext("dragon", "Rainbow"),
    "ruby": pgettext("dragon", "Ruby"),
    "shadow": pgettext("dragon", "Shadow"),
    "star": pgettext("dragon", "Star"),
    "sun": pgettext("dragon", "Sun"),
    "turtle": pgettext("dragon", "Turtle"),
    "undead": pgettext("dragon", "Undead"),
    "white": pgettext("dragon", "White"),
}
"""By id."""

BASE_IDS = tuple(_BASE_NAMES)
BASE_DRAGONS = tuple(_BASE_NAMES.values())
SPECIALS = tuple(Special)
CHOICES = {dragon.value: Choice(dragon.value, dragon.label) for dragon in Special}
_ALL_CHOICES = {id: Choice(id, name) for id, name in _BASE_NAMES.items()} | CHOICES


def as_choices(dragons: Iterable[str]) -> list[Choice]:
    return [_ALL_CHOICES[dragon] for dragon in dragons]


def deck_with(specials: Iterable[Special]) -> list[str]:
    """Every Base dragon is in every deck."""
    return list(_BASE_NAMES) * BASE_COPIES + [dragon.value for dragon in specials]


def full_name(dragon: str, owner: Faction) -> Text:
    """Green and Gold are dragons as well as factions."""
    return _("{faction}'s {dragon}", faction=owner.label, dragon=NAMES[dragon])


def art_of(dragon: str) -> str:
    """Its icon and colour. The plain words green and gold belong to the factions."""
    return dragon if dragon in SPECIALS else f"base-{dragon}"
