"""An Overlord card as an entry of the pack: what the app can do for it, and when."""

from enum import StrEnum
from types import MappingProxyType
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from gamenight import limits
from gamenight.engine import Entry, Misfit, Note
from gamenight.games.descent.pack.faces import MOST_POWER_DICE

Small = Annotated[int, Field(ge=0, le=9)]


class CardType(StrEnum):
    EVENT = "event"
    SPAWN = "spawn"
    TRAP = "trap"
    POWER = "power"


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


class Moment(StrEnum):
    """When a card can be played."""

    TURN_START = "turn-start"
    ACTIVATION = "activation"
    MONSTER_ATTACK = "monster-attack"
    HERO_ATTACK = "hero-attack"
    SPACE = "space"
    DOOR = "door"
    CHEST = "chest"


_START, _OPENING = (Moment.TURN_START,), (Moment.DOOR, Moment.CHEST)
_POWERS = (Effect.BETTER_TRAPS, Effect.PROMOTE, Effect.HORDE, Effect.POWER_DIE, Effect.EXTRA_CARD)

PLAYED: dict[CardType, dict[Effect, tuple[Moment, ...]]] = {
    CardType.EVENT: {
        Effect.BY_HAND: (*_START, Moment.ACTIVATION, Moment.MONSTER_ATTACK, Moment.HERO_ATTACK),
        Effect.AIM: (Moment.MONSTER_ATTACK,),
        Effect.DODGE: (Moment.HERO_ATTACK,),
        Effect.DOUBLE_SPEED: (Moment.ACTIVATION,),
        Effect.DOUBLE_ATTACKS: (Moment.ACTIVATION,),
        Effect.SHORT_SIGHT: _START,
    },
    CardType.SPAWN: {Effect.SPAWN: _START},
    CardType.TRAP: {
        Effect.BY_HAND: (*_START, *_OPENING),
        Effect.PIT: (Moment.SPACE,),
        Effect.BLAST: (Moment.SPACE, *_OPENING),
        Effect.GAS: _OPENING,
        Effect.MIMIC: (Moment.CHEST,),
        Effect.MONKEY: _OPENING,
        Effect.CHARM: _START,
    },
    CardType.POWER: dict.fromkeys((Effect.BY_HAND, *_POWERS), _START),
}

EXPLAINED = {
    Effect.BY_HAND: "The app takes its cost and shows its text. You apply it.",
    Effect.AIM: "A monster's attack is aimed.",
    Effect.DODGE: "A hero's attack is dodged.",
    Effect.DOUBLE_SPEED: "The active monster's speed is doubled.",
    Effect.DOUBLE_ATTACKS: "The active monster's attacks are doubled.",
    Effect.SHORT_SIGHT: "The heroes' sight is shortened until the Overlord's next turn.",
    Effect.SPAWN: "Its figures enter out of the heroes' sight.",
    Effect.PIT: "Unless every die is blank, the hero falls in for its wounds. On a map the pit stays.",
    Effect.BLAST: "It deals its wounds, less what surges stop. On a space of a map it leaves rubble.",
    Effect.GAS: "Unless every die is blank, the hero is stunned.",
    Effect.MIMIC: "The chest becomes one figure of its monster, and acts at once.",
    Effect.MONKEY: "Unless every die is blank, the hero becomes a monkey.",
    Effect.CHARM: "Unless every die is blank, the Overlord directs one attack of a hero.",
    Effect.BETTER_TRAPS: "Traps cost 1 less, and deal its wounds more.",
    Effect.PROMOTE: "One monster of each new area becomes a master.",
    Effect.HORDE: "Each new area gains its normal figures, of one of its monsters.",
    Effect.POWER_DIE: "Every monster attacks with one more power die.",
    Effect.EXTRA_CARD: "The Overlord draws one more card each turn.",
}

_BRINGING = (Effect.SPAWN, Effect.MIMIC, Effect.HORDE)
_ROLLED = (Effect.PIT, Effect.BLAST, Effect.GAS, Effect.MONKEY, Effect.CHARM)


def _either(words: tuple[str, ...]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]])).replace("-", " ")


class Card(Entry):
    fixed = ("type", "effect", "moment")
    mentions = MappingProxyType({"monster": "monsters"})
    copies: Annotated[int, Field(ge=1, le=36)] = 1
    type: CardType = CardType.EVENT
    effect: Annotated[Effect, Field(title="What the app does")] = Effect.BY_HAND
    moment: Annotated[Moment, Field(title="When it is played")] = Moment.TURN_START
    cost: Annotated[int, Field(ge=0, le=99)]
    discard: Annotated[Small, Field(title="Threat when discarded")]
    text: Note
    monster: Annotated[
        str,
        StringConstraints(strip_whitespace=True, max_length=limits.NOTE_LENGTH),
        Field(title="The monster it brings; for a horde, the choice"),
    ] = ""
    """With room for a horde's list to grow when its monsters get longer names."""
    normals: Annotated[Small, Field(title="Normal figures")] = 0
    masters: Annotated[Small, Field(title="Master figures")] = 0
    wounds: Annotated[Small, Field(title="A trap's wounds")] = 0
    dice: Annotated[int, Field(title="Power dice against it", ge=0, le=MOST_POWER_DICE)] = 0
    per_surge: Annotated[Small, Field(title="Wounds that a surge stops")] = 0

    @model_validator(mode="after")
    def _can_be_refereed(self) -> Self:
        effects, effect = PLAYED[self.type], self.effect
        if effect not in effects:
            raise Misfit("effect", f"for this type choose {_either(tuple(effects))}")
        if self.moment not in effects[effect]:
            raise Misfit("moment", f"for this effect choose {_either(effects[effect])}")
        if effect in _BRINGING and not self.monster:
            raise Misfit("monster", "name the monster that it brings")
        if effect not in _BRINGING and self.monster:
            raise Misfit("monster", f"only a {_either(_BRINGING)} brings a monster")
        if effect in (Effect.SPAWN, Effect.HORDE) and not self.normals + self.masters:
            raise Misfit("normals", "it must bring at least one figure")
        if self.masters and effect is not Effect.SPAWN:
            raise Misfit("masters", "only a spawn brings masters")
        if effect in _ROLLED and not self.dice:
            raise Misfit("dice", "its victim rolls at least one die")
        return self
