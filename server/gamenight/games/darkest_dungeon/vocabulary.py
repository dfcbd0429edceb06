"""All that a card can say."""

import re
from enum import StrEnum
from typing import NamedTuple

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


LINGERING = frozenset(
    {Effect.DAMAGE, Effect.ARMOUR, Effect.SPEED, Effect.DODGE, Effect.BLEED, Effect.MEND, Effect.STEADY}
)
NEVER_NEGATIVE = frozenset({Effect.HEAL, Effect.WOUND, Effect.BLEED, Effect.MEND})
FOR_CHARACTERS = frozenset({Effect.STRESS, Effect.DODGE})
WITHOUT_A_NUMBER = frozenset({Effect.NOTHING, Effect.STUN, Effect.CURE, Effect.STEADY})


class Whom(StrEnum):
    SAME = "the-same"
    USER = "its-user"
    SIDE = "the-whole-side"


class Clause(NamedTuple):
    effect: Effect
    amount: int
    whom: Whom = Whom.SAME


class Side(StrEnum):
    ENEMIES = "enemies"
    ALLIES = "allies"
    SELF = "self"


class Reach(StrEnum):
    """Whom an item, a treasure or a trap affects."""

    CHOSEN = "a-chosen-character"
    RANDOM = "a-random-character"
    FRONT = "the-front-character"
    REAR = "the-rear-character"
    PARTY = "the-party"
    MONSTER = "a-chosen-monster"
    MONSTERS = "every-monster"


class Sides(StrEnum):
    NONE = "no-roll"
    D4 = "d4"
    D6 = "d6"
    D8 = "d8"
    D10 = "d10"
    D12 = "d12"
    D20 = "d20"


class Gift(StrEnum):
    NOTHING = "nothing"
    ITEM = "an-item"
    EQUIPMENT = "equipment"


class Picture(StrEnum):
    STRANGER = "stranger"
    BELL = "bell"
    PICK = "pick"
    HOOK = "hook"
    KNIFE = "knife"
    CROSSBOW = "crossbow"
    LANTERN = "lantern"
    HERBS = "herbs"
    HIVE = "hive"
    BEAST = "beast"
    RAT = "rat"
    CRAB = "crab"
    LEECH = "leech"
    BAT = "bat"
    MOTH = "moth"
    BEETLE = "beetle"
    SPIDER = "spider"
    MINER = "miner"
    CORPSE = "corpse"
    GHOST = "ghost"
    SLIME = "slime"
    FUNGUS = "fungus"
    TOAD = "toad"
    CENTIPEDE = "centipede"
    GOLEM = "golem"
    SNAIL = "snail"
    ANGLER = "angler"
    JELLY = "jelly"
    HOUND = "hound"
    DIVER = "diver"
    EEL = "eel"
    STATUE = "statue"
    WITCH = "witch"
    OX = "ox"
    CANDLE = "candle"
    SERPENT = "serpent"
    WAVE = "wave"


def tidy_marks(typed: str) -> str:
    marks = re.sub("[\u2010-\u2015]", "-", "".join(typed.upper().split())).replace(",", "")
    if not re.fullmatch("(X|V(-V)*)+", marks) or len(marks.replace("-", "")) != RANKS:
        raise ValueError("write four marks, front first, each V or X, with - between linked Vs: V-VXX")
    if "V" not in marks:
        raise ValueError("at least one of the four marks must be a V")
    return marks


def groups_in(marks: str) -> tuple[tuple[int, ...], ...]:
    """The ranks that are hit together: "V-VXV" is (1, 2) and (4,)."""
    groups, rank = [], 1
    for run in re.findall("X|V(?:-V)*", marks):
        width = len(run.replace("-", ""))
        if run != "X":
            groups.append(tuple(range(rank, rank + width)))
        rank += width
    return tuple(groups)
