"""A Ready action places one order, which replaces any that the hero had."""

from collections.abc import Iterator

from gamenight.engine import Choice, Kind, Offer, Play, _, one, pgettext
from gamenight.games.descent.rules.components.figures import Hero, Order
from gamenight.games.descent.rules.overlord import reactions
from gamenight.games.descent.rules.turns.allowances import HeroAction, Turn
from gamenight.games.descent.state import HeroCommand, State

_ORDERS = [Choice(order, order.label) for order in Order]
_NO_ORDER = Choice("none", pgettext("order", "None"))


class PlaceOrder(HeroCommand):
    verb = "place_order"
    waits = True
    kind = Kind.TRACK
    order: Order

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        place(state, play, hero, self.order)
        use_up(state, play, hero)


def place(state: State, play: Play, hero: Hero, order: Order) -> None:
    hero.order = order
    play.log(_("{hero} places the {order} order", hero=state.name(hero), order=order.label))


def use_up(state: State, play: Play, hero: Hero) -> None:
    if turn := state.turn_of(hero):
        turn.order, turn.is_fixed = False, True
        if turn.action is HeroAction.STUNNED:
            turn.movement = turn.attacks = 0
        reactions.open_window(state, play, hero, None)


def open_to(turn: Turn) -> list[Choice]:
    if not turn.order:
        return []
    return [choice for choice in _ORDERS if choice.value == Order.GUARD or not turn.only_guard]


class SetOrder(HeroCommand):
    """For whatever changes an order without the app knowing."""

    verb = "set_order"
    kind = Kind.TRACK
    order: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.order = None if self.order == _NO_ORDER.value else Order(self.order)
        order = hero.order.label if hero.order else _NO_ORDER.label
        play.log(_("The order of {hero} is set to {order}", hero=state.name(hero), order=order))


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    if (turn := state.turn_of(hero)) and turn.order and not state.attack:
        field = one("order", _("Order"), open_to(turn))
        yield Offer(PlaceOrder, _("Place an order"), [field], hero.id, {"hero": hero.id})


def corrections(state: State, hero: Hero) -> Iterator[Offer]:
    field = one("order", _("Order"), [*_ORDERS, _NO_ORDER], hero.order or _NO_ORDER.value)
    label = _("Set the order of {hero}", hero=state.name(hero))
    yield Offer(SetOrder, label, [field], hero.id, {"hero": hero.id})
