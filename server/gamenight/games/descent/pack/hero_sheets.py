"""A hero's sheet."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from gamenight.engine import Entry, Note, _
from gamenight.games.descent.pack.attack_dice import Power, Trait
from gamenight.games.descent.pack.effect_text import Effects, Familiars, require_no_item
from gamenight.games.descent.pack.overlord_cards import Small

Life = Annotated[int, Field(ge=1, le=99)]


class HeroAbility(StrEnum):
    """The part of a hero's ability that the app applies."""

    REMINDER_ONLY = "reminder-only"
    ADJACENT_PIERCE = "adjacent-pierce"
    ATTACK_REROLL = "attack-reroll"
    CARD_TAX = "card-tax"
    DEFENCE_REROLL = "defence-reroll"
    DICE_PER_FATIGUE = "dice-per-fatigue"
    DISTANT_GLYPHS = "distant-glyphs"
    FATIGUE_EACH_TURN = "fatigue-each-turn"
    FATIGUE_WHEN_WOUNDED = "fatigue-when-wounded"
    FREE_SURGES = "free-surges"
    HOOK = "hook"
    MAGIC_DAMAGE = "magic-damage"
    POWER_DICE = "power-dice"
    RUNES_IN_ARMOR = "runes-in-armor"
    RUNNING_ATTACK = "running-attack"
    SELF_HEALING = "self-healing"
    UNSEEN_DAMAGE = "unseen-damage"

    @property
    def label(self) -> str:
        return _ABILITIES[self]


_ABILITIES = {
    HeroAbility.REMINDER_ONLY: _("Only its effects"),
    HeroAbility.ADJACENT_PIERCE: _("Adjacent pierce"),
    HeroAbility.ATTACK_REROLL: _("Attack reroll"),
    HeroAbility.CARD_TAX: _("Card tax"),
    HeroAbility.DEFENCE_REROLL: _("Defence reroll"),
    HeroAbility.DICE_PER_FATIGUE: _("Dice per fatigue"),
    HeroAbility.DISTANT_GLYPHS: _("Distant glyphs"),
    HeroAbility.FATIGUE_EACH_TURN: _("Fatigue each turn"),
    HeroAbility.FATIGUE_WHEN_WOUNDED: _("Fatigue when wounded"),
    HeroAbility.FREE_SURGES: _("Free surges"),
    HeroAbility.HOOK: _("Hook"),
    HeroAbility.MAGIC_DAMAGE: _("Magic damage"),
    HeroAbility.POWER_DICE: _("Power dice"),
    HeroAbility.RUNES_IN_ARMOR: _("Runes in armor"),
    HeroAbility.RUNNING_ATTACK: _("Running attack"),
    HeroAbility.SELF_HEALING: _("Self healing"),
    HeroAbility.UNSEEN_DAMAGE: _("Unseen damage"),
}


class SkillDeck(StrEnum):
    FIGHTING = "fighting"
    SUBTERFUGE = "subterfuge"
    WIZARDRY = "wizardry"

    @property
    def label(self) -> str:
        return _DECKS[self]


_DECKS = {
    SkillDeck.FIGHTING: _("Fighting"),
    SkillDeck.SUBTERFUGE: _("Subterfuge"),
    SkillDeck.WIZARDRY: _("Wizardry"),
}

SKILL_DECKS = tuple(SkillDeck)


class HeroSheet(Entry):
    worded = ("name", "ability")
    fixed = ("fighting", "subterfuge", "wizardry")
    added = ("effects", "familiars")
    wounds: Annotated[Life, Field(title=_("Wounds"))]
    fatigue: Annotated[Small, Field(title=_("Fatigue"))]
    armor: Annotated[Small, Field(title=_("Armor"))] = 0
    speed: Annotated[Small, Field(title=_("Speed"))]
    melee: Annotated[Power, Field(title=Trait.MELEE.label)] = 0
    ranged: Annotated[Power, Field(title=Trait.RANGED.label)] = 0
    magic: Annotated[Power, Field(title=Trait.MAGIC.label)] = 0
    fighting: Annotated[Small, Field(title=SkillDeck.FIGHTING.label)] = 0
    subterfuge: Annotated[Small, Field(title=SkillDeck.SUBTERFUGE.label)] = 0
    wizardry: Annotated[Small, Field(title=SkillDeck.WIZARDRY.label)] = 0
    conquest: Annotated[Small, Field(title=_("Conquest value"))]
    ability: Annotated[Note, Field(title=_("Ability"))] = ""
    knack: Annotated[HeroAbility, Field(title=_("What the app applies"))] = HeroAbility.REMINDER_ONLY
    amount: Annotated[Small, Field(title=_("By how much"))] = 1
    effects: Effects = ""
    familiars: Familiars = ""

    @model_validator(mode="after")
    def _is_no_item(self) -> Self:
        require_no_item(self.effects)
        return self

    def has(self, ability: HeroAbility) -> int:
        """By how much, or 0."""
        return self.amount if self.knack is ability else 0

    def dice_in(self, trait: Trait) -> int:
        return {Trait.MELEE: self.melee, Trait.RANGED: self.ranged, Trait.MAGIC: self.magic}[trait]

    @property
    def starting_skills(self) -> dict[SkillDeck, int]:
        return {
            SkillDeck.FIGHTING: self.fighting,
            SkillDeck.SUBTERFUGE: self.subterfuge,
            SkillDeck.WIZARDRY: self.wizardry,
        }
