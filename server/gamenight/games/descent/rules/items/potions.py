"""A hero may drink one equipped potion a turn, for 1 movement point."""

from gamenight.engine import Offer, Play, Reason, _
from gamenight.games.descent.pack.items import Item, Ware
from gamenight.games.descent.rules.combat import wound_tokens
from gamenight.games.descent.rules.components import fatigue
from gamenight.games.descent.rules.components.figures import Held, Hero
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import State


class Drink(MovementAction):
    verb = "drink"
    cost = 1
    held: int

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        potion = state.pack.item(hero.give_up(self.held))
        turn.drank = True
        play.log(_("{hero} drinks {potion}", hero=state.name(hero), potion=potion.name))
        if isinstance(potion, Ware) and potion.heals:
            wound_tokens.heal(state, play, hero, potion.heals)
        if isinstance(potion, Ware) and potion.refreshes:
            fatigue.change(state, play, hero, state.full_fatigue(hero))


def offer(state: State, hero: Hero, turn: Turn, held: Held, name: str) -> Offer:
    if turn.drank:
        blocked = Reason("potion_drunk", _("One potion a turn."))
    elif _does_nothing(state, hero, state.pack.item(held.item)):
        blocked = Reason(
            "nothing_to_restore", _("{hero} has nothing for it to restore.", hero=state.name(hero))
        )
    else:
        blocked = None
    return movement_points.offer(
        state, hero, Drink, _("Drink {potion}", potion=name), but=blocked, held=held.id
    )


def _does_nothing(state: State, hero: Hero, potion: Item) -> bool:
    """What a potion does by its text alone is the players' to judge."""
    if not isinstance(potion, Ware) or potion.text or not (potion.heals or potion.refreshes):
        return False
    heals = potion.heals and not wound_tokens.is_unhurt(state, hero)
    refreshes = potion.refreshes and hero.fatigue < state.full_fatigue(hero)
    return not (heals or refreshes)
