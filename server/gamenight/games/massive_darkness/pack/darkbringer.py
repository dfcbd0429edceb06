"""The kinds of pack entry that the Darkbringer box adds."""

import re
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from gamenight.engine import Entry, FieldError, Note, _

JUDGEMENT = "J"
RIVER_SOULS = 8


def _items(typed: str) -> list[str]:
    return [item.upper() for item in re.split(r"[,;\s]+", typed) if item]


class Boss(Entry):
    fixed = ("name",)
    health: Annotated[int, Field(title=_("Health per hero"), ge=1, le=99)]
    track: Annotated[Note, Field(title=_("Boss track, space by space: its number, J for Judgement, or -"))]

    @field_validator("track")
    @classmethod
    def _spaces(cls, typed: str) -> str:
        spaces = _items(typed)
        if not 1 <= len(spaces) <= 12 or not all(re.fullmatch("[1-9J-]", space) for space in spaces):
            raise ValueError(
                _("a track is 1 to 12 spaces, each a number from 1 to 9, J or -, such as: -, -, J")
            )
        return ", ".join(spaces)

    @property
    def spaces(self) -> list[str]:
        return _items(self.track)


class River(Entry):
    fixed = ("name",)
    zones: Annotated[int, Field(title=_("Zones from Charon to River End"), ge=RIVER_SOULS, le=40)]
    souls: Annotated[Note, Field(title=_("The 8 Zones with a Soul, counted from Charon"))]

    @model_validator(mode="after")
    def _on_the_river(self) -> Self:
        places = _items(self.souls)
        if not all(re.fullmatch("[0-9]{1,2}", place) and 1 <= int(place) <= self.zones for place in places):
            raise FieldError("souls", _("each Soul is in a Zone from 1 to {last}", last=self.zones))
        if len(set(map(int, places))) != len(places) or len(places) != RIVER_SOULS:
            raise FieldError("souls", _("the river has Souls in {zones} different Zones", zones=RIVER_SOULS))
        return self

    @property
    def soul_zones(self) -> list[int]:
        return sorted(map(int, _items(self.souls)))


class Species(StrEnum):
    GRYPHON = "Gryphon"
    AMON = "Amon"
    VALKYRIE = "Valkyrie"
    VINDICATOR = "Vindicator"
    AZMOZEUS = "Azmozeus"
    BUER = "Buer"
    NAGAS = "Nagas"
    NYMPHS = "Nymphs"

    @property
    def label(self) -> str:
        return _SPECIES[self]


_SPECIES = {
    Species.GRYPHON: _("Gryphon"),
    Species.AMON: _("Amon"),
    Species.VALKYRIE: _("Valkyrie"),
    Species.VINDICATOR: _("Vindicator"),
    Species.AZMOZEUS: _("Azmozeus"),
    Species.BUER: _("Buer"),
    Species.NAGAS: _("Nagas"),
    Species.NYMPHS: _("Nymphs"),
}


MOBS = (Species.NAGAS, Species.NYMPHS)


class CardNumber(StrEnum):
    """The numbers on an enemy's card that change with its strength, by their fields in `EnemyCard`."""

    ACTIVATION = "power"
    ABILITY = "rider"


class EnemyCard(Entry):
    """A number that is None has not been transcribed. The players are asked; it is never guessed."""

    species: Annotated[Species, Field(title=_("Species"))]
    health: Annotated[int, Field(title=_("Health"), ge=1, le=99)]
    """Per hero for a Roaming Monster, and per figure for a Mob."""
    power: Annotated[int | None, Field(title=_("Power"))] = None
    """The number in its activation."""
    rider: Annotated[int | None, Field(title=_("Rider"))] = None
    """The number in its ATTACK, DEFENSE or COMBAT ability."""

    def number(self, which: CardNumber) -> int | None:
        return self.power if which is CardNumber.ACTIVATION else self.rider

    def reading_id(self, which: CardNumber) -> str:
        """Under which the pack keeps that number, once the players have read it off their card."""
        return f"{self.id}-{which}"


class Construct(Entry):
    worded = ("name", "text")
    health: Annotated[int, Field(title=_("Health"), ge=1, le=99)]
    text: Annotated[Note, Field(title=_("Text"))]
