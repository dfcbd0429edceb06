"""The two facing rows, and the order of play between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from gamenight.engine import OfferReport, Offers, SeatReport, pgettext
from gamenight.games.darkest_dungeon.pack.phrases import span
from gamenight.games.darkest_dungeon.state import HEART_ATTACK
from gamenight.games.darkest_dungeon.views.card_view import AbilityView, CardView
from gamenight.games.darkest_dungeon.views.regions.cards import allows, has_stand_ins, player_of
from gamenight.games.darkest_dungeon.views.regions.dungeon import RoomPanel
from gamenight.games.darkest_dungeon.views.table_view import Aim, FightView, View
from gamenight.games.darkest_dungeon.views.unit_view import UnitView


@dataclass(frozen=True)
class Figure:
    unit: UnitView
    player: str
    can_tap: bool

    most_stress: ClassVar[int] = HEART_ATTACK

    @property
    def is_near_death(self) -> bool:
        """One more blow may bring it to Death's Door."""
        return self.unit.is_hero and 3 * self.unit.hp <= self.unit.max_hp


class Target(NamedTuple):
    """A button on a unit. It shows while its ability is picked."""

    offer: OfferReport
    aim: Aim

    @property
    def chance(self) -> str:
        return self.offer.fields[0].choices[0].note

    @property
    def result(self) -> str:
        return span(self.aim.low, self.aim.high) if self.aim.high else pgettext("an ability", "Use")


@dataclass(frozen=True)
class UnitTile:
    figure: Figure
    is_acting: bool
    targets: tuple[Target, ...]
    swap: OfferReport | None


@dataclass(frozen=True)
class Row:
    units: tuple[UnitView, ...]
    fight: FightView | None
    offers: Offers
    can_tap: bool
    is_party: bool
    seats: tuple[SeatReport, ...] = ()
    you: int | None = None

    @property
    def tiles(self) -> Iterator[UnitTile]:
        swap = self.offers.get("swap")
        for unit in self.units:
            yield UnitTile(
                Figure(unit, player_of(unit, self.seats, self.you), self.can_tap),
                is_acting=self.fight is not None and self.fight.acting == unit.id,
                targets=tuple(self._targets_on(unit)),
                swap=swap if swap and allows(swap, unit) else None,
            )

    def _targets_on(self, unit: UnitView) -> Iterator[Target]:
        for aim in self.fight.aims if self.fight else ():
            if aim.unit == unit.id and (offer := self.offers.get("use_ability", aim.slot)):
                yield Target(offer, aim)


class InOrder(NamedTuple):
    name: str
    card: CardView
    is_hero: bool
    is_acting: bool


@dataclass(frozen=True)
class Order:
    turn: int = 0
    """0 outside a fight."""
    units: tuple[InOrder, ...] = ()
    has_stand_ins: bool = False
    abilities: tuple[AbilityView, ...] = ()
    """The text of whichever is picked shows here."""


@dataclass(frozen=True)
class Arena:
    view: View
    seats: tuple[SeatReport, ...]
    offers: Offers
    can_tap: bool
    can_correct: bool
    has_badges: bool = True

    @property
    def foes(self) -> Row:
        return Row(self.view.foes, self.view.fight, self.offers, self.can_tap, is_party=False)

    @property
    def party(self) -> Row:
        view = self.view
        return Row(
            view.party, view.fight, self.offers, self.can_tap, is_party=True, seats=self.seats, you=view.you
        )

    @cached_property
    def room(self) -> RoomPanel:
        view, seen = self.view, self.view.delve.seen
        kind = seen[-1] if seen else None
        return RoomPanel(
            view.delve.level,
            kind,
            view.card,
            self.can_correct,
            view.scene,
            view.outcome,
            has_badge=self.has_badges or self.can_correct,
            can_tap=self.can_tap,
        )

    @property
    def animated_room(self) -> RoomPanel | None:
        """The animation leaves the result out, and shows the card that led to it."""
        room = self.room
        if not room.is_result:
            return None
        return RoomPanel(
            room.level, room.kind, room.card, only_in_animation=True, has_badge=self.has_badges, can_tap=False
        )

    @property
    def order(self) -> Order:
        view, fight = self.view, self.view.fight
        if fight is None:
            return Order()
        by_id = {unit.id: unit for unit in view.units}
        units = [by_id[id] for id in fight.order]
        in_order = tuple(
            InOrder(unit.name, unit.card, unit.is_hero, unit.id == fight.acting) for unit in units
        )
        hero = view.acting_hero if self.offers.get("pass") else None
        has_badge = self.has_badges and has_stand_ins(view.foes)
        return Order(fight.turn, in_order, has_badge, hero.abilities if hero else ())
