"""The cards of Mobs and Roaming Monsters: their dice, and the ability that claws set off."""

from enum import StrEnum
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from gamenight.engine import Entry, FieldError, Note, _, pgettext
from gamenight.games.massive_darkness.pack.pools import Colour, WrittenPool, one_by_one, pool_in

MOST_ABILITY_DICE = 3


class Timing(StrEnum):
    ATTACK = "attack"
    DEFENSE = "defense"
    COMBAT = "combat"
    """Both."""

    @property
    def label(self) -> str:
        return _TIMINGS[self]


_TIMINGS = {
    Timing.ATTACK: pgettext("ability", "Attacking"),
    Timing.DEFENSE: pgettext("ability", "Defending"),
    Timing.COMBAT: pgettext("ability", "In combat"),
}


class AbilityEffect(StrEnum):
    UNKNOWN = "unknown"
    NONE = "none"
    MORE_SWORDS = "more-swords"
    MORE_SHIELDS = "more-shields"
    FEWER_SHIELDS = "fewer-shields"
    WOUND_HERO = "wound-hero"
    WOUND_BOTH = "wound-both"
    LOSE_MANA = "lose-mana"
    GAIN_FIRE = "gain-fire"
    GAIN_FROST = "gain-frost"
    GAIN_MARKS = "gain-marks"
    RESOLVE_FIRE = "resolve-fire"
    MINION_EXPLODES = "minion-explodes"
    MINION_OR_MANA = "minion-or-mana"
    MOBS_GAIN_MINIONS = "mobs-gain-minions"
    HEAL_ENEMIES = "heal-enemies"
    ADD_DICE = "add-dice"
    REROLL_SHADOW = "reroll-shadow"
    OTHER = "other"

    @property
    def label(self) -> str:
        return _EFFECTS[self]


_EFFECTS = {
    AbilityEffect.UNKNOWN: _("Not entered"),
    AbilityEffect.NONE: _("It has none"),
    AbilityEffect.MORE_SWORDS: _("More swords"),
    AbilityEffect.MORE_SHIELDS: _("More shields"),
    AbilityEffect.FEWER_SHIELDS: _("Fewer shields"),
    AbilityEffect.WOUND_HERO: _("Wounds to the hero"),
    AbilityEffect.WOUND_BOTH: _("Wounds to the hero and to itself"),
    AbilityEffect.LOSE_MANA: _("The hero loses Mana"),
    AbilityEffect.GAIN_FIRE: _("The hero gets Fire"),
    AbilityEffect.GAIN_FROST: _("The hero gets Frost"),
    AbilityEffect.GAIN_MARKS: _("The hero gets Draconic Marks"),
    AbilityEffect.RESOLVE_FIRE: _("The hero's Fire resolves, on its die"),
    AbilityEffect.MINION_EXPLODES: _("A minion dies, and wounds the hero's Zone"),
    AbilityEffect.MINION_OR_MANA: _("A minion joins, unless the hero pays Mana"),
    AbilityEffect.MOBS_GAIN_MINIONS: _("Every Mob gains minions"),
    AbilityEffect.HEAL_ENEMIES: _("Every enemy heals"),
    AbilityEffect.ADD_DICE: _("It adds its dice, and takes Wounds"),
    AbilityEffect.REROLL_SHADOW: _("It re-rolls the Shadow die, whose Shadow face KOs"),
    AbilityEffect.OTHER: _("Only its text"),
}


