"""Attacks that a card gives beyond those of an action. A hero's next attack is one of them if it can be."""

from gamenight.games.descent.rules.components.figures import ExtraAttack, Hero


def matching(hero: Hero, weapon: str, target: str = "") -> ExtraAttack | None:
    """An empty weapon or target is one that is not known, or not chosen yet."""
    for extra in hero.extra_attacks:
        same_weapon = not (extra.weapon and weapon) or extra.weapon == weapon
        if same_weapon and (not (extra.target and target) or extra.target == target):
            return extra
    return None


def use(hero: Hero, weapon: str, target: str) -> bool:
    """Whether there was one to use."""
    if extra := matching(hero, weapon, target):
        hero.extra_attacks.remove(extra)
    return extra is not None
