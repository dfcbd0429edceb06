"""Dark Ride: the Souls that are saved for the Bell, and then Charon on the river."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gamenight.engine import OfferReport, Offers, _, ngettext, pgettext
from gamenight.games.massive_darkness.rules.quests.dark_ride.quest import RiverPanel, RiverZone
from gamenight.games.massive_darkness.rules.quests.dark_ride.souls import SOULS_FOR_THE_BELL, SoulPool
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.figures import HeroView
from gamenight.games.massive_darkness.views.regions.boss_quests.tally import Tally
from gamenight.games.massive_darkness.views.regions.pieces import Badge, Chip

_ZONES_WITH_AN_ICON = ("charon", "soul")


def _adjusting(pool: SoulPool, offers: Offers) -> OfferReport | None:
    return next((offer for offer in offers.only("adjust_souls") if offer.data is pool), None)


@dataclass(frozen=True)
class SavedSouls:
    layout: ClassVar[str] = "saved_souls"
    saved: int
    offers: Offers

    @property
    def chip(self) -> Chip:
        return Chip("soul", pgettext("Souls", "Saved"), self.saved, _adjusting(SoulPool.SAVED, self.offers))

    @property
    def tally(self) -> Tally:
        return Tally("soul", _("Saved Souls"), self.saved, SOULS_FOR_THE_BELL)

    @property
    def toward_the_boss(self) -> Offers:
        return self.offers.only(*verbs.TOWARD_THE_BOSS) if self.saved >= SOULS_FOR_THE_BELL else Offers()


class RiverCell(NamedTuple):
    look: RiverZone
    has_icon: bool


class Rider(NamedTuple):
    hero: HeroView
    leave: OfferReport | None


@dataclass(frozen=True)
class SoulRiver:
    layout: ClassVar[str] = "soul_river"
    panel: RiverPanel
    party: tuple[HeroView, ...]
    offers: Offers
    correctable: bool

    @property
    def zones(self) -> list[RiverCell]:
        return [RiverCell(look, look in _ZONES_WITH_AN_ICON) for look in self.panel.strip]

    @property
    def description(self) -> str:
        return ngettext(
            "Charon is {count} Zone from River End",
            "Charon is {count} Zones from River End",
            self.panel.zones_left,
        )

    @property
    def losing_row(self) -> int:
        """Landing on River End itself is safe."""
        return self.panel.zones_left + 1

    @property
    def next_row_loses(self) -> bool:
        return self.panel.row is not None and self.panel.row >= self.losing_row

    @property
    def badge(self) -> Badge:
        return Badge.of("rivers", self.panel.river, self.correctable)

    @property
    def row(self) -> OfferReport | None:
        """By the number on the Boss track. The other Rows are in Charon's dialog."""
        return next((offer for offer in self.offers.only("row") if offer.data == self.panel.row), None)

    @property
    def strip_soul(self) -> OfferReport | None:
        return self.offers.get("strip_soul")

    @property
    def adjust_shields(self) -> OfferReport | None:
        return _adjusting(SoulPool.SHIELDS, self.offers)

    @property
    def chips(self) -> list[Chip]:
        """In the place of the buttons, on a screen that has none."""
        carried, shields = self.panel.carried, self.panel.shields
        chips = [Chip("soul", ngettext("Soul carried", "Souls carried", carried), carried)]
        if shields is not None:
            chips.append(Chip("shield", ngettext("Shield", "Shields", shields), shields))
        return chips

    @property
    def riders(self) -> list[Rider]:
        riding = [hero for hero in self.party if hero.id in self.panel.riders]
        return [Rider(hero, self.offers.get("leave_ride", hero.id)) for hero in riding]


@dataclass(frozen=True)
class CharonDialog:
    offers: Offers

    @property
    def rows(self) -> Offers:
        return self.offers.only("row")

    @property
    def death_rides(self) -> Offers:
        return self.offers.only("death_ride")

    @property
    def soul_pools(self) -> Offers:
        return self.offers.only("adjust_souls")
