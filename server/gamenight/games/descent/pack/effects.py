"""The vocabulary of skills, treasures and hero abilities. `effect_text` reads it, and `effect_words` says it.

A card's effects are clauses. Each has a moment, perhaps a price, and what the hero gains.
"""

from enum import StrEnum
from typing import NamedTuple

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.attack_dice import Trait


class When(StrEnum):
    """Each value is how a pack writes it."""

    ALWAYS = "always"
    UNARMORED = "without armor"
    ATTACK = "any attack"
    MELEE_ATTACK = "melee attack"
    RANGED_ATTACK = "ranged attack"
    MAGIC_ATTACK = "magic attack"
    DISTANT_ATTACK = "ranged or magic attack"
    OFF_HAND_ATTACK = "off-hand attack"
    OWN_ATTACK = "its attack"
    MELEE_DEFENCE = "melee defence"
    RANGED_DEFENCE = "ranged defence"
    MAGIC_DEFENCE = "magic defence"
    TRAP = "trap"
    WOUNDED = "wounded"
    KILLED = "killed"
    OVERLORD_TURN = "overlord turn"
    TURN_START = "turn start"
    IN_TURN = "in turn"
    TURN_END = "turn end"
    ANY_TIME = "any time"
    RUN = "run"
    BATTLE = "battle"
    ADVANCE = "advance"
    READY = "ready"
    KILL = "kill"
    MELEE_KILL = "melee kill"
    AFTER_MELEE = "after melee attack"
    AFTER_RANGED = "after ranged attack"
    AFTER_MAGIC = "after magic attack"
    ENEMY_STEPS = "enemy steps beside"
    DRAWN = "drawn"


class Gain(StrEnum):
    """Each value is how a pack writes it, before its number."""

    # The hero's own numbers
    MAX_WOUNDS = "max wounds"
    MAX_FATIGUE = "max fatigue"
    SPEED = "speed"
    ANY_SPEED = "no speed limit"
    MOVE = "move"
    ARMOR = "armor"
    SHIELD = "shield"
    # Abilities and immunities
    AURA = "aura"
    COMMAND = "command"
    FEAR = "fear"
    FLY = "fly"
    NO_AURA = "immune to aura"
    NO_BURN = "immune to burn"
    NO_FEAR = "immune to fear"
    NO_GRAPPLE = "immune to grapple"
    NO_KNOCKBACK = "immune to knockback"
    NO_POISON = "immune to poison"
    NO_STUN = "immune to stun"
    NO_WEB = "immune to web"
    # An attack
    DAMAGE = "damage"
    RANGE = "range"
    SURGES = "surges"
    SORCERY = "sorcery"
    PIERCE = "pierce"
    STUN = "stun"
    BURN = "burn"
    BLAST = "blast"
    DOUBLE = "double damage"
    SLAY = "slay"
    ALL_WITHIN = "all within"
    SIGHT_FROM_BESIDE = "sight from beside"
    SEE_PAST = "see past"
    DRAIN = "drain threat"
    # Against wounds
    SOFTEN = "soften"
    DICE = "dice"
    SAVE_ON_BLANK = "save on blank"
    SAVE_ON_SURGE = "save on surge"
    SAVE_ON_ENHANCEMENT = "save on enhancement"
    # More to do
    ATTACKS = "attacks"
    HALF_MOVE = "half move"
    GUARD = "guard order"
    MOVE_AND_ATTACK = "move and attack"
    ATTACK_AGAIN = "attack again"
    ATTACK_AT_ONCE = "attack at once"
    GIVE_ORDER = "give order"
    SWAP_ORDER = "swap order"
    CHANGE_ACTION = "change action"
    SHIFT = "shift figure"
    # Restoring and inflicting
    HEAL = "heal"
    HEAL_ALL = "heal all"
    REFRESH = "refresh"
    REFRESH_ALL = "refresh all"
    NEIGHBOURS = "neighbours too"
    OR_A_NEIGHBOUR = "or a neighbour"
    STUN_WITHIN = "stun within"
    SLAY_WITHIN = "slay within"
    # Caches
    COINS = "coins"
    HEALING_POTION = "healing potion"
    VITALITY_POTION = "vitality potion"
    # Familiars
    FAMILIAR_SPEED = "familiar speed"
    FAMILIAR_WATCHES = "familiar watches"
    FAMILIAR_CARRIES = "familiar carries"
    FAMILIAR_DISTRACTS = "familiar distracts"


class Price(NamedTuple):
    fatigue: int = 0
    move: int = 0
    wounds: int = 0
    surges: int = 0
    exhaust: bool = False
    discard: bool = False


FREE = Price()


class Clause(NamedTuple):
    when: When
    price: Price
    gains: tuple[tuple[Gain, int], ...]

    def amount(self, gain: Gain) -> int:
        """1 for a gain that has no number, and 0 for one that it lacks."""
        return sum(amount for each, amount in self.gains if each is gain)

    @property
    def is_optional(self) -> bool:
        """The player chooses whether to use it. The app applies every other clause unasked."""
        return self.price != FREE or self.when in _CHOSEN


_CHOSEN = (When.IN_TURN, When.ANY_TIME, When.ENEMY_STEPS)

ATTACKS = {
    Trait.MELEE: (When.ATTACK, When.MELEE_ATTACK),
    Trait.RANGED: (When.ATTACK, When.RANGED_ATTACK, When.DISTANT_ATTACK),
    Trait.MAGIC: (When.ATTACK, When.MAGIC_ATTACK, When.DISTANT_ATTACK),
}
DEFENCES = {
    Trait.MELEE: When.MELEE_DEFENCE,
    Trait.RANGED: When.RANGED_DEFENCE,
    Trait.MAGIC: When.MAGIC_DEFENCE,
}
AFTER = {Trait.MELEE: When.AFTER_MELEE, Trait.RANGED: When.AFTER_RANGED, Trait.MAGIC: When.AFTER_MAGIC}
DECLARATIONS = (When.RUN, When.BATTLE, When.ADVANCE, When.READY)

