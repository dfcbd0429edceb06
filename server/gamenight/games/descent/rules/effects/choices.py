"""The optional effects that ask something: which hero, order, action or figure."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from gamenight.engine import Choice, Field, Play, _, one
from gamenight.games.descent.pack.effects import Clause, Gain
from gamenight.games.descent.rules.abilities import aura
from gamenight.games.descent.rules.abilities.knockback import Push, Shove
from gamenight.games.descent.rules.components.figures import Hero, Monster, Order
from gamenight.games.descent.rules.effects import gains, moments
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.movement import glyphs
from gamenight.games.descent.rules.orders import placing_orders
from gamenight.games.descent.rules.turns import actions
from gamenight.games.descent.rules.turns.allowances import HeroAction
from gamenight.games.descent.state import State

Answers = Mapping[str, str]


class Question(NamedTuple):
    fields: Callable[[State, Hero, Clause], list[Field]]
    """If one has no choices, there is nothing to use the card on."""
    apply: Callable[[State, Play, Hero, Clause, Answers], None]


def _whom_to_restore(state: State, hero: Hero, clause: Clause) -> list[Field]:
    reached = gains.heroes_reached(state, hero, clause)
    needy = [each for each in reached if gains.would_restore(state, each, clause)]
    return [one("target", _("Hero"), state.choices(needy))]


def _restore_one(state: State, play: Play, hero: Hero, clause: Clause, answers: Answers) -> None:
    gains.restore(state, play, state.hero(answers["target"]), clause)


def _another_order(state: State, hero: Hero, clause: Clause) -> list[Field]:
    others = [Choice(order, order.label) for order in Order if hero.order and order is not hero.order]
    return [one("order", _("Order"), others)]


def _swap_order(state: State, play: Play, hero: Hero, clause: Clause, answers: Answers) -> None:
    placing_orders.place(state, play, hero, Order(answers["order"]))


def _order_for_another(state: State, hero: Hero, clause: Clause) -> list[Field]:
    turn, others = state.turn_of(hero), state.choices(each for each in state.party if each is not hero)
    orders = placing_orders.open_to(turn) if turn else []
    return [one("target", _("Hero"), others), one("order", _("Order"), orders)]


def _give_order(state: State, play: Play, hero: Hero, clause: Clause, answers: Answers) -> None:
    placing_orders.place(state, play, state.hero(answers["target"]), Order(answers["order"]))
    placing_orders.use_up(state, play, hero)


def _another_action(state: State, hero: Hero, clause: Clause) -> list[Field]:
    others = [
        Choice(turn.action, turn.action.label, actions.in_words(turn))
        for turn in actions.changes_open_to(state, hero)
    ]
    return [one("action", _("Action"), others)]


def _change_action(state: State, play: Play, hero: Hero, clause: Clause, answers: Answers) -> None:
    action = HeroAction(answers["action"])
    state.turn = next(turn for turn in actions.changes_open_to(state, hero) if turn.action is action)
    play.log(_("The action of {hero} is now {action}", hero=state.name(hero), action=action.label))
    moments.of_an_action(state, play, hero, action)


class Shift(Push):
    def apply(self, state: State, play: Play) -> None:
        board, figure, to = Board(state), state.figure(self.figure), Stand.read(self.to)
        aura.step_onto(board, play, figure, to)
        super().apply(state, play)
        if isinstance(figure, Hero):
            glyphs.step_onto(board, play, figure, to)


class Shifting(Shove):
    """Telekinesis: one step that the figure could have taken itself, with all that such a step does."""

    def command(self) -> type[Push]:
        return Shift

    def options(self, board: Board, figure: Hero | Monster, at: Stand) -> list[Stand]:
        unfit = board.occupied_by_others(figure) | board.ground.blocking | board.barred(figure)
        return [to for to in board.ground.steps(at) if unfit.isdisjoint(to.spaces)]


def _figure_to_shift(state: State, hero: Hero, clause: Clause) -> list[Field]:
    """On a real board the players move it, so the app only takes the price."""
    if not state.dungeon:
        return []
    board, shifting = Board(state), Shifting(figure="", seat=hero.seat)
    seen = [
        Choice(figure.id, state.name(figure), data=at)
        for figure, at in board.figures
        if hero.at and figure is not hero and board.distance(hero, at) and shifting.options(board, figure, at)
    ]
    return [one("target", _("Figure"), seen)]


def _shift(state: State, play: Play, hero: Hero, clause: Clause, answers: Answers) -> None:
    if state.dungeon:
        hero.last_attack = None
        play.then(Shifting(figure=answers["target"], seat=hero.seat))


_QUESTIONS = {
    Gain.OR_A_NEIGHBOUR: Question(_whom_to_restore, _restore_one),
    Gain.SWAP_ORDER: Question(_another_order, _swap_order),
    Gain.GIVE_ORDER: Question(_order_for_another, _give_order),
    Gain.CHANGE_ACTION: Question(_another_action, _change_action),
    Gain.SHIFT: Question(_figure_to_shift, _shift),
}


def question_of(clause: Clause) -> Question | None:
    return next((_QUESTIONS[gain] for gain, _amount in clause.gains if gain in _QUESTIONS), None)
