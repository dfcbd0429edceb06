"""The strip above a phone's map, and the pages that open over that map."""

from typing import NamedTuple

from gamenight.games.descent.rules.components.figures import Order
from gamenight.games.descent.views.figure_views import HeroView, TokenCount
from gamenight.games.descent.views.screens.parts import Portrait

MAP = "map"


class Vitals(NamedTuple):
    hero: Portrait
    wounds: int
    max_wounds: int
    fatigue: int
    max_fatigue: int
    armor: int
    order: Order | None
    tokens: tuple[TokenCount, ...]
    whereabouts: str

    @classmethod
    def of(cls, hero: HeroView) -> "Vitals":
        return cls(
            hero=Portrait.of(hero),
            wounds=hero.wounds,
            max_wounds=hero.max_wounds,
            fatigue=hero.fatigue,
            max_fatigue=hero.max_fatigue,
            armor=hero.armor,
            order=hero.order,
            tokens=tuple(held for held in hero.tokens if held.amount),
            whereabouts=hero.whereabouts,
        )


class Page(NamedTuple):
    id: str
    icon: str
    label: str


class Call(NamedTuple):
    """The page that comes to the front, or the map. It does so once for each occasion."""

    page: str
    occasion: str = ""


class Switch(NamedTuple):
    """The button that opens a phone's first page, and closes any."""

    page: Page
    call: Call
    way_back: Page
    """What the button shows while a page is open."""
    playable: int = 0
    """Of the Overlord's cards."""
