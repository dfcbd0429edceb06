"""A hero's skills and gear, its treasures to draw, and the shop."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import CardFace, OfferReport, Offers, Subject, _, lowered
from gamenight.games.descent.views.figure_views import FamiliarView, HeroView, SkillCardView, TraitDice
from gamenight.games.descent.views.item_views import HeldView, WareView
from gamenight.games.descent.views.screens.parts import HeroName, Pager, Portrait, form, forms
from gamenight.games.descent.views.table_view import View


class TreasureButton(NamedTuple):
    hero: HeroName
    label: str
    due: int = 0

    @property
    def form(self) -> str:
        return forms(
            form("take_treasure", self.hero.id), form("forgo_treasure", Subject(self.hero.id, self.due))
        )

    @property
    def typing_form(self) -> str:
        return form("enter_treasure", self.hero.id)


def treasure_due(hero: HeroView) -> TreasureButton:
    label = _("{hero}: draw a {grade} treasure", hero=hero.name, grade=lowered(hero.treasures_due[0].label))
    return TreasureButton(HeroName(hero.id, hero.name), label, len(hero.treasures_due))


class Kit(NamedTuple):
    """A hero's sheet, skills and gear, which anybody may read. It has none of the hero's counters."""

    hero: Portrait
    traits: tuple[TraitDice, ...]
    conquest_value: int
    ability: str
    skills: tuple[SkillCardView, ...]
    familiars: tuple[FamiliarView, ...]
    gear: tuple[HeldView, ...]
    """What is equipped comes first."""
    sheet: CardFace | None

    @classmethod
    def of(cls, hero: HeroView) -> "Kit":
        return cls(
            hero=Portrait.of(hero),
            traits=hero.traits,
            conquest_value=hero.conquest_value,
            ability=hero.ability,
            skills=hero.skill_cards,
            familiars=hero.familiars,
            gear=tuple(sorted(hero.gear, key=lambda held: not held.equipped)),
            sheet=hero.face,
        )


class SkillRow(NamedTuple):
    skill: SkillCardView
    swap: OfferReport | None
    place: str


@dataclass(frozen=True, slots=True)
class Skills:
    """A hero's own, on the phone."""

    kit: Kit
    offers: Offers
    are_real: bool
    """The players hold the cards, and can say now which they are."""

    @property
    def rows(self) -> list[SkillRow]:
        swap = None if self.are_real else self.offers.get("swap_skill")
        swappable = [choice.value for choice in swap.fields[0].choices] if swap else []
        return [
            SkillRow(skill, swap if str(place) in swappable else None, str(place))
            for place, skill in enumerate(self.kit.skills)
        ]

    @property
    def can_swap(self) -> bool:
        return any(row.swap for row in self.rows)

    @property
    def can_choose(self) -> bool:
        return self.are_real and bool(self.kit.skills)

    @property
    def is_unchosen(self) -> bool:
        return not all(skill.name for skill in self.kit.skills)

    @property
    def choosing_form(self) -> str:
        return form("choose_skills", self.kit.hero.id)

    @property
    def typing_form(self) -> str:
        return forms(form("name_skills", self.kit.hero.id), form("swap_skill", self.kit.hero.id))

    @property
    def stop_moves(self) -> OfferReport | None:
        return self.offers.get("stop_moves")


class HeldRow(NamedTuple):
    held: HeldView
    drink: OfferReport | None
    equip: OfferReport | None
    form: str


@dataclass(frozen=True, slots=True)
class Gear:
    kit: Kit
    offers: Offers
    in_play: bool
    add_treasure: TreasureButton | None
    can_type_treasure: bool

    @classmethod
    def of(cls, hero: HeroView, offers: Offers, view: View) -> "Gear":
        """Where the app draws the treasures, only a relic on a real board is left for the player to add."""
        name, in_play, button = HeroName(hero.id, hero.name), not (view.winner or hero.sits_out), None
        if in_play and not (view.deals_cards or hero.treasures_due):
            button = TreasureButton(name, _("Add a treasure or relic"))
        elif in_play and view.deals_cards and not view.map:
            button = TreasureButton(name, _("Pick up a relic"))
        return cls(Kit.of(hero), offers, in_play, button, can_type_treasure=not view.deals_cards)

    @property
    def rows(self) -> list[HeldRow]:
        return [self._row(held) for held in self.kit.gear]

    def _row(self, held: HeldView) -> HeldRow:
        about = Subject(self.kit.hero.id, str(held.id))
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
            equip=equipping(self.offers, about),
            form=forms(*(form(verb, about) for verb in verbs)),
        )


def equipping(offers: Offers, item: Subject) -> OfferReport | None:
    """The one tap that equips an item now, packing whatever is in its way."""
    ways = (offers.get(verb, item) for verb in ("equip", "equip_instead"))
    return next((offer for offer in ways if offer and not offer.blocked), None)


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
