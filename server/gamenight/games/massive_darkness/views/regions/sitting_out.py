"""The heroes who sit out, and the button with which one does."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import NO_OFFERS, OfferReport, Offers
from gamenight.games.massive_darkness.views.figures import HeroView
from gamenight.games.massive_darkness.views.regions.pieces import Pawn, forms_about, legal


class AbsentHero(NamedTuple):
    hero: Pawn
    rejoin: OfferReport | None
    forms: str
    """For giving it to another seat or removing it, on a screen that can."""


@dataclass(frozen=True)
class SittingOut:
    heroes: tuple[Pawn, ...]
    offers: Offers = NO_OFFERS
    for_host: bool = False

    @classmethod
    def of(cls, heroes: list[HeroView], offers: Offers, for_host: bool = False) -> "SittingOut | None":
        return cls(tuple(map(Pawn.of, heroes)), offers.only("rejoin"), for_host) if heroes else None

    @property
    def rows(self) -> list[AbsentHero]:
        return [
            AbsentHero(
                hero,
                self.offers.get("rejoin", hero.id),
                forms_about(hero.id, "rejoin", "give_hero", "remove_hero") if self.for_host else "",
            )
            for hero in self.heroes
        ]


@dataclass(frozen=True)
class SitOutButton:
    offers: Offers

    @classmethod
    def of(cls, offers: Offers) -> "SitOutButton | None":
        own = legal(offers.only("sit_out"))
        return cls(own) if own else None

    @property
    def only_hero(self) -> OfferReport | None:
        """With several, the button asks which."""
        return self.offers[0] if len(self.offers) == 1 else None

    @property
    def forms(self) -> str:
        return " ".join([forms_about(offer.about, offer.verb) for offer in self.offers])
