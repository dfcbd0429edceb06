"""The dice, and which of them a weapon or a monster rolls."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from pydantic import Field, field_validator

from gamenight.engine import DieEntry, Entry, Note, _, six_faces
from gamenight.engine.dice import Die
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.abilities import Ability, ranks_in, tidied
from gamenight.games.descent.pack.faces import MOST_POWER_DICE, POWER

Pair = Annotated[int, Field(ge=0, le=2)]
Power = Annotated[int, Field(ge=0, le=MOST_POWER_DICE)]


class Dice(DieEntry):
    fixed = ("name",)
    faces: Annotated[Note, Field(title=_("Six faces, such as: miss, 1/3+S, surge (range/damage)"))]

    @field_validator("faces")
    @classmethod
    def _readable(cls, typed: str) -> str:
        written = ["".join(face.lower().split()).replace("+s", "+S") for face in six_faces(typed)]
        faces.total(written)
        return ", ".join(written)

    @property
    def die(self) -> Die:
        return _die(self.name, self.faces)


@lru_cache(maxsize=64, typed=True)
def _die(name: str, written: str) -> Die:
    sides = tuple(written.split(", "))
    return Die(name, sides, labels=tuple(map(faces.label, sides)))


class Trait(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    MAGIC = "magic"

    @property
    def label(self) -> str:
        return _TRAITS[self]


_TRAITS = {
    Trait.MELEE: _("Melee"),
    Trait.RANGED: _("Ranged"),
    Trait.MAGIC: _("Magic"),
}

MAIN_DIE = {Trait.MELEE: "red", Trait.RANGED: "blue", Trait.MAGIC: "white"}


class Armed(Entry):
    """Something with attack dice. Its kind of attack gives the red, blue or white one."""

    green: Annotated[Pair, Field(title=_("Green dice"))] = 0
    yellow: Annotated[Pair, Field(title=_("Yellow dice"))] = 0
    black: Annotated[Power, Field(title=_("Power dice"))] = 0
    abilities: Annotated[Note, Field(title=_("Abilities, such as: Pierce 2, Burn"))] = ""

    @field_validator("abilities")
    @classmethod
    def _readable(cls, typed: str) -> str:
        return tidied(typed)

    def rank(self, ability: Ability) -> int:
        """0 if it lacks the ability."""
        return ranks_in(self.abilities).get(ability, 0)

    def dice(self, trait: Trait, more_power: int = 0) -> tuple[str, ...]:
        power = min(self.black + more_power, MOST_POWER_DICE)
        return (MAIN_DIE[trait], *["green"] * self.green, *["yellow"] * self.yellow, *[POWER] * power)
