"""In town a hero can go shopping for 3 movement points. Under the summary, points also buy healing."""

from collections.abc import Iterator

from gamenight.engine import Offer, Play, Reason, _, pgettext
from gamenight.games.descent.rules.combat import wound_tokens
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import State


class GoShopping(MovementAction):
    """It lasts until the hero's next turn."""

    verb = "go_shopping"
    cost = 3

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        hero.shopping = True
        play.log(_("{hero} goes shopping, while the others play on", hero=state.name(hero)))


class BeHealed(MovementAction):
    verb = "heal_in_town"
    cost = 1

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        rate = state.pack.numbers["town-heal"]
        play.log(
            rate.caveated(
                _("{hero} is tended in town, which heals {wounds}", hero=state.name(hero), wounds=rate.value)
            )
        )
        wound_tokens.heal(state, play, hero, rate.value)


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    if not hero.shopping:
        yield movement_points.offer(state, hero, GoShopping, pgettext("verb", "Shop"))
    if state.rules.town_heals:
        yield movement_points.offer(state, hero, BeHealed, _("Be healed"), but=_why_not_heal(state, hero))


def _why_not_heal(state: State, hero: Hero) -> Reason | None:
    if not state.pack.number("town-heal"):
        return Reason("town_heals_nothing", _("By this table's box, town heals nothing."))
    if wound_tokens.is_unhurt(state, hero):
        return Reason("nothing_to_restore", _("{hero} has no wound to heal.", hero=state.name(hero)))
    return None
