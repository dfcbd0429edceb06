"""A unit's dialog: its card in full, and whatever can be changed about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from gamenight.engine import EntryKey, OfferReport, Offers, Subject, _, joined, pgettext
from gamenight.games.darkest_dungeon.pack.phrases import signed
from gamenight.games.darkest_dungeon.views.card_view import AbilityView, CardView
from gamenight.games.darkest_dungeon.views.regions.cards import ShownAbility, only_stand_ins
from gamenight.games.darkest_dungeon.views.table_view import Reserve
from gamenight.games.darkest_dungeon.views.unit_view import StatusView, UnitView

UNIT_VERBS = (
    "adjust", "apply_effect", "choose_abilities", "choose_dodge", "give_character", "give_coins", "take_off",
    "recruit",
)  # fmt: skip


@dataclass(frozen=True)
class Details:
    card: CardView
    speed: int
    dodge: tuple[int, ...] | None
    """None for a monster."""
    statuses: tuple[StatusView, ...]
    carried: tuple[CardView, ...]
    can_correct: bool

    @property
    def dodge_numbers(self) -> str:
        return joined(self.dodge) if self.dodge else pgettext("Dodge numbers", "none")


class PadKey(NamedTuple):
    by: int
    label: str
    harms: bool


@dataclass(frozen=True)
class Pads:
    unit: int
    hp: OfferReport
    stress: OfferReport | None

    hp_keys: ClassVar = tuple(
        PadKey(by, signed(by), harms=by < 0) for by in (-1, -2, -3, -4, -5, -6, 1, 2, 3, 4, 5, 6)
    )
    stress_keys: ClassVar = tuple(PadKey(by, signed(by), harms=by > 0) for by in (-3, -2, -1, 1, 2, 3))


class AbilityRow(NamedTuple):
    ability: ShownAbility
    is_chosen: bool
    enter: OfferReport | None


@dataclass(frozen=True)
class AbilityList:
    owner: str
    abilities: tuple[AbilityView, ...]
    chosen: tuple[int, ...]
    choose: OfferReport | None
    """While the four can be chosen, all seven are listed."""
    entering: Offers
    can_correct: bool

    @property
    def rows(self) -> Iterator[AbilityRow]:
        for ability in self.abilities:
            is_chosen = ability.slot in self.chosen
            if is_chosen or self.choose or not self.chosen:
                enter = self.entering.get("enter_ability", Subject(self.owner, ability.slot))
                yield AbilityRow(ShownAbility.of(ability), is_chosen, enter)

    @property
    def choice_id(self) -> str:
        """A new choice gives the boxes a new id, since a morph cannot reset them."""
        owner = EntryKey.parse(self.owner)
        return "-".join([owner.kind, owner.id, "".join(map(str, self.chosen))])


class FormButton(NamedTuple):
    offer: OfferReport
    title: str


class ReserveRow(NamedTuple):
    card: CardView
    summary: str


def _summary(reserve: Reserve) -> str:
    numbers = _(
        "Rank {rank} · HP {hp} · Speed {speed} · Dodge {dodge}",
        rank=reserve.rank,
        hp=reserve.hp,
        speed=reserve.speed,
        dodge=reserve.dodge,
    )
    return joined([numbers, reserve.card.note], ". ")


_FORM_TITLES = {
    "choose_dodge": _("Dodge numbers"),
    "give_character": _("Player"),
    "give_coins": _("Give coins"),
}


@dataclass(frozen=True)
class HeroChoices:
    offers: Offers
    reserves: tuple[Reserve, ...]

    @property
    def forms(self) -> list[FormButton]:
        return [
            FormButton(offer, title)
            for verb, title in _FORM_TITLES.items()
            if (offer := self.offers.get(verb))
        ]

    @property
    def take_off(self) -> Offers:
        return self.offers.only("take_off")

    @cached_property
    def recruit(self) -> OfferReport | None:
        return _if_legal(self.offers.get("recruit"))

    @property
    def reserve_rows(self) -> list[ReserveRow]:
        return [ReserveRow(reserve.card, _summary(reserve)) for reserve in self.reserves]

    @cached_property
    def all_stand_ins(self) -> bool:
        return only_stand_ins(reserve.card for reserve in self.reserves)

    @property
    def recruits_by_name(self) -> bool:
        """A very large box has more reserves than are listed."""
        return self.recruit is not None and not self.recruit.fields[0].choices


@dataclass(frozen=True)
class UnitDialog:
    unit: UnitView
    offers: Offers
    entering: Offers
    reserves: tuple[Reserve, ...]
    can_correct: bool

    @property
    def details(self) -> Details:
        unit = self.unit
        carried = (*unit.gear, unit.trait) if unit.trait else unit.gear
        return Details(
            unit.card, unit.speed, unit.dodge if unit.is_hero else None, unit.marks, carried, self.can_correct
        )

    @cached_property
    def pads(self) -> Pads | None:
        hp, stress = (self.offers.get("adjust", Subject(self.unit.id, part)) for part in ("hp", "stress"))
        return Pads(self.unit.id, hp, stress) if hp else None

    @property
    def abilities(self) -> AbilityList:
        unit, choose = self.unit, _if_legal(self.offers.get("choose_abilities"))
        return AbilityList(
            unit.card.key, unit.abilities, unit.chosen, choose, self.entering, self.can_correct
        )

    @property
    def choices(self) -> HeroChoices:
        return HeroChoices(self.offers.only(*_FORM_TITLES, "take_off", "recruit"), self.reserves)


def _if_legal(offer: OfferReport | None) -> OfferReport | None:
    return offer if offer and not offer.blocked else None
