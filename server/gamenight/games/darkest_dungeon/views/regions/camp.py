"""Between dungeons: the party, the shop, and what the party has in store."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from gamenight.engine import OfferReport, Offers, SeatReport, _, joined, ngettext, pgettext
from gamenight.games.darkest_dungeon.pack.entries import LEVELS
from gamenight.games.darkest_dungeon.views.card_view import CardView
from gamenight.games.darkest_dungeon.views.regions.cards import (
    Gallery,
    UnitButtons,
    Ware,
    difficulty_label,
    only_stand_ins,
    player_of,
    title_of,
)
from gamenight.games.darkest_dungeon.views.table_view import HeldItem, Reserve, View
from gamenight.games.darkest_dungeon.views.unit_view import UnitView

_MOST_RESERVES_NAMED = 20


@dataclass(frozen=True)
class CampHeading:
    level: int
    coins: int
    party_is_stand_ins: bool
    shop_is_stand_ins: bool
    difficulty: str = ""

    @classmethod
    def of(cls, view: View) -> Self:
        coins, characters = sum(hero.coins for hero in view.party), (hero.card for hero in view.party)
        difficulty = difficulty_label(view.delve.difficulty)
        return cls(view.delve.level, coins, only_stand_ins(characters), only_stand_ins(view.shop), difficulty)

    @property
    def stand_ins(self) -> str:
        if self.party_is_stand_ins and self.shop_is_stand_ins:
            return _("The party and the shop are Game Night's own stand-ins.")
        if self.party_is_stand_ins:
            return _("The party's cards are Game Night's own stand-ins.")
        return _("The shop's cards are Game Night's own stand-ins.") if self.shop_is_stand_ins else ""

    @property
    def progress(self) -> str:
        return _("level {level} of {levels}", level=self.level, levels=LEVELS)


class KitAbility(NamedTuple):
    name: str
    is_out_of_rank: bool


@dataclass(frozen=True)
class Member:
    hero: UnitView
    rank: int
    player: str
    move_forward: OfferReport | None
    can_tap: bool
    has_badge: bool = False

    @property
    def summary(self) -> str:
        hero = self.hero
        numbers = _(
            "HP {hp} · Speed {speed} · Dodge {dodge}", hp=hero.max_hp, speed=hero.speed, dodge=len(hero.dodge)
        )
        return joined([self.player, numbers], " · ") if self.player else numbers

    @property
    def abilities(self) -> list[KitAbility]:
        return [
            KitAbility(each.card.name, self.rank not in each.attacker) for each in self.hero.usable_abilities
        ]

    @property
    def rank_ahead(self) -> str:
        return str(self.rank - 1)


@dataclass(frozen=True)
class Party:
    heroes: tuple[UnitView, ...]
    seats: tuple[SeatReport, ...]
    you: int | None
    offers: Offers
    can_tap: bool

    @property
    def members(self) -> Iterator[Member]:
        has_badges = not only_stand_ins(hero.card for hero in self.heroes)
        for rank, hero in enumerate(self.heroes, 1):
            move_forward = self.offers.get("take_rank", hero.id) if rank > 1 else None
            player = player_of(hero, self.seats, self.you)
            yield Member(hero, rank, player, move_forward, self.can_tap, has_badges)


@dataclass(frozen=True)
class Shop:
    cards: tuple[CardView, ...]
    heroes: tuple[UnitView, ...]
    you: int | None
    offers: Offers
    can_tap: bool = True

    @cached_property
    def has_badges(self) -> bool:
        return not only_stand_ins(self.cards)

    @cached_property
    def buyer(self) -> str:
        """Items go into one bag, so the viewer's richest character buys them."""
        own = [hero for hero in self.heroes if hero.seat == self.you]
        return str(max(own or self.heroes, key=lambda hero: hero.coins).id)

    @property
    def wares(self) -> Iterator[Ware]:
        for card in self.cards:
            buy = self.offers.get("buy", card.key)
            if buy and card.kind == "equipment" and not buy.blocked:
                yield Ware(card, card.name, buttons=UnitButtons.of(buy, self.heroes))
            else:
                yield Ware(card, card.name, offer=buy)


@dataclass(frozen=True)
class Stores:
    bag: tuple[HeldItem, ...]
    spare_gear: tuple[CardView, ...]
    heroes: tuple[UnitView, ...]
    reserves: tuple[Reserve, ...]
    more_reserves: int
    dead: tuple[CardView, ...]
    offers: Offers
    has_badges: bool = True

    @classmethod
    def of(cls, view: View, offers: Offers) -> Self:
        own = offers.only("wear", "stock", "add_card")
        has_badges = not (view.shop and only_stand_ins([*view.shop, *view.spare_gear]))
        return cls(
            view.bag,
            view.spare_gear,
            view.party,
            view.reserves,
            view.more_reserves,
            view.dead,
            own,
            has_badges,
        )

    @cached_property
    def spares(self) -> list[Ware]:
        return [
            Ware(card, card.name, buttons=UnitButtons.of(wear, self.heroes))
            if (wear := self.offers.get("wear", card.key))
            else Ware(card, card.name)
            for card in self.spare_gear
        ]

    @property
    def bag_names(self) -> str:
        return joined(map(title_of, self.bag))

    @property
    def photographed(self) -> list[CardView]:
        """What the bag holds."""
        return [held.card for held in self.bag if held.card.photo]

    @property
    def gallery(self) -> Gallery | None:
        return Gallery.of(self.offers.get("stock"))

    @property
    def reserve_names(self) -> str:
        if not self.reserves:
            return pgettext("reserves", "none")
        names = joined([reserve.card.name for reserve in self.reserves[:_MOST_RESERVES_NAMED]])
        if unnamed := len(self.reserves[_MOST_RESERVES_NAMED:]) + self.more_reserves:
            return ngettext("{names} and {count} more", "{names} and {count} more", unnamed, names=names)
        return names

    @property
    def dead_names(self) -> str:
        return joined([card.name for card in self.dead])

    @property
    def can_stock(self) -> bool:
        return self.offers.get("stock") is not None

    @property
    def can_add_cards(self) -> bool:
        return self.offers.get("add_card") is not None
