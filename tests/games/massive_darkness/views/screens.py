"""The presenter's screens for a game that is played on the referee."""

from gamenight.engine import HOST, Offers, SeatReport
from gamenight.engine.presenting import Control
from tests.support.quest import GAME

PRESENTER = GAME.presenter


def seats_of(game):
    return [SeatReport(seat, name, None, Control.PHONE) for seat, name in game.names.items() if seat != HOST]


def offers_of(game, seat):
    return Offers.of(game.referee.offers(seat)).only(*PRESENTER.drawn)


def phone(game, seat=1):
    return PRESENTER.phone(game.view(seat), offers_of(game, seat), seats_of(game))


def dashboard(game, without_phones=()):
    offers = offers_of(game, HOST)
    for seat in without_phones:
        offers = offers.plus(Offers.of(game.referee.offers(seat), acting_for=seat).only("flow"))
    return PRESENTER.dashboard(game.view(), offers, seats_of(game))


def tv(game):
    return PRESENTER.tv(game.view(), seats_of(game))
