"""Moving on a real board, where spaces and pits are the players' word, and buying points with fatigue."""

from collections.abc import Iterator

from gamenight.engine import Offer, Play, Reason, _, ngettext, number, pgettext
from gamenight.games.descent.pack.overlord_cards import Timing
from gamenight.games.descent.rules.combat import wounds
from gamenight.games.descent.rules.components import fatigue
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.map import reach
from gamenight.games.descent.rules.movement import movement_points, pits
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.orders import aim
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import State


class Move(MovementAction):
    verb = "move"
    cost = 1
    moment = Timing.SPACE
    spaces: int

    def points(self) -> int:
        return self.spaces

    def apply(self, state: State, play: Play) -> None:
        """The Overlord's offers rest on the hero's order and attacks, and on what may be played now."""
        hero, window = state.hero(self.hero), state.window
        may_lose_order_or_attack = hero.order or (state.turn and state.turn.is_either)
        super().apply(state, play)
        is_same_chance_for_cards = window and window == state.window and not window.played
        if is_same_chance_for_cards and not may_lose_order_or_attack:
            play.concerns_only(hero.seat)

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        play.log(
            ngettext(
                "{figure} moves {count} space",
                "{figure} moves {count} spaces",
                self.spaces,
                figure=state.name(hero),
            )
        )
        aim.disturb(state, play, hero)


class BuyPoint(MovementAction):
    verb = "spend_fatigue"

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        turn.bought += 1
        play.log(_("{hero} buys a movement point", hero=state.name(hero)))
        wounds.change_fatigue(state, play, hero, -1)


class FallIn(MovementAction):
    verb = "fall_in_pit"

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        pits.fall_in(state, play, hero)


class ClimbOut(MovementAction):
    verb = "climb_out"
    cost = reach.CLIMB

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        hero.in_pit = False
        play.log(_("{hero} climbs out of the pit", hero=state.name(hero)))


def offers(state: State, hero: Hero, turn: Turn) -> Iterator[Offer]:
    spaces = number("spaces", _("Spaces"), 1, max(1, turn.points), 1)
    in_pit = Reason("in_a_pit", _("Climb out of the pit first.")) if hero.in_pit else None
    yield movement_points.offer(state, hero, Move, pgettext("verb", "Move"), [spaces], in_pit)
    if hero.in_pit:
        yield movement_points.offer(state, hero, ClimbOut, _("Climb out of the pit"))


def point_for_fatigue(state: State, hero: Hero) -> Offer:
    held = movement_points.why_held(state, hero)
    return fatigue.costing_one(
        state, hero, movement_points.offer(state, hero, BuyPoint, _("1 fatigue: +1 move"), but=held)
    )
