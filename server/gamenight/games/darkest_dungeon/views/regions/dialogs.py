"""The game's dialogs. They are always on the page, so they open at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from gamenight.engine import Offers
from gamenight.games.darkest_dungeon.views.regions.cards import (
    Gallery,
    UnitButtons,
    Ware,
    only_stand_ins,
    title_of,
)
from gamenight.games.darkest_dungeon.views.regions.units import UNIT_VERBS, UnitDialog
from gamenight.games.darkest_dungeon.views.table_view import HeldItem, Situation, View
from gamenight.games.darkest_dungeon.views.unit_view import UnitView


@dataclass(frozen=True)
class Bag:
    items: tuple[HeldItem, ...]
    offers: Offers
    units: tuple[UnitView, ...]
    can_correct: bool

    @property
    def all_stand_ins(self) -> bool:
        return only_stand_ins(held.card for held in self.items)

    @property
    def wares(self) -> Iterator[Ware]:
        for held in self.items:
            use = self.offers.get("use_item", held.card.key)
            if use and use.fields:
                yield Ware(held.card, title_of(held), buttons=UnitButtons.of(use, self.units))
            else:
                yield Ware(held.card, title_of(held), offer=use)


@dataclass(frozen=True)
class Dialogs:
    view: View
    offers: Offers
    can_correct: bool

    @property
    def in_camp(self) -> bool:
        return self.view.scene is Situation.CAMP

    @property
    def units(self) -> Iterator[UnitDialog]:
        own, entering = self.offers.only(*UNIT_VERBS), self.offers.only("enter_ability")
        for unit in self.view.units:
            yield UnitDialog(unit, own.on(unit.id), entering, self.view.reserves, self.can_correct)

    @property
    def new_cards(self) -> Offers:
        return self.offers.only("add_card")

    @cached_property
    def gallery(self) -> Gallery | None:
        return Gallery.of(next(iter(self.offers.only("enter_card", "stock")), None))

    @property
    def bag(self) -> Bag:
        """It holds the units only while it names them, so that their changes do not redraw it."""
        uses = self.offers.only("use_item")
        return Bag(self.view.bag, uses, self.view.units if uses else (), self.can_correct)
