"""What several regions show: an ability's ranks, a ware's title, and a button for each unit."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import (
    CardFace,
    OfferReport,
    Origin,
    SeatReport,
    _,
    all_stand_ins,
    joined,
    name_of,
)
from gamenight.games.darkest_dungeon.options import DIFFICULTIES
from gamenight.games.darkest_dungeon.pack.phrases import with_ands, with_ors
from gamenight.games.darkest_dungeon.pack.vocabulary import RANKS, Side
from gamenight.games.darkest_dungeon.views.card_view import AbilityView, CardView
from gamenight.games.darkest_dungeon.views.table_view import HeldItem
from gamenight.games.darkest_dungeon.views.unit_view import UnitView


class RankMark(NamedTuple):
    rank: int
    is_marked: bool
    is_linked: bool = False
    """To the rank behind it."""


class RankDiagram(NamedTuple):
    attacker: tuple[RankMark, ...]
    side: Side
    targets: tuple[RankMark, ...]
    """Empty for an ability that is used on its user."""
    description: str


class ShownAbility(NamedTuple):
    slot: int
    card: CardView
    is_stand_in: bool
    diagram: RankDiagram
    is_attack: bool = False

    @classmethod
    def of(cls, ability: AbilityView) -> "ShownAbility":
        diagram = _diagram(ability.attacker, ability.side, ability.targets)
        return cls(ability.slot, ability.card, not ability.entered, diagram, bool(ability.mean_roll))


@lru_cache(maxsize=512)
def _diagram(attacker: tuple[int, ...], side: Side, groups: tuple[tuple[int, ...], ...]) -> RankDiagram:
    every_rank = range(1, RANKS + 1)
    stands = tuple(RankMark(rank, rank in attacker) for rank in every_rank)
    if side is Side.SELF:
        return RankDiagram(stands, side, (), _("From rank {ranks}", ranks=joined(attacker)))

    reached = {rank for group in groups for rank in group}
    linked = {rank for group in groups for rank in group[:-1]}
    marks = tuple(RankMark(rank, rank in reached, rank in linked) for rank in every_rank)
    targets = with_ors(with_ands(map(str, group)) for group in groups)
    if side is Side.ALLIES:
        description = _("From rank {ranks}, on allies in {targets}", ranks=joined(attacker), targets=targets)
    else:
        description = _("From rank {ranks}, on enemies in {targets}", ranks=joined(attacker), targets=targets)
    return RankDiagram(stands, side, marks, description)


class UnitButtons(NamedTuple):
    """One for each unit that the offer's only field allows."""

    offer: OfferReport
    units: tuple[UnitView, ...]

    @classmethod
    def of(cls, offer: OfferReport, units: Iterable[UnitView]) -> "UnitButtons":
        return cls(offer, tuple(unit for unit in units if allows(offer, unit)))

    def values_for(self, unit: UnitView) -> dict[str, str]:
        return {self.offer.fields[0].name: str(unit.id)}


class Ware(NamedTuple):
    """An item or a piece of equipment, with an offer that takes one tap or a button for each unit."""

    card: CardView
    title: str
    offer: OfferReport | None = None
    buttons: UnitButtons | None = None


class KeyedFace(NamedTuple):
    key: str
    face: CardFace


class Gallery(NamedTuple):
    """The photographed cards among an offer's choices, to name a real card by its picture."""

    offer: OfferReport
    faces: tuple[KeyedFace, ...]

    @classmethod
    def of(cls, offer: OfferReport | None) -> "Gallery | None":
        if offer is None:
            return None
        faces = tuple(KeyedFace(each.value, each.data) for each in offer.fields[0].choices if each.data)
        return cls(offer, faces) if faces else None

    @property
    def dialog(self) -> str:
        """Each prompt has its own, so that a tap meant for one cannot answer the next."""
        return f"photos-{self.offer.key}"

    @property
    def title(self) -> str:
        return self.offer.label if self.offer.verb == "stock" else self.offer.fields[0].label

    @property
    def all_stand_ins(self) -> bool:
        return all_stand_ins(face.origin for _key, face in self.faces)

    def values_for(self, key: str) -> dict[str, str]:
        return {self.offer.fields[0].name: key}


def allows(offer: OfferReport, unit: UnitView) -> bool:
    return any(choice.data == unit.id for choice in offer.fields[0].choices)


def title_of(held: HeldItem) -> str:
    if held.copies == 1:
        return held.card.name
    return _("{card} \N{MULTIPLICATION SIGN}{copies}", card=held.card.name, copies=held.copies)


def difficulty_label(difficulty: str) -> str:
    """The default goes without saying."""
    return "" if difficulty == "normal" else DIFFICULTIES[difficulty].label


def has_stand_ins(units: Iterable[UnitView]) -> bool:
    return any(unit.card.origin is Origin.STAND_IN for unit in units)


def only_stand_ins(cards: Iterable[CardView]) -> bool:
    """Then one line says so, and no card wears a badge."""
    return all_stand_ins(card.origin for card in cards)


def player_of(unit: UnitView, seats: Sequence[SeatReport], you: int | None) -> str:
    """Nothing for a monster, or where one seat plays the whole party."""
    if unit.seat is None or len(seats) < 2:
        return ""
    player = _("You") if unit.seat == you else name_of(unit.seat, seats)
    if unit.kept_for is None or unit.kept_for == you:
        return player
    return _("{player}, for {owner}", player=player, owner=name_of(unit.kept_for, seats))