HERO_ABILITIES = {
    Ability.AURA: Gain.AURA,
    Ability.COMMAND: Gain.COMMAND,
    Ability.FEAR: Gain.FEAR,
    Ability.FLY: Gain.FLY,
}
IMMUNITIES = {
    Ability.AURA: Gain.NO_AURA,
    Ability.BURN: Gain.NO_BURN,
    Ability.FEAR: Gain.NO_FEAR,
    Ability.GRAPPLE: Gain.NO_GRAPPLE,
    Ability.KNOCKBACK: Gain.NO_KNOCKBACK,
    Ability.POISON: Gain.NO_POISON,
    Ability.STUN: Gain.NO_STUN,
    Ability.WEB: Gain.NO_WEB,
}
SAVES = {Gain.SAVE_ON_BLANK: "blank", Gain.SAVE_ON_SURGE: "surge", Gain.SAVE_ON_ENHANCEMENT: "enhancement"}
"""The face of the power die that stops a wound."""
POTIONS = {Gain.HEALING_POTION: "healing-potion", Gain.VITALITY_POTION: "vitality-potion"}
"""Their ids in the shop."""

_STANDING = (
    *(Gain.MAX_WOUNDS, Gain.MAX_FATIGUE, Gain.SPEED, Gain.ANY_SPEED, Gain.MOVE, Gain.ARMOR, Gain.SHIELD),
    *HERO_ABILITIES.values(),
    *IMMUNITIES.values(),
    *(Gain.FAMILIAR_SPEED, Gain.FAMILIAR_WATCHES, Gain.FAMILIAR_CARRIES, Gain.FAMILIAR_DISTRACTS),
)
_BONUSES = (Gain.DAMAGE, Gain.RANGE, Gain.SURGES, Gain.SORCERY, Gain.PIERCE, Gain.STUN)
_SIGHT = (Gain.SIGHT_FROM_BESIDE, Gain.SEE_PAST)
_AT_A_MOMENT = (Gain.HEAL, Gain.HEAL_ALL, Gain.REFRESH, Gain.REFRESH_ALL, Gain.NEIGHBOURS, Gain.STUN_WITHIN)

ALLOWED: dict[When, tuple[Gain, ...]] = {
    When.ALWAYS: _STANDING,
    When.UNARMORED: (Gain.ARMOR,),
    **dict.fromkeys((When.ATTACK, When.MELEE_ATTACK, When.OFF_HAND_ATTACK), _BONUSES),
    **dict.fromkeys((When.RANGED_ATTACK, When.MAGIC_ATTACK, When.DISTANT_ATTACK), (*_BONUSES, *_SIGHT)),
    When.OWN_ATTACK: (*_BONUSES, Gain.ALL_WITHIN),
    **dict.fromkeys(DEFENCES.values(), (Gain.ARMOR,)),
    When.TRAP: (Gain.SOFTEN, Gain.DICE),
    When.WOUNDED: tuple(SAVES),
    When.KILLED: (Gain.SLAY_WITHIN,),
    When.OVERLORD_TURN: (Gain.DRAIN,),
    When.TURN_START: _AT_A_MOMENT,
    When.IN_TURN: (*_AT_A_MOMENT, Gain.OR_A_NEIGHBOUR, Gain.SHIFT, Gain.GIVE_ORDER, Gain.CHANGE_ACTION),
    When.TURN_END: _AT_A_MOMENT,
    When.ANY_TIME: (*_AT_A_MOMENT, Gain.SWAP_ORDER),
    **dict.fromkeys(
        DECLARATIONS,
        (*_AT_A_MOMENT, Gain.ARMOR, Gain.ATTACKS, Gain.HALF_MOVE, Gain.GUARD, Gain.MOVE_AND_ATTACK),
    ),
    **dict.fromkeys(
        (When.KILL, When.MELEE_KILL, *AFTER.values()), (*_AT_A_MOMENT, Gain.ATTACK_AGAIN, Gain.ATTACK_AT_ONCE)
    ),
    When.ENEMY_STEPS: (*_AT_A_MOMENT, Gain.ATTACK_AT_ONCE),
    When.DRAWN: (Gain.COINS, *POTIONS),
}
"""What the app can apply at each moment."""

FOR_SURGES = (Gain.DAMAGE, Gain.PIERCE, Gain.BLAST, Gain.BURN, Gain.STUN, Gain.DRAIN, Gain.DOUBLE, Gain.SLAY)
"""What surges can buy in a weapon's own attack, besides what its columns say."""

WITH_A_PRICE = frozenset(when for when, gains in ALLOWED.items() if Gain.HEAL in gains)

COUNTED = frozenset(
    (
        *(Gain.MAX_WOUNDS, Gain.MAX_FATIGUE, Gain.SPEED, Gain.MOVE, Gain.ARMOR, Gain.SHIELD, Gain.FEAR),
        *(*_BONUSES, Gain.BURN, Gain.BLAST, Gain.ALL_WITHIN, Gain.DRAIN, Gain.SOFTEN, Gain.DICE),
        *(Gain.ATTACKS, Gain.HEAL, Gain.REFRESH, Gain.STUN_WITHIN, Gain.SLAY_WITHIN, Gain.COINS),
        Gain.FAMILIAR_SPEED,
    )
)
"""The gains that take a number."""
