"""An Overlord card as an entry of the pack: what the app can do for it, and when."""

from collections.abc import Iterable
from enum import StrEnum
from types import MappingProxyType
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from gamenight import limits
from gamenight.engine import Entry, FieldError, Note, _, any_of, lowered, pgettext
from gamenight.games.descent.pack.faces import MOST_POWER_DICE

Small = Annotated[int, Field(ge=0, le=9)]


class CardType(StrEnum):
    EVENT = "event"
    SPAWN = "spawn"
    TRAP = "trap"
    POWER = "power"

    @property
    def label(self) -> str:
        return _TYPES[self]


_TYPES = {
    CardType.EVENT: pgettext("Overlord card", "Event"),
    CardType.SPAWN: pgettext("Overlord card", "Spawn"),
    CardType.TRAP: pgettext("Overlord card", "Trap"),
    CardType.POWER: pgettext("Overlord card", "Power"),
}


class Effect(StrEnum):
    BY_HAND = "by-hand"
    AIM = "aim"
    DODGE = "dodge"
    DOUBLE_SPEED = "double-speed"
    DOUBLE_ATTACKS = "double-attacks"
    SHORT_SIGHT = "short-sight"
    SPAWN = "spawn"
    PIT = "pit"
    BLAST = "blast"
    GAS = "gas"
    MIMIC = "mimic"
    MONKEY = "monkey"
    CHARM = "charm"
    BETTER_TRAPS = "better-traps"
    PROMOTE = "promote"
    HORDE = "horde"
    POWER_DIE = "power-die"
    EXTRA_CARD = "extra-card"

    @property
    def label(self) -> str:
        return _EFFECTS[self]


_EFFECTS = {
    Effect.BY_HAND: pgettext("card effect", "By hand"),
    Effect.AIM: pgettext("card effect", "Aim"),
    Effect.DODGE: pgettext("card effect", "Dodge"),
    Effect.DOUBLE_SPEED: pgettext("card effect", "Double speed"),
    Effect.DOUBLE_ATTACKS: pgettext("card effect", "Double attacks"),
    Effect.SHORT_SIGHT: pgettext("card effect", "Short sight"),
    Effect.SPAWN: pgettext("card effect", "Spawn"),
    Effect.PIT: pgettext("card effect", "Pit"),
    Effect.BLAST: pgettext("card effect", "Blast"),
    Effect.GAS: pgettext("card effect", "Gas"),
    Effect.MIMIC: pgettext("card effect", "Mimic"),
    Effect.MONKEY: pgettext("card effect", "Monkey"),
    Effect.CHARM: pgettext("card effect", "Charm"),
    Effect.BETTER_TRAPS: pgettext("card effect", "Better traps"),
    Effect.PROMOTE: pgettext("card effect", "Promote"),
    Effect.HORDE: pgettext("card effect", "Horde"),
    Effect.POWER_DIE: pgettext("card effect", "Power die"),
    Effect.EXTRA_CARD: pgettext("card effect", "Extra card"),
}


class Timing(StrEnum):
    """When a card can be played."""

    TURN_START = "turn-start"
    ACTIVATION = "activation"
    MONSTER_ATTACK = "monster-attack"
    HERO_ATTACK = "hero-attack"
    SPACE = "space"
    DOOR = "door"
    CHEST = "chest"

    @property
    def label(self) -> str:
        return _TIMINGS[self]

    def __repr__(self) -> str:
        """Saved moves hold a digest of this, so it must never change."""
        return f"<Moment.{self.name}: {self.value!r}>"


_TIMINGS = {
    Timing.TURN_START: _("Turn start"),
    Timing.ACTIVATION: _("Activation"),
    Timing.MONSTER_ATTACK: _("Monster attack"),
    Timing.HERO_ATTACK: _("Hero attack"),
    Timing.SPACE: _("Space"),
    Timing.DOOR: _("Door"),
    Timing.CHEST: _("Chest"),
}


_START, _OPENING = (Timing.TURN_START,), (Timing.DOOR, Timing.CHEST)
_POWERS = (Effect.BETTER_TRAPS, Effect.PROMOTE, Effect.HORDE, Effect.POWER_DIE, Effect.EXTRA_CARD)

PLAYED: dict[CardType, dict[Effect, tuple[Timing, ...]]] = {
    CardType.EVENT: {
        Effect.BY_HAND: (*_START, Timing.ACTIVATION, Timing.MONSTER_ATTACK, Timing.HERO_ATTACK),
        Effect.AIM: (Timing.MONSTER_ATTACK,),
        Effect.DODGE: (Timing.HERO_ATTACK,),
        Effect.DOUBLE_SPEED: (Timing.ACTIVATION,),
        Effect.DOUBLE_ATTACKS: (Timing.ACTIVATION,),
        Effect.SHORT_SIGHT: _START,
    },
    CardType.SPAWN: {Effect.SPAWN: _START},
    CardType.TRAP: {
        Effect.BY_HAND: (*_START, *_OPENING),
        Effect.PIT: (Timing.SPACE,),
        Effect.BLAST: (Timing.SPACE, *_OPENING),
        Effect.GAS: _OPENING,
        Effect.MIMIC: (Timing.CHEST,),
        Effect.MONKEY: _OPENING,
        Effect.CHARM: _START,
    },
    CardType.POWER: dict.fromkeys((Effect.BY_HAND, *_POWERS), _START),
}

