"""The dialogs of a battle: one for each battlefield, one for the cards, and one to reorder a deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import Choice, OfferReport, Offers, SeatReport, joined, ngettext, pgettext
from gamenight.games.draco_magi.pack.faces import Face
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.views.battle_view import ArmyView, BattleView, FieldView
from gamenight.games.draco_magi.views.controls import DefeatableStack, defeatable, freezing
from gamenight.games.draco_magi.views.match import MyDeck
from gamenight.games.draco_magi.views.table_view import SideView, View, faces_of

_WITH_THE_HAND = ("draw_dragon", "jungle_swap", "discard_dragon", "recover_dragon", "look_at_deck")
_ON_A_BATTLEFIELD = ("freeze", "melee_here", "defeat")
_IN_FORMS = ("change_battlefield", "move_dragon", "change_gems", "declare_winner")
_ENTERING = ("enter_dragon", "enter_battlefield")
VERBS = (*_WITH_THE_HAND, *_ON_A_BATTLEFIELD, *_IN_FORMS, *_ENTERING, "reorder")


class BattlefieldDialog(NamedTuple):
    """It holds its own battlefield's offers alone, so that a move elsewhere does not draw it again."""

    battlefield: FieldView
    freeze: OfferReport | None
    melee_here: OfferReport | None
    stacks: list[DefeatableStack]


class TopCard(NamedTuple):
    choice: Choice
    face: Face


@dataclass(frozen=True)
class ReorderDialog:
    offer: OfferReport
    faces: dict[str, Face]

    @property
    def cards(self) -> list[TopCard]:
        return [TopCard(choice, self.faces[choice.data]) for choice in self.offer.fields[0].choices]


class HandButton(NamedTuple):
    offer: OfferReport
    opens_form: bool


@dataclass(frozen=True)
class CardActions:
    with_the_hand: Offers
    with_gems: Offers

    @property
    def buttons(self) -> list[HandButton]:
        """A blocked one says why when it is tapped."""
        return [HandButton(offer, bool(offer.fields) and not offer.blocked) for offer in self.with_the_hand]


class Listing(NamedTuple):
    faction: Faction
    dragons: str
    faces: Sequence[Face]

    @property
    def entered(self) -> list[Face]:
        """One of each."""
        return [face for face in dict.fromkeys(self.faces) if face.is_entered]


@dataclass(frozen=True)
class SpecialsLists:
    sides: tuple[SideView, ...]
    faces: dict[str, Face]

    @property
    def known(self) -> list[Listing]:
        return [
            Listing(
                side.faction,
                joined(dragon.name for dragon in side.specials),
                faces_of(side.specials, self.faces),
            )
            for side in self.sides
            if side.specials
        ]


@dataclass(frozen=True)
class Discards:
    armies: tuple[ArmyView, ...]
    faces: dict[str, Face]

    @property
    def piles(self) -> list[Listing]:
        return [
            Listing(army.faction, self._contents(army), [self.faces[id] for id in army.discards])
            for army in self.armies
        ]

    def _contents(self, army: ArmyView) -> str:
        parts = [self.faces[dragon].name for dragon in army.discards]
        if army.face_down:
            parts.append(ngettext("{count} face down", "{count} face down", army.face_down))
        return joined(parts) if parts else pgettext("discards", "none")


@dataclass(frozen=True)
class Dialogs:
    view: View
    battle: BattleView
    offers: Offers
    seats: Sequence[SeatReport]

    @property
    def are_offered(self) -> bool:
        return self.view.winner is None

    @property
    def battlefields(self) -> list[BattlefieldDialog]:
        offers = self.offers.only(*_ON_A_BATTLEFIELD)
        return [
            BattlefieldDialog(
                battlefield,
                freezing(battlefield, offers),
                offers.get("melee_here", battlefield.id),
                defeatable(battlefield, offers),
            )
            for battlefield in self.battle.fields
            if battlefield.laid
        ]

    @property
    def reorder(self) -> ReorderDialog | None:
        offer = self.offers.get("reorder")
        return ReorderDialog(offer, self.battle.faces) if offer else None

    @property
    def card_actions(self) -> CardActions:
        return CardActions(self.offers.only(*_WITH_THE_HAND), self.offers.only("change_gems"))

    @property
    def specials(self) -> SpecialsLists | None:
        return (
            SpecialsLists(self.view.sides, self.view.faces) if self.view.you and self.battle.dealt else None
        )

    @property
    def discards(self) -> Discards:
        return Discards(self.battle.armies, self.battle.faces)

    @property
    def my_deck(self) -> MyDeck | None:
        return MyDeck(self.view, self.seats) if self.view.you and not self.battle.dealt else None
