"""The armor that an attack meets."""

from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.effects import DEFENCES, Gain
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.effects import familiars
from gamenight.games.descent.state import State


def against(state: State, target: Hero | Monster, trait: Trait | None) -> int:
    """Before Pierce. The trait is None where nobody knows what hit it."""
    if isinstance(target, Monster):
        armor = state.armor(target)
        return max(0, armor - 1) if familiars.distracts(state, target) else armor
    if trait is None or target.monkey:
        return state.armor(target)
    return state.armor(target) + state.gain(target, Gain.ARMOR, DEFENCES[trait])
