"""What lies under the battlefields: the hand, and the answers to the open prompt."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gamenight.engine import Field, OfferReport, Offers, Subject, Text, _
from gamenight.games.draco_magi.pack.faces import BattlefieldFace, Face
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.state import Stage
from gamenight.games.draco_magi.views.battle_view import (
    ArmyView,
    BattleView,
    FieldView,
    PieceView,
    Stack,
)

_ANSWERS = (
    "deal",
    "use_ability",
    "shoot",
    "hold_fire",
    "shoot_back",
    "draw_for_shadow",
    "draw_for_blood",
    "drop",
    "place_turtle",
    "decline",
)
_EQUALLY_GOOD = ("deal", "place_turtle")
_BEFORE_PLACING = ("discard_blood", "bring_turtle", "pass")
VERBS = (*_ANSWERS, *_BEFORE_PLACING, "lay_battlefield", "place", "resolve_melee")


class Button(NamedTuple):
    offer: OfferReport
    is_primary: bool


class ChoiceButton(NamedTuple):
    offer: OfferReport
    label: str
    values: dict[str, str]
    face: Face


@dataclass(frozen=True)
class Laying:
    offer: OfferReport
    cards: dict[str, BattlefieldFace]
    """Those that have been entered."""

    @property
    def number(self) -> int:
        number: int = self.offer.data
        return number

    @property
    def site(self) -> Field:
        return self.offer.fields[0]

    @property
    def gem(self) -> Field:
        return self.offer.fields[1]


class Defeatable(NamedTuple):
    piece: PieceView
    defeat: OfferReport


class DefeatableStack(NamedTuple):
    stack: Stack
    dragons: list[Defeatable]
    """Top first."""


def defeatable(battlefield: FieldView, offers: Offers) -> list[DefeatableStack]:
    """The stacks that hold a dragon."""

    def dragons(stack: Stack) -> list[Defeatable]:
        top_first = reversed(stack.pieces)
        return [
            Defeatable(piece, defeat) for piece in top_first if (defeat := offers.get("defeat", piece.id))
        ]

    return [DefeatableStack(stack, dragons(stack)) for stack in battlefield.stacks if stack.pieces]


def freezing(battlefield: FieldView, offers: Offers) -> OfferReport | None:
    return offers.get("freeze", Subject(battlefield.id, int(battlefield.frozen)))


@dataclass(frozen=True)
class MeleeResults:
    battlefield: FieldView
    offers: Offers

    @property
    def stacks(self) -> list[DefeatableStack]:
        return defeatable(self.battlefield, self.offers)

    @property
    def results(self) -> list[Button]:
        """A tie stands between the two wins, and the result that the count gives is the primary one."""
        by_winner = {offer.data: offer for offer in self.offers.only("resolve_melee")}
        in_order = [by_winner[winner] for winner in (Faction.GREEN, None, Faction.GOLD)]
        return [Button(offer, is_primary=offer.data is self.battlefield.leader) for offer in in_order]

    @property
    def freeze(self) -> OfferReport | None:
        return freezing(self.battlefield, self.offers)


@dataclass(frozen=True)
class Hand:
    faces: tuple[Face, ...]
    key: str
    """Part of each card's id. A placement changes it and so clears the choice; the rival's move does not."""
    is_real: bool


def _key_of(army: ArmyView) -> str:
    return f"{army.faction}-{army.hand}-{army.deck}"


@dataclass(frozen=True)
class Answers:
    offers: Offers
    faces: dict[str, Face]

    @property
    def in_the_shot(self) -> list[Face]:
        """The dragon that shoots and its target, if their cards have been entered."""
        offer = self.offers.get("hold_fire") or self.offers.get("shoot_back")
        return [self.faces[id] for id in offer.data if self.faces[id].is_entered] if offer else []

    @property
    def choices(self) -> list[ChoiceButton]:
        """One for each dragon, where the prompt asks which."""
        offer = self.offers.get("use_ability") or self.offers.get("drop")
        if not offer or not offer.fields:
            return []
        field = offer.fields[0]

        def label(dragon: str) -> str:
            return _("Discard {dragon}", dragon=dragon) if offer.verb == "drop" else dragon

        return [
            ChoiceButton(
                offer,
                label(choice.label),
                {field.name: choice.value},
                self.faces[choice.data or choice.value],
            )
            for choice in field.choices
        ]

    @property
    def decline(self) -> OfferReport | None:
        return self.offers.get("decline")

    @property
    def buttons(self) -> list[Button]:
        return [
            Button(offer, is_primary=offer is self.offers[0] or offer.verb in _EQUALLY_GOOD)
            for offer in self.offers
        ]

    @property
    def is_a_shot(self) -> bool:
        return bool(self.offers.only("shoot", "shoot_back"))

    @property
    def names_battlefields(self) -> bool:
        """Such labels are too long for one row."""
        return bool(self.offers.only("place_turtle"))

    @property
    def links_to_cards(self) -> bool:
        """Before the deal, the link has a row of its own."""
        return not self.offers.get("deal")


@dataclass(frozen=True)
class BeforePlacing:
    offers: Offers
    can_place: bool

    @property
    def hint(self) -> Text:
        if self.offers.get("pass"):
            return _("No room: your side of each battlefield holds 3 dragons.")
        if self.can_place:
            return _("Tap a dragon, then its battlefield.")
        return _("Tap a gem for what lies there.")


@dataclass(frozen=True)
class Controls:
    battle: BattleView
    you: Faction | None
    offers: Offers

    @cached_property
    def laying(self) -> Laying | None:
        offer = self.offers.get("lay_battlefield")
        return Laying(offer, self.battle.battlefields) if offer else None

    @cached_property
    def melee(self) -> MeleeResults | None:
        if not self.offers.get("resolve_melee"):
            return None
        battlefield = next(each for each in self.battle.fields if each.fighting)
        return MeleeResults(battlefield, self.offers.only("resolve_melee", "defeat", "freeze"))

    @cached_property
    def hand(self) -> Hand | None:
        battle, places = self.battle, self.offers.only("place")
        if battle.stage is not Stage.COMMAND or self.offers.get("use_ability"):
            return None
        faces = battle.hand
        if not battle.dealt:
            possible = {choice.value for offer in places for choice in offer.fields[0].choices}
            faces = tuple(face for face in battle.faces.values() if face.id in possible)
        if not faces:
            return None
        # It is nobody's turn when the host grants a placement during the melee.
        holder = self.you or battle.turn or places[0].data
        return Hand(faces, _key_of(battle.army(holder)), is_real=not battle.dealt)

    @property
    def must_reorder(self) -> bool:
        return self.offers.get("reorder") is not None

    @cached_property
    def answers(self) -> Answers | None:
        offers = self.offers.only(*_ANSWERS)
        return Answers(offers, self.battle.faces) if offers else None

    @cached_property
    def before_placing(self) -> BeforePlacing | None:
        if self.battle.stage is not Stage.COMMAND or self.answers:
            return None
        return BeforePlacing(
            self.offers.only(*_BEFORE_PLACING), can_place=self.offers.get("place") is not None
        )

    @property
    def cards_link(self) -> Text | None:
        """Its label, while the battlefields are being laid."""
        if self.battle.stage is not Stage.LAYING:
            return None
        if self.you and not self.battle.dealt and self.battle.round == 1:
            return _("Your pull list, and the cards' numbers")
        return _("Cards")
