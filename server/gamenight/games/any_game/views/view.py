"""The types of a view. `table_view` and `own_view` fill them in."""

from dataclasses import dataclass

from gamenight.engine import CardFace, Timer
from gamenight.games.any_game.pack.entries import Asks


@dataclass(frozen=True)
class CardView:
    """A card or a role, with how many of it lie together."""

    id: str
    name: str
    text: str
    photo: str
    corner: str = ""
    symbol: str = ""
    colour: str = ""
    copies: int = 1

    @property
    def face(self) -> CardFace:
        return CardFace(self.name, self.photo, self.text, icon=self.symbol)

    @property
    def is_plain(self) -> bool:
        """Its corner and its symbol say it all, as a playing card's do."""
        return bool(self.corner and self.symbol) and not (self.text or self.photo)

    @property
    def style(self) -> str:
        return f"{self.colour}-ink{' suited' if self.is_plain else ''}"


Cards = tuple[CardView, ...]


@dataclass(frozen=True)
class CounterView:
    id: str
    name: str
    value: int
    least: int
    most: int
    is_secret: bool


@dataclass(frozen=True)
class PlayerView:
    seat: int
    name: str
    is_out: bool
    is_awaited: bool
    has_answered: bool
    """In the secret choice or the pick that is under way."""
    has_won: bool
    team: int
    entered: tuple[bool, ...]
    scores: tuple[int | None, ...] | None
    total: int | None
    """None, as are the scores, while they are hidden."""
    penalties: tuple[int | None, ...]
    """What each missed row adds to the total, where the lowest wins."""
    is_leading: bool
    counters: tuple[CounterView, ...]
    hand: int
    played: Cards
    role: CardView | None
    side: str


@dataclass(frozen=True)
class PadView:
    rows: tuple[str, ...]
    has_categories: bool
    rounds: int
    lowest_wins: bool
    is_hidden: bool
    is_all_there_is: bool
    penalty_rule: str
    """Empty until somebody has missed a row."""

    @property
    def has_an_end(self) -> bool:
        return self.has_categories or self.rounds > 0


@dataclass(frozen=True)
class SpaceView:
    name: str
    reminder: str


@dataclass(frozen=True)
class DeckView:
    id: str
    name: str
    left: int
    discards: int
    top_discard: CardView | None
    row: Cards


@dataclass(frozen=True)
class AnswerView:
    label: str
    count: int
    seats: tuple[int, ...]


@dataclass(frozen=True)
class ChoiceView:
    name: str
    asks: Asks
    is_anonymous: bool
    answers: tuple[AnswerView, ...] = ()


@dataclass(frozen=True)
class DraftView:
    round: int
    rounds: int
    picks_left: int
    """For each seat in this round, or from a pool for all of them."""
    pool: Cards


@dataclass(frozen=True)
class DieView:
    id: str
    name: str
    count: int
    has_pips: bool
    faces: tuple[str, ...]
    total: int | None
    rolled_by: int | None


@dataclass(frozen=True)
class TurnView:
    seat: int
    count: int


@dataclass(frozen=True)
class TableView:
    players: tuple[PlayerView, ...]
    """In the order of play."""
    pad: PadView | None
    counters: tuple[CounterView, ...]
    track: tuple[SpaceView, ...]
    space: int
    lap: int
    decks: tuple[DeckView, ...]
    roles: Cards
    """Those that were dealt."""
    choosing: ChoiceView | None
    chosen: ChoiceView | None
    draft: DraftView | None
    dice: tuple[DieView, ...]
    turn: TurnView | None
    timer: Timer | None
    verdict: str | None


@dataclass(frozen=True)
class Known:
    seat: int
    role: str | None


@dataclass(frozen=True)
class GlimpseView:
    title: str
    cards: Cards


@dataclass(frozen=True)
class OwnView:
    seat: int
    hand: Cards
    scores: tuple[int | None, ...]
    total: int
    counters: tuple[CounterView, ...]
    role: CardView | None
    side: str
    knows: tuple[Known, ...]
    glimpse: GlimpseView | None
    answer: str | None
    pack: Cards
    pick: CardView | None
    passes_to: int | None


@dataclass(frozen=True)
class View:
    table: TableView
    own: OwnView | None
