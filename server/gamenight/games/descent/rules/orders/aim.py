"""Aim improves one attack, and is then spent. The Overlord's Aim card does the same for a monster.

Summary: +1 range and +1 damage. The order lasts until it is used.
Rulebook: any dice may be re-rolled. The order is lost by moving, re-equipping or a wound.
"""

from gamenight.engine import Play, _
from gamenight.games.descent.rules.combat import weapons
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.components.figures import Hero, Order
from gamenight.games.descent.state import State


def improve(state: State, attack: Attack) -> None:
    attack.carded = True
    if state.rules.aim_rerolls:
        attack.aimed = True
    else:
        weapons.add_bonus(attack, _("Aimed"), range=1, damage=1)


def use(state: State, hero: Hero, attack: Attack) -> None:
    hero.order = None
    improve(state, attack)


def take_card(state: State, attack: Attack, by_hand: bool) -> None:
    """The Overlord's one card for a monster's attack: Aim, or one that the players apply."""
    attack.carded = True
    if not by_hand:
        improve(state, attack)


def is_lost_by_a_wound(state: State, hero: Hero) -> bool:
    return hero.order is Order.AIM and state.rules.aim_rerolls


def disturb(state: State, play: Play, hero: Hero) -> None:
    """The hero moves, or changes gear."""
    if hero.order is Order.AIM and state.rules.aim_rerolls:
        hero.order = None
        play.log(_("{hero} loses the Aim order", hero=state.name(hero)))
