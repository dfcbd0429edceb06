"""A hero's gear, its treasures to draw, and the shop."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import OfferReport, Offers, Subject, _, joined, lowered
from gamenight.games.descent.pack.hero_sheets import SkillDeck
from gamenight.games.descent.views.figure_views import HeldView, HeroView, SkillView, WareView
from gamenight.games.descent.views.screens.parts import Pager, form, forms


class TreasureButton(NamedTuple):
    hero: HeroView
    label: str

    @property
    def form(self) -> str:
        hero = self.hero
        return forms(
            form("forgo_treasure", Subject(hero.id, str(len(hero.treasures_due)))),
            form("take_treasure", hero.id),
            form("enter_treasure", hero.id),
        )


def treasure_due(hero: HeroView) -> TreasureButton:
    label = _("{hero}: draw a {grade} treasure", hero=hero.name, grade=lowered(hero.treasures_due[0].label))
    return TreasureButton(hero, label)


class HeldRow(NamedTuple):
    held: HeldView
    drink: OfferReport | None
    equip: OfferReport | None
    form: str


@dataclass(frozen=True, slots=True)
class Gear:
    hero: HeroView
    offers: Offers
    in_play: bool

    @property
    def skills(self) -> str:
        """Empty if there are none to name."""
        return joined([_skill(skill) for skill in self.hero.skills], ", ") if self.in_play else ""

    @property
    def skills_form(self) -> str:
        return forms(form("name_skills", self.hero.id), form("swap_skill", self.hero.id))

    @property
    def rows(self) -> list[HeldRow]:
        return [self._row(held) for held in sorted(self.hero.gear, key=lambda held: not held.equipped)]

    @property
    def add_treasure(self) -> TreasureButton | None:
        if self.in_play and not self.hero.treasures_due:
            return TreasureButton(self.hero, _("Add a treasure or relic"))
        return None

    def _row(self, held: HeldView) -> HeldRow:
        about = Subject(self.hero.id, str(held.id))
        equip = self.offers.get("equip", about)
        verbs = (
            "swap_item" if self.offers.get("swap_item", about) else "equip",
            "stow",
            "give",
            "sell",
            "drop",
        )
        return HeldRow(
            held,
            drink=self.offers.get("drink", about),
            equip=equip if equip and not equip.blocked else None,
            form=forms(*(form(verb, about) for verb in verbs)),
        )


def _skill(skill: SkillView) -> str:
    return skill.name or _("{deck} (unnamed)", deck=lowered(SkillDeck(skill.deck).label))


class Sale(NamedTuple):
    """Of the newest of the copies that the hero owns."""

    held: HeldView
    owned: int
    offer: OfferReport | None


class WareRow(NamedTuple):
    ware: WareView
    buy: OfferReport | None
    sale: Sale | None


@dataclass(frozen=True, slots=True)
class Shop:
    hero: HeroView
    wares: tuple[WareView, ...]
    offers: Offers
    pager: Pager | None

    @property
    def rows(self) -> list[WareRow]:
        return [
            WareRow(ware, self.offers.get("buy", Subject(self.hero.id, ware.id)), self._sale(ware))
            for ware in self.wares
        ]

    @property
    def services(self) -> Offers:
        return self.offers.only("train", "learn_skill", "buy_treasure")

    def _sale(self, ware: WareView) -> Sale | None:
        owned = [held for held in self.hero.gear if held.ware == ware.id]
        if not owned:
            return None
        newest = owned[-1]
        return Sale(newest, len(owned), self.offers.get("sell", Subject(self.hero.id, str(newest.id))))
