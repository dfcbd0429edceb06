"""The three battlefields between the two players, with the viewer's own side at the bottom."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gamenight.engine import OfferReport, Offers, SeatReport, Subject
from gamenight.games.draco_magi.pack.faces import BattlefieldFace
from gamenight.games.draco_magi.rules.components.battlefields import Gem, Site
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.state import Stage
from gamenight.games.draco_magi.views.battle_view import ArmyView, BattleView, FieldView, Stack
from gamenight.games.draco_magi.views.scoreboard import player_of
from gamenight.games.draco_magi.views.table_view import View

_GEM_SLOTS = 3

End = Literal["near", "far"]


@dataclass(frozen=True)
class ArmyBar:
    army: ArmyView
    name: str
    wins: int
    is_lit: bool
    """It is on turn, or has won."""
    has_won: bool
    is_own: bool

    @property
    def empty_slots(self) -> int:
        return max(0, _GEM_SLOTS - len(self.army.gems))


@dataclass(frozen=True)
class BattlefieldSide:
    stack: Stack
    end: End
    place: OfferReport | None

    @property
    def places_own(self) -> bool:
        """The side belongs to whoever would place there."""
        return self.place is not None and self.place.data is self.stack.side


@dataclass(frozen=True)
class BattlefieldCard:
    number: int
    laid: bool
    site: Site | None
    gem: Gem | None
    frozen: bool
    opens_dialog: bool
    face: BattlefieldFace | None

    @property
    def name(self) -> str:
        return self.face.name if self.face else self.site.label if self.site else ""


class Column(NamedTuple):
    far: BattlefieldSide
    card: BattlefieldCard
    near: BattlefieldSide
    fighting: bool


class Board(NamedTuple):
    far: ArmyBar
    columns: list[Column]
    near: ArmyBar


class Rulings(NamedTuple):
    lines: tuple[str, ...]
    round: int | None
    """It shows when there is no ruling."""


def board_of(
    view: View, battle: BattleView, seats: Sequence[SeatReport], offers: Offers, *, tappable: bool
) -> Board:
    near = view.you or Faction.GOLD

    def bar(faction: Faction) -> ArmyBar:
        side, is_lit = view.side(faction), faction is (view.winner or battle.turn)
        name = player_of(side, seats).name
        return ArmyBar(
            battle.army(faction),
            name,
            side.wins,
            is_lit,
            has_won=faction is view.winner,
            is_own=faction is view.you,
        )

    def side_of(battlefield: FieldView, side: Faction, end: End) -> BattlefieldSide:
        place = offers.get("place", Subject(battlefield.number, side))
        return BattlefieldSide(battlefield.stack(side), end, place if place and not place.blocked else None)

    def column(each: FieldView) -> Column:
        card = BattlefieldCard(
            each.number, each.laid, each.site, each.gem, each.frozen, tappable and each.laid, each.face
        )
        return Column(side_of(each, near.rival, "far"), card, side_of(each, near, "near"), each.fighting)

    return Board(bar(near.rival), [column(battlefield) for battlefield in battle.fields], bar(near))


def rulings_of(view: View, battle: BattleView) -> Rulings:
    """A phone with a hand to show has no room for the round."""
    shows_hand = view.you is not None and battle.stage is Stage.COMMAND
    return Rulings(() if view.winner else battle.reminders, None if shows_hand else battle.round)
