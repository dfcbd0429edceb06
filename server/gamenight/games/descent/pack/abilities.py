"""The abilities of weapons and monsters, written as in “Pierce 2, Burn”."""

import re
from enum import StrEnum
from functools import lru_cache

from gamenight.engine import _, joined, listed, pgettext


class Ability(StrEnum):
    """Each value is how a pack writes it."""

    BLAST = "Blast"
    DAMAGE = "Damage"
    FEAR = "Fear"
    PIERCE = "Pierce"
    RANGE = "Range"
    SORCERY = "Sorcery"
    AURA = "Aura"
    BREATH = "Breath"
    BURN = "Burn"
    COMMAND = "Command"
    FLY = "Fly"
    GRAPPLE = "Grapple"
    KNOCKBACK = "Knockback"
    POISON = "Poison"
    QUICK_SHOT = "Quick Shot"
    REACH = "Reach"
    STUN = "Stun"
    SWEEP = "Sweep"
    UNDYING = "Undying"
    WEB = "Web"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Ability.BLAST: pgettext("ability", "Blast"),
    Ability.DAMAGE: pgettext("ability", "Damage"),
    Ability.FEAR: pgettext("ability", "Fear"),
    Ability.PIERCE: pgettext("ability", "Pierce"),
    Ability.RANGE: pgettext("ability", "Range"),
    Ability.SORCERY: pgettext("ability", "Sorcery"),
    Ability.AURA: pgettext("ability", "Aura"),
    Ability.BREATH: pgettext("ability", "Breath"),
    Ability.BURN: pgettext("ability", "Burn"),
    Ability.COMMAND: pgettext("ability", "Command"),
    Ability.FLY: pgettext("ability", "Fly"),
    Ability.GRAPPLE: pgettext("ability", "Grapple"),
    Ability.KNOCKBACK: pgettext("ability", "Knockback"),
    Ability.POISON: pgettext("ability", "Poison"),
    Ability.QUICK_SHOT: pgettext("ability", "Quick Shot"),
    Ability.REACH: pgettext("ability", "Reach"),
    Ability.STUN: pgettext("ability", "Stun"),
    Ability.SWEEP: pgettext("ability", "Sweep"),
    Ability.UNDYING: pgettext("ability", "Undying"),
    Ability.WEB: pgettext("ability", "Web"),
}

ABILITIES = tuple(Ability)
RANKED = (Ability.BLAST, Ability.DAMAGE, Ability.FEAR, Ability.PIERCE, Ability.RANGE, Ability.SORCERY)
_SIGNED = (Ability.DAMAGE, Ability.RANGE)


def _with_rank(name: str, ability: str, rank: int) -> str:
    if ability not in RANKED:
        return name
    return joined([name, f"+{rank}" if ability in _SIGNED else rank], " ")


def written(ability: str, rank: int) -> str:
    """As a pack stores it."""
    return str(_with_rank(ability, ability, rank))


@lru_cache(maxsize=256)
def in_words(typed: str) -> str:
    return joined(_with_rank(ability.label, ability, rank) for ability, rank in ranks_in(typed).items())


@lru_cache(maxsize=256)
def ranks_in(typed: str) -> dict[Ability, int]:
    ranks: dict[Ability, int] = {}
    for part in listed(typed):
        found = re.fullmatch(r"([a-z ]+?)\s*\+?([1-9])?", part.lower())
        if not found or found[1].title() not in ABILITIES:
            known = joined(sorted(ABILITIES))
            raise ValueError(_("“{typed}” is not one of {abilities}", typed=part, abilities=known))
        ability = Ability(found[1].title())
        ranks[ability] = min(9, ranks.get(ability, 0) + int(found[2] or 1))
    return ranks


def tidied(typed: str) -> str:
    """A list as a pack stores it."""
    return ", ".join(written(ability, rank) for ability, rank in ranks_in(typed).items())
