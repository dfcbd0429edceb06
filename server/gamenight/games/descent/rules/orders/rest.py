"""Rest gives back all fatigue as the hero's next turn starts, unless a wound cancels it first."""

from gamenight.engine import Play
from gamenight.games.descent.rules.components import fatigue
from gamenight.games.descent.rules.components.figures import Hero, Order
from gamenight.games.descent.state import State


def start_turn(state: State, play: Play, hero: Hero) -> None:
    if hero.order is Order.REST:
        fatigue.change(state, play, hero, state.full_fatigue(hero))
        hero.order = None


def is_lost_by_a_wound(hero: Hero) -> bool:
    return hero.order is Order.REST
