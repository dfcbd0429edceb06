"""The platform draws an offer by weight. These weights are so far apart that the most urgent wish wins."""

from collections.abc import Callable, Mapping
from enum import IntEnum, auto
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from gamenight.engine import Offer, Subject
from gamenight.engine.fields import Value
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.table_view import View

T = TypeVar("T")


class Urgency(IntEnum):
    """From the last thing that a bot does in a turn to the first."""

    FINISH = 0
    AFTERWARDS = auto()
    SPARE_POINTS = auto()
    NEXT_FIGURE = auto()
    ATTACK = auto()
    MOVE = auto()
    ON_THE_SPOT = auto()
    BEFOREHAND = auto()
    GEAR = auto()
    FIRST = auto()
    ANSWER = auto()
    BETTER_ANSWER = auto()


class Wish(NamedTuple):
    urgency: Urgency
    values: Mapping[str, Value] = MappingProxyType({})
    merit: float = 0
    """From 0 to 1, among wishes that are as urgent."""

    @property
    def weight(self) -> float:
        return float(10 ** (25 * self.urgency + 18 * min(max(self.merit, 0), 1)))


Judge = Callable[[View, Offer], Wish | None]
"""None for an offer that the bot does not want."""


def always(urgency: Urgency) -> Judge:
    return lambda view, offer: Wish(urgency)


def once_for_a_view(work_out: Callable[[View], T]) -> Callable[[View], T]:
    """A move asks about every offer with the same view, which is too large to hash each time."""
    latest: list[tuple[View, T]] = []

    def remembered(view: View) -> T:
        for known, result in latest[:]:
            if known is view:
                return result
        result = work_out(view)
        latest[:] = [(view, result)]
        return result

    return remembered


def owner_of(offer: Offer) -> str:
    return Subject.of(offer.about).owner


def part_of(offer: Offer) -> str:
    return Subject.of(offer.about).parts[0]


def hero_of(view: View, offer: Offer) -> HeroView:
    owner = owner_of(offer)
    return next(hero for hero in view.heroes if hero.id == owner)
