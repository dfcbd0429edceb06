"""The heroes' cards, with their counters."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import NO_OFFERS, EntryKey, OfferReport, Offers, SeatReport, Subject, _, name_of
from gamenight.games.descent.rules.components.counters import about_relocating
from gamenight.games.descent.rules.components.figures import Token
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.screens import verbs
from gamenight.games.descent.views.screens.parts import form, forms


class TokenChip(NamedTuple):
    token: Token
    amount: int
    adjust: OfferReport | None


@dataclass(frozen=True, slots=True)
class HeroCard:
    """With offers it is a control, and without them it is only read."""

    hero: HeroView
    offers: Offers
    may_be_hit: bool = False
    player: str = ""
    """Empty on that player's own phone."""
    opens_kit: bool = False
    come_or_go: OfferReport | None = None

    @classmethod
    def of(
        cls, hero: HeroView, offers: Offers, may_be_hit: bool, player: str = "", opens_kit: bool = False
    ) -> "HeroCard":
        if not offers:
            return cls(hero, offers, may_be_hit, player, opens_kit)
        ways = offers.only(*verbs.COMING_AND_GOING).on(hero.id)
        counters = offers.only("adjust").on(hero.id)
        return cls(hero, counters, may_be_hit, player, opens_kit, ways[0] if ways else None)

    @property
    def is_away(self) -> bool:
        return not self.hero.presence.is_in_party

    @property
    def can_be_hit(self) -> bool:
        return self.may_be_hit and not self.hero.in_town

    @property
    def status(self) -> str:
        if self.is_away:
            return self.hero.whereabouts
        if self.hero.active:
            return _("Acting")
        return _("✓ Has acted") if self.hero.acted else _("Yet to act")

    @property
    def states(self) -> tuple[str, ...]:
        """Without the first, where `status` has said it."""
        return self.hero.states[1:] if self.is_away else self.hero.states

    @property
    def explains_order(self) -> bool:
        return bool(self.hero.order and self.offers and not self.player)

    @property
    def wounds(self) -> OfferReport | None:
        return self._adjust("wounds")

    @property
    def fatigue(self) -> OfferReport | None:
        return self._adjust("fatigue")

    @property
    def tokens(self) -> list[TokenChip]:
        return [TokenChip(token, amount, self._adjust(token)) for token, amount in self.hero.tokens if amount]

    @property
    def coins_form(self) -> str:
        return form("adjust", Subject(self.hero.id, "coins"))

    @property
    def details_form(self) -> str:
        hero = self.hero
        return forms(
            form("set_order", hero.id),
            *(form("adjust", Subject(hero.id, held.token)) for held in hero.tokens),
            form("relocate", about_relocating(hero.id, hero.in_town)),
            form("correct_entry", EntryKey("heroes", hero.sheet)),
        )

    def _adjust(self, counter: str) -> OfferReport | None:
        return self.offers.get("adjust", Subject(self.hero.id, counter))


def own_cards(heroes: Iterable[HeroView], offers: Offers, may_be_hit: bool) -> tuple[HeroCard, ...]:
    return tuple(HeroCard.of(hero, offers, may_be_hit) for hero in heroes)


def party(
    heroes: Iterable[HeroView],
    seats: Sequence[SeatReport],
    offers: Offers = NO_OFFERS,
    may_be_hit: bool = False,
    opens_kit: bool = True,
) -> tuple[HeroCard, ...]:
    return tuple(
        HeroCard.of(hero, offers, may_be_hit, name_of(hero.seat, seats), opens_kit) for hero in heroes
    )
