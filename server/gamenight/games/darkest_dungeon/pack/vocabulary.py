"""All that a card can say."""

from enum import StrEnum
from typing import NamedTuple

from gamenight.engine import _, pgettext

RANKS = 4


class Effect(StrEnum):
    NOTHING = "nothing"
    HEAL = "heal"
    WOUND = "wound"
    STRESS = "stress"
    TORCH = "torch"
    PUSH = "push"
    STUN = "stun"
    CURE = "cure"
    DAMAGE = "damage"
    ARMOUR = "armour"
    SPEED = "speed"
    DODGE = "dodge"
    BLEED = "bleed"
    MEND = "mend"
    STEADY = "steady"

    @property
    def label(self) -> str:
        return _EFFECT_LABELS[self]


_EFFECT_LABELS = {
    Effect.NOTHING: pgettext("effect", "Nothing"),
    Effect.HEAL: pgettext("effect", "Heal"),
    Effect.WOUND: pgettext("effect", "Wound"),
    Effect.STRESS: _("Stress"),
    Effect.TORCH: _("Torch"),
    Effect.PUSH: pgettext("effect", "Push"),
    Effect.STUN: pgettext("effect", "Stun"),
    Effect.CURE: pgettext("effect", "Cure"),
    Effect.DAMAGE: _("Damage"),
    Effect.ARMOUR: _("Armour"),
    Effect.SPEED: _("Speed"),
    Effect.DODGE: _("Dodge"),
    Effect.BLEED: pgettext("effect", "Bleed"),
    Effect.MEND: pgettext("effect", "Mend"),
    Effect.STEADY: pgettext("effect", "Steady"),
}


LINGERING = frozenset(
    {Effect.DAMAGE, Effect.ARMOUR, Effect.SPEED, Effect.DODGE, Effect.BLEED, Effect.MEND, Effect.STEADY}
)
"""These stay on a unit. The others happen at once."""
NEVER_NEGATIVE = frozenset({Effect.HEAL, Effect.WOUND, Effect.BLEED, Effect.MEND})
FOR_CHARACTERS = frozenset({Effect.STRESS, Effect.DODGE})
WITHOUT_A_NUMBER = frozenset({Effect.NOTHING, Effect.STUN, Effect.CURE, Effect.STEADY})


class Whom(StrEnum):
    """Whom the second effect of a card is for."""

    SAME = "the-same"
    USER = "its-user"
    SIDE = "the-whole-side"

    @property
    def label(self) -> str:
        return _WHOM_LABELS[self]


_WHOM_LABELS = {
    Whom.SAME: _("The same"),
    Whom.USER: _("Its user"),
    Whom.SIDE: _("The whole side"),
}


class Clause(NamedTuple):
    """One of the two effects of a card."""

    effect: Effect
    amount: int
    whom: Whom = Whom.SAME

    @property
    def is_for_each_target(self) -> bool:
        """Otherwise it happens once, however many an attack hits."""
        return self.whom is Whom.SAME and self.effect is not Effect.TORCH


class Side(StrEnum):
    ENEMIES = "enemies"
    ALLIES = "allies"
    SELF = "self"

    @property
    def label(self) -> str:
        return _SIDE_LABELS[self]


_SIDE_LABELS = {
    Side.ENEMIES: pgettext("target", "Enemies"),
    Side.ALLIES: pgettext("target", "Allies"),
    Side.SELF: pgettext("target", "Self"),
}


class Reach(StrEnum):
    """Whom an item, a treasure or a trap affects."""

    CHOSEN = "a-chosen-character"
    RANDOM = "a-random-character"
    FRONT = "the-front-character"
    REAR = "the-rear-character"
    PARTY = "the-party"
    MONSTER = "a-chosen-monster"
    MONSTERS = "every-monster"

    @property
    def label(self) -> str:
        return _REACH_LABELS[self]


_REACH_LABELS = {
    Reach.CHOSEN: _("A chosen character"),
    Reach.RANDOM: _("A random character"),
    Reach.FRONT: _("The front character"),
    Reach.REAR: _("The rear character"),
    Reach.PARTY: _("The party"),
    Reach.MONSTER: _("A chosen monster"),
    Reach.MONSTERS: _("Every monster"),
}


ON_MONSTERS = frozenset({Reach.MONSTER, Reach.MONSTERS})


class Sides(StrEnum):
    NONE = "no-roll"
    D4 = "d4"
    D6 = "d6"
    D8 = "d8"
    D10 = "d10"
    D12 = "d12"
    D20 = "d20"

    @property
    def label(self) -> str:
        return _SIDES_LABELS[self]


_SIDES_LABELS = {
    Sides.NONE: _("No roll"),
    Sides.D4: _("D4"),
    Sides.D6: _("D6"),
    Sides.D8: _("D8"),
    Sides.D10: _("D10"),
    Sides.D12: _("D12"),
    Sides.D20: _("D20"),
}


class Gift(StrEnum):
    NOTHING = "nothing"
    ITEM = "an-item"
    EQUIPMENT = "equipment"

    @property
    def label(self) -> str:
        return _GIFT_LABELS[self]


_GIFT_LABELS = {
    Gift.NOTHING: pgettext("in a treasure", "Nothing"),
    Gift.ITEM: pgettext("in a treasure", "An item"),
    Gift.EQUIPMENT: pgettext("in a treasure", "Equipment"),
}
