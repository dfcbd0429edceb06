"""What a hero can carry: the shop's wares, and treasures."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from gamenight.engine import Note, _
from gamenight.games.descent.pack.attack_dice import Armed, Pair, Trait
from gamenight.games.descent.pack.effect_text import Effects, clauses_in, require_no_maximum
from gamenight.games.descent.pack.effects import Clause, When
from gamenight.games.descent.pack.overlord_cards import Small

Copies = Annotated[int, Field(title=_("Copies in its deck"), ge=0, le=9)]


class Slot(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    MAGIC = "magic"
    SHIELD = "shield"
    ARMOR = "armor"
    OTHER = "other"
    POTION = "potion"

    @property
    def label(self) -> str:
        return _SLOTS[self]


_SLOTS = {
    Slot.MELEE: _("Melee"),
    Slot.RANGED: _("Ranged"),
    Slot.MAGIC: _("Magic"),
    Slot.SHIELD: _("Shield"),
    Slot.ARMOR: _("Armor"),
    Slot.OTHER: _("Other"),
    Slot.POTION: _("Potion"),
}


class Grade(StrEnum):
    COPPER = "copper"
    SILVER = "silver"
    GOLD = "gold"
    RELIC = "relic"

    @property
    def label(self) -> str:
        return _GRADES[self]


_GRADES = {
    Grade.COPPER: _("Copper"),
    Grade.SILVER: _("Silver"),
    Grade.GOLD: _("Gold"),
    Grade.RELIC: _("Relic"),
}

DRAWN_GRADES = (Grade.COPPER, Grade.SILVER, Grade.GOLD)


class Item(Armed):
    worded = ("name", "text")
    kind: Annotated[Slot, Field(title=_("Kind"))] = Slot.MELEE
    hands: Annotated[Pair, Field(title=_("Hands"))] = 1
    armor: Annotated[Small, Field(title=_("Armor"))] = 0
    damage_surges: Annotated[Small, Field(title=_("Surges for more damage"))] = 0
    damage_gain: Annotated[Small, Field(title=_("Damage that they buy"))] = 1
    range_surges: Annotated[Small, Field(title=_("Surges for more range"))] = 0
    range_gain: Annotated[Small, Field(title=_("Range that they buy"))] = 1
    off_hand_damage: Annotated[Small, Field(title=_("Off-hand damage"))] = 0
    off_hand_surges: Annotated[Small, Field(title=_("Off-hand surges"))] = 0
    prevents: Annotated[Small, Field(title=_("Wounds that a shield stops"))] = 0
    rune: Annotated[bool, Field(title=_("It is a rune"))] = False
    bars_runes: Annotated[bool, Field(title=_("It bars runes"))] = False
    top_speed: Annotated[Small, Field(title=_("Top speed (0: none)"))] = 0
    text: Annotated[Note, Field(title=_("Anything else"))] = ""

    @property
    def trait(self) -> Trait | None:
        """None for what is no weapon."""
        return Trait.__members__.get(self.kind.name)

    @property
    def written_effects(self) -> str:
        return self.effects if isinstance(self, Treasure) else ""

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return clauses_in(self.written_effects)

    @property
    def is_cache(self) -> bool:
        """It pays out as it is drawn, and is never carried."""
        return any(clause.when is When.DRAWN for clause in self.clauses)

    @property
    def is_relic(self) -> bool:
        """It can be neither sold nor lost."""
        return isinstance(self, Treasure) and self.grade is Grade.RELIC


class Ware(Item):
    fixed = ("kind", "copies", "ward", "heals", "refreshes")
    cost: Annotated[int, Field(title=_("Cost"), ge=0, le=999)]
    copies: Annotated[int | None, Field(title=_("Copies (empty for no limit)"), ge=1, le=99)] = None
    ward: Annotated[bool, Field(title=_("It stops a wound for each fatigue paid"))] = False
    heals: Annotated[Small, Field(title=_("Heals"))] = 0
    refreshes: Annotated[bool, Field(title=_("Refreshes"))] = False


class Treasure(Item):
    added = ("copies", "effects")
    grade: Annotated[Grade, Field(title=_("Grade"))] = Grade.COPPER
    copies: Copies = 1
    effects: Effects = ""

    @model_validator(mode="after")
    def _changes_no_maximum(self) -> Self:
        require_no_maximum(self.effects)
        return self
