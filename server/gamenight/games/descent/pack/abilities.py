"""The abilities of weapons and monsters, written as in “Pierce 2, Burn”."""

import re
from functools import lru_cache

from gamenight.engine import listed

RANKED = ("Blast", "Damage", "Fear", "Pierce", "Range", "Sorcery")
ABILITIES = (
    *RANKED,
    *("Aura", "Breath", "Burn", "Command", "Fly", "Grapple", "Knockback", "Poison", "Quick Shot", "Reach"),
    *("Stun", "Sweep", "Undying", "Web"),
)


def written(ability: str, rank: int) -> str:
    return f"{ability} {'+' * (ability in ('Damage', 'Range'))}{rank}" if ability in RANKED else ability


@lru_cache(maxsize=256)
def ranks_in(typed: str) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for part in listed(typed):
        found = re.fullmatch(r"([a-z ]+?)\s*\+?([1-9])?", part.lower())
        if not found or (name := found[1].title()) not in ABILITIES:
            raise ValueError(f"“{part}” is not one of {', '.join(sorted(ABILITIES))}")
        ranks[name] = min(9, ranks.get(name, 0) + int(found[2] or 1))
    return ranks
