"""Guard interrupts the Overlord's turn for one attack, and is then spent.

Summary: it interrupts only an enemy's movement, and the range is halved. The order lasts until it is used.
Rulebook: it is a full attack at any moment, even before the roll of a monster's declared attack. The order is
lost by a wound, or when the hero's next turn starts.

`guard_attack` makes the offers that follow from this.
"""

from gamenight.engine import Reason, _
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.components.figures import Hero, Order
from gamenight.games.descent.state import Phase, State


def is_ready(state: State, hero: Hero) -> bool:
    return hero.order is Order.GUARD and state.phase is Phase.OVERLORD


def is_too_late(state: State) -> bool:
    """Nothing interrupts dice that have been rolled, or another Guard."""
    return state.attack is not None and (bool(state.attack.faces) or state.attack.guard)


def why_not_now(state: State) -> Reason | None:
    if state.attack and not state.rules.guard_is_a_full_attack:
        return Reason("guard_needs_a_move", _("Guard interrupts movement, not an attack."))
    return None


def strikes_between_moves(state: State) -> bool:
    """Without a map the app cannot tell when a monster is moving, so it takes the players' word."""
    if state.dungeon is None:
        return True
    return state.rules.guard_is_a_full_attack and state.dungeon.walk is None


def limit_range(state: State, attack: Attack) -> None:
    """To halve the rolled range, rounding down, is to double the range that is needed. Melee needs none."""
    if attack.strike.needs and not state.rules.guard_is_a_full_attack:
        attack.strike = attack.strike._replace(needs=2 * attack.strike.needs)
        attack.bonuses.append(_("Guard: the range is halved"))


def spend(hero: Hero) -> None:
    hero.order = None


def is_lost_by_a_wound(state: State, hero: Hero) -> bool:
    return hero.order is Order.GUARD and state.rules.guard_is_a_full_attack


def start_turn(state: State, hero: Hero) -> None:
    if hero.order is Order.GUARD and state.rules.guard_is_a_full_attack:
        hero.order = None
