"""Decides what each screen shows. `screens.html` lays it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType

from dice_race.rules.charms.spending import Spend
from dice_race.views.view import RaceView
from gamenight.engine import OfferReport, Offers, Presenter, SeatReport, _


@dataclass(frozen=True)
class Lane:
    player: str
    steps: int
    goal: int


@dataclass(frozen=True)
class Screen:
    lanes: tuple[Lane, ...]
    spend: OfferReport | None = None
    """It gets a button for each of its choices."""


class RacePresenter(Presenter[RaceView]):
    drawn = (Spend.verb,)
    notes = MappingProxyType({"roll": "emblem", "draw": "charm"})

    def headline(self, view: RaceView, seats: Sequence[SeatReport]) -> str:
        for seat in seats:
            if seat.seat == view.winner:
                return _("{player} wins", player=seat.name)
        return _("The race is on")

    def phone(self, view: RaceView, offers: Offers, seats: Sequence[SeatReport]) -> Screen:
        return Screen(_lanes(view, seats), offers.get(Spend.verb))

    def dashboard(self, view: RaceView, offers: Offers, seats: Sequence[SeatReport]) -> Screen:
        return Screen(_lanes(view, seats))

    def tv(self, view: RaceView, seats: Sequence[SeatReport]) -> Screen:
        return Screen(_lanes(view, seats))


def _lanes(view: RaceView, seats: Sequence[SeatReport]) -> tuple[Lane, ...]:
    return tuple(Lane(seat.name, view.steps[seat.seat], view.goal) for seat in seats)
