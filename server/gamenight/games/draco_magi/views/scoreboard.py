"""Both players and how they stand, away from the battlefields."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from gamenight.engine import SeatReport, Text, _, name_of
from gamenight.games.draco_magi.options import Method
from gamenight.games.draco_magi.pack.faces import Face
from gamenight.games.draco_magi.rules.components.dragons import SPECIALS_IN_A_DECK, Faction
from gamenight.games.draco_magi.state import Phase
from gamenight.games.draco_magi.views.drafts import Grid
from gamenight.games.draco_magi.views.sums import Sum
from gamenight.games.draco_magi.views.table_view import SideView, Status, View, faces_of


class Player(NamedTuple):
    faction: Faction
    name: str


def player_of(side: SideView, seats: Sequence[SeatReport]) -> Player:
    return Player(side.faction, name_of(side.seat, seats))


@dataclass(frozen=True)
class Progress:
    """It shows the picks made, or else the word, or else the wins."""

    status: Status
    picks: int | None
    word: str
    wins: int

    of: ClassVar[int] = SPECIALS_IN_A_DECK


@dataclass(frozen=True)
class Standing:
    side: SideView
    player: Player
    phase: Phase
    is_picking: bool
    """The draft is face up."""
    entered: dict[str, Face] = field(default_factory=dict)

    @property
    def faction(self) -> Faction:
        return self.side.faction

    @property
    def progress(self) -> Progress:
        side = self.side
        picks = len(side.specials or ()) if self.is_picking else None
        word = ""
        if self.phase is Phase.DRAFT and not self.is_picking:
            word = _("Choosing") if side.status == "choosing" else _("Ready")
        return Progress(side.status, picks, word, side.wins)

    @property
    def specials(self) -> "Specials":
        return Specials(self.faction, faces_of(self.side.specials, self.entered))

    @property
    def sum(self) -> Sum | None:
        """None while no dragon has numbers."""
        has_numbers = any(face.known_numbers for face in self.entered.values())
        return Sum.of(self.specials.dragons) if has_numbers else None


@dataclass(frozen=True)
class Specials:
    """A faction's Special dragons, as cards. Where they are not known, ten backs stand for them."""

    faction: Faction
    dragons: tuple[Face, ...]

    @property
    def backs(self) -> int:
        return 0 if self.dragons else SPECIALS_IN_A_DECK

    @property
    def are_all(self) -> bool:
        return len(self.dragons) > SPECIALS_IN_A_DECK


@dataclass(frozen=True)
class Versus:
    """A phone's one line on both players."""

    sides: tuple[SideView, ...]
    phase: Phase
    is_picking: bool
    seats: Sequence[SeatReport]

    @property
    def standings(self) -> list[Standing]:
        return [
            Standing(side, player_of(side, self.seats), self.phase, self.is_picking) for side in self.sides
        ]


class Caption(NamedTuple):
    title: str
    match: int
    pick: int | None


@dataclass(frozen=True)
class Scoreboard:
    """The dashboard's and the TV's."""

    view: View
    seats: Sequence[SeatReport]
    tappable: bool

    @property
    def caption(self) -> Caption:
        return Caption(self.view.title, self.view.match, self.view.pick)

    @property
    def grid(self) -> Grid | None:
        view = self.view
        return Grid(view.cards, self.tappable, None, view.faces) if view.cards else None

    @property
    def green(self) -> Standing:
        return self._standing(Faction.GREEN)

    @property
    def gold(self) -> Standing:
        return self._standing(Faction.GOLD)

    def _standing(self, faction: Faction) -> Standing:
        view, side = self.view, self.view.side(faction)
        return Standing(side, player_of(side, self.seats), view.phase, view.pick is not None, view.faces)

    @property
    def instruction(self) -> Text:
        if self.view.phase is Phase.DRAFT:
            return _("Both choose at once, in secret.")
        if self.view.phase is Phase.MATCH:
            return how_to_shuffle(self.view)
        return _("Play again with the same decks, or draft new ones.")


def how_to_shuffle(view: View) -> Text:
    if view.method is Method.RANDOM:
        return _(
            "Shuffle your 24 Special dragons face down and put 10 with your 24 Base dragons. "
            "Box the other 14. Look at none of them."
        )
    if view.method is Method.COMPLETE:
        return _("Shuffle all 48 of your dragons together, Base and Special.")
    if view.method is Method.CLOSED or view.secret_picks:
        return _("Shuffle your 10 Special dragons with your 24 Base dragons and box the rest unseen.")
    return _("Shuffle your 10 Special dragons with your 24 Base dragons and box the rest.")