class Ability(NamedTuple):
    timing: Timing
    cost: int
    """In claws."""
    effect: AbilityEffect
    amount: int = 1
    once: bool = False
    """Per roll. Otherwise it fires once for each full cost."""
    dice: tuple[Colour, ...] = ()
    text: str = ""
    """What the players do on the board each time."""

    def times(self, claws: int) -> int:
        return min(claws // self.cost, 1) if self.once else claws // self.cost


UNKNOWN_ABILITY = Ability(Timing.COMBAT, 1, AbilityEffect.UNKNOWN, once=True)


class CombatCard(Entry):
    """Dice that are left empty are asked for when they are first needed."""

    worded = ("name", "text")
    defence: Annotated[WrittenPool, Field(title=_("Defence dice, such as: 2 blue + 1 black"))] = ""
    effect: Annotated[AbilityEffect, Field(title=_("Its ability"))] = AbilityEffect.UNKNOWN
    amount: Annotated[int, Field(title=_("How many"), ge=0, le=9)] = 1
    timing: Annotated[Timing, Field(title=_("When"))] = Timing.COMBAT
    claws: Annotated[int, Field(title=_("Claws that it costs"), ge=1, le=6)] = 1
    once: Annotated[bool, Field(title=_("Once per roll"))] = False
    ability_dice: Annotated[WrittenPool, Field(title=_("The ability's dice, if any"))] = ""
    text: Annotated[Note, Field(title=_("What the ability does on the board, if anything"))] = ""

    @model_validator(mode="after")
    def _few_ability_dice(self) -> Self:
        if len(self.ability.dice) > MOST_ABILITY_DICE:
            raise FieldError("ability_dice", _("an ability has at most {most} dice", most=MOST_ABILITY_DICE))
        return self

    @property
    def ability(self) -> Ability:
        dice = one_by_one(pool_in(self.ability_dice) or {})
        effect = AbilityEffect.OTHER if self.text and self.effect is AbilityEffect.UNKNOWN else self.effect
        return Ability(self.timing, self.claws, effect, self.amount, self.once, dice, self.text)


class _InADeck(Entry):
    level: Annotated[int, Field(title=_("The lowest Dungeon Level of its tier"), ge=1, le=10)] = 1


class _PerFigure(_InADeck):
    health: Annotated[int, Field(title=_("Health per figure"), ge=1, le=99)]


class _PerHero(_InADeck):
    health: Annotated[int, Field(title=_("Health per hero"), ge=1, le=99)]


class _Attacking(Entry):
    attack: Annotated[WrittenPool, Field(title=_("Attack dice, such as: 1 orange + 1 black"))] = ""


class MobCard(CombatCard, _PerFigure):
    """Its attack dice are those of the item that it spawns with."""

    noun = _("Mob")
    defence: Annotated[WrittenPool, Field(title=_("Defence dice, such as: 2 blue"))] = ""
    treasure: Annotated[int, Field(title=_("Treasure tokens"), ge=0, le=9)] = 0


class Behaviour(StrEnum):
    """Whose questions a Roaming Monster asks when it activates."""

    MOB = "mob"
    ANDRA = "andra"
    GHOUL = "ghoul"
    LYIDAN = "lyidan"
    YTHERIA = "ytheria"

    @property
    def label(self) -> str:
        return _BEHAVIOURS[self]


_BEHAVIOURS = {
    Behaviour.MOB: _("As its card says"),
    Behaviour.ANDRA: _("Like Andra"),
    Behaviour.GHOUL: _("Like the Ghoul"),
    Behaviour.LYIDAN: _("Like Lyidan"),
    Behaviour.YTHERIA: _("Like Ytheria"),
}


class MonsterCard(CombatCard, _Attacking, _PerHero):
    noun = _("Roaming Monster")
    ranged_attack: Annotated[WrittenPool, Field(title=_("Ranged attack dice, if they differ"))] = ""
    treasure: Annotated[int, Field(title=_("Treasure tokens"), ge=0, le=9)] = 0
    rare: Annotated[int, Field(title=_("Rare treasures"), ge=0, le=9)] = 0
    epic: Annotated[int, Field(title=_("Epic treasures"), ge=0, le=9)] = 0
    behaviour: Annotated[Behaviour, Field(title=_("How it activates"))] = Behaviour.MOB
    heals: Annotated[int, Field(title=_("Like the Ghoul: what a minion heals"), ge=0, le=99)] = 0
    wounds_in_light: Annotated[int, Field(title=_("Like Lyidan: its Wounds in Light"), ge=0, le=99)] = 0
    fire: Annotated[int, Field(title=_("Like Lyidan: the Fire that it gives"), ge=0, le=9)] = 0
    extra_dice: Annotated[WrittenPool, Field(title=_("Like Ytheria: more dice against a lone hero"))] = ""


class OmittedCard(CombatCard, _Attacking):
    """What the players have read off the card of a Boss, the Cultists or one of Darkbringer's enemies."""