EXPLAINED = {
    Effect.BY_HAND: _("The app takes its cost and shows its text. You apply it."),
    Effect.AIM: _("A monster's attack is aimed."),
    Effect.DODGE: _("A hero's attack is dodged."),
    Effect.DOUBLE_SPEED: _("The active monster's speed is doubled."),
    Effect.DOUBLE_ATTACKS: _("The active monster's attacks are doubled."),
    Effect.SHORT_SIGHT: _("The heroes' sight is shortened until the Overlord's next turn."),
    Effect.SPAWN: _("Its figures enter out of the heroes' sight."),
    Effect.PIT: _("Unless every die is blank, the hero falls in for its wounds. On a map the pit stays."),
    Effect.BLAST: _("It deals its wounds, less what surges stop. On a space of a map it leaves rubble."),
    Effect.GAS: _("Unless every die is blank, the hero is stunned."),
    Effect.MIMIC: _("The chest becomes one figure of its monster, and acts at once."),
    Effect.MONKEY: _("Unless every die is blank, the hero becomes a monkey."),
    Effect.CHARM: _("Unless every die is blank, the Overlord directs one attack of a hero."),
    Effect.BETTER_TRAPS: _("Traps cost 1 less, and deal its wounds more."),
    Effect.PROMOTE: _("One monster of each new area becomes a master."),
    Effect.HORDE: _("Each new area gains its normal figures, of one of its monsters."),
    Effect.POWER_DIE: _("Every monster attacks with one more power die."),
    Effect.EXTRA_CARD: _("The Overlord draws one more card each turn."),
}

_BRINGING = (Effect.SPAWN, Effect.MIMIC, Effect.HORDE)
_ROLLED = (Effect.PIT, Effect.BLAST, Effect.GAS, Effect.MONKEY, Effect.CHARM)


def _either(options: Iterable[Effect | Timing]) -> str:
    return any_of(lowered(option.label) for option in options)


class Card(Entry):
    worded = ("name", "text")
    fixed = ("type", "effect", "moment")
    mentions = MappingProxyType({"monster": "monsters"})
    copies: Annotated[int, Field(title=_("Copies"), ge=1, le=36)] = 1
    type: Annotated[CardType, Field(title=_("Type"))] = CardType.EVENT
    effect: Annotated[Effect, Field(title=_("What the app does"))] = Effect.BY_HAND
    moment: Annotated[Timing, Field(title=_("When it is played"))] = Timing.TURN_START
    cost: Annotated[int, Field(title=_("Cost"), ge=0, le=99)]
    discard: Annotated[Small, Field(title=_("Threat when discarded"))]
    text: Annotated[Note, Field(title=_("Text"))]
    monster: Annotated[
        str,
        StringConstraints(strip_whitespace=True, max_length=limits.NOTE_LENGTH),
        Field(title=_("The monster it brings; for a horde, the choice")),
    ] = ""
    """With room for a horde's list to grow when its monsters get longer names."""
    normals: Annotated[Small, Field(title=_("Normal figures"))] = 0
    masters: Annotated[Small, Field(title=_("Master figures"))] = 0
    wounds: Annotated[Small, Field(title=_("A trap's wounds"))] = 0
    dice: Annotated[int, Field(title=_("Power dice against it"), ge=0, le=MOST_POWER_DICE)] = 0
    per_surge: Annotated[Small, Field(title=_("Wounds that a surge stops"))] = 0

    @model_validator(mode="after")
    def _can_be_refereed(self) -> Self:
        effects, effect = PLAYED[self.type], self.effect
        if effect not in effects:
            raise FieldError("effect", _("for this type choose {effects}", effects=_either(effects)))
        if self.moment not in effects[effect]:
            raise FieldError(
                "moment", _("for this effect choose {timings}", timings=_either(effects[effect]))
            )
        if effect in _BRINGING and not self.monster:
            raise FieldError("monster", _("name the monster that it brings"))
        if effect not in _BRINGING and self.monster:
            raise FieldError("monster", _("only a spawn, mimic or horde brings a monster"))
        if effect in (Effect.SPAWN, Effect.HORDE) and not self.normals + self.masters:
            raise FieldError("normals", _("it must bring at least one figure"))
        if self.masters and effect is not Effect.SPAWN:
            raise FieldError("masters", _("only a spawn brings masters"))
        if effect in _ROLLED and not self.dice:
            raise FieldError("dice", _("its victim rolls at least one die"))
        return self
