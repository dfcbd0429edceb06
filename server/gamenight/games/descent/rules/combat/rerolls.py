"""Who may have an attack's dice re-rolled. It happens once for each attack, and Aim and Dodge cancel out."""

from typing import NamedTuple

from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.faces import POWER
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.rules.combat import sequence
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.components.figures import Hero, Monster, Order
from gamenight.games.descent.rules.orders import dodge
from gamenight.games.descent.state import State

_LESSER_DICE = ("green", "yellow", POWER)


class RerollRight(NamedTuple):
    seat: int
    places: list[int]
    """Of the dice that may be chosen."""
    most: int


def reroller(state: State, attack: Attack) -> RerollRight | None:
    if attack.rerolled:
        return None
    heroes = [target for target in sequence.targets_of(state, attack) if isinstance(target, Hero)]
    dodgers = [hero.seat for hero in heroes if dodge.forces_a_reroll(state, hero)]
    if attack.dodged:
        dodgers.append(state.overlord.seat)
    every = list(range(len(attack.faces)))
    if attack.aimed and dodgers:
        return None
    if attack.aimed:
        return RerollRight(attack.seat, every, len(every))
    if dodgers:
        return RerollRight(dodgers[0], every, len(every))
    return _by_a_heros_ability(state, attack, heroes)


def _by_a_heros_ability(state: State, attack: Attack, targets: list[Hero]) -> RerollRight | None:
    """One green, yellow or power die."""
    places = [place for place in range(len(attack.faces)) if attack.dice[place] in _LESSER_DICE]
    if not places or attack.carded or faces.total(attack.faces).misses:
        return None
    for hero in targets:
        if state.sheet(hero).has(HeroAbility.DEFENCE_REROLL) and hero.order is not Order.DODGE:
            return RerollRight(hero.seat, places, 1)
    attacker = state.find(attack.attacker)
    if isinstance(attacker, Hero) and state.sheet(attacker).has(HeroAbility.ATTACK_REROLL):
        return RerollRight(attack.seat, places, 1)
    return None


def figure_behind(state: State, attack: Attack, seat: int) -> Hero | Monster:
    """The attacker, or the target whose Dodge or ability gives this seat its right."""
    if seat == attack.seat:
        return state.figure(attack.attacker)
    targets = [target for target in sequence.targets_of(state, attack) if state.seat_of(target) == seat]
    dodging = [hero for hero in targets if isinstance(hero, Hero) and hero.order is Order.DODGE]
    return next(iter([*dodging, *targets]), state.figure(attack.attacker))
