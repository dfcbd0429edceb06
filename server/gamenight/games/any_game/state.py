"""All that is saved of a table. Its kit is pinned beside it.

A card here is the id of its entry in the kit. Copies have nothing to tell them apart, so none can be followed
from hand to hand, and no view or offer names a card without showing it.
"""

from typing import Literal

from pydantic import BaseModel, Field

from gamenight.engine import Packed, Timer, listed
from gamenight.games.any_game.pack.entries import MOST_ROUNDS, Counter, Die
from gamenight.games.any_game.pack.kit import TableKit


class Glimpse(BaseModel):
    """The last thing that one player alone was shown."""

    source: Literal["top", "card", "gift", "role"]
    seat: int = 0
    ids: list[str]


class PlayerState(BaseModel):
    name: str
    is_out: bool = False
    team: int = 0
    scores: dict[int, int] = Field(default_factory=dict)
    """By the pad's row, which counts from 1."""
    counters: dict[str, int] = Field(default_factory=dict)
    hand: list[str] = Field(default_factory=list)
    played: list[str] = Field(default_factory=list)
    role: str | None = None
    shows_role: bool = False
    glimpse: Glimpse | None = None


class Piles(BaseModel):
    """Of one deck. A pile's top is its first card."""

    draw: list[str]
    discards: list[str] = Field(default_factory=list)
    row: list[str] = Field(default_factory=list)


class Choosing(BaseModel):
    number: int
    choice: str
    seats: list[int]
    answers: dict[int, str] = Field(default_factory=dict)


class Answer(BaseModel):
    value: str
    count: int
    seats: list[int]
    """Empty if the choice was anonymous."""


class Chosen(BaseModel):
    choice: str
    answers: list[Answer]
    """The commonest, or the highest bid, first."""


class Drafting(BaseModel):
    number: int = 0
    """Of this pick."""
    round: int = 0
    seats: list[int]
    packs: dict[int, list[str]] = Field(default_factory=dict)
    picks: dict[int, str] = Field(default_factory=dict)
    """Held back until everyone has picked."""
    pool: list[str] = Field(default_factory=list)
    pickers: list[int] = Field(default_factory=list)
    """Those who are yet to pick from the pool, in their order."""


class Rolled(BaseModel):
    seat: int
    faces: list[str]


class Turn(BaseModel):
    seat: int
    number: int
    count: int = 1


class Ending(BaseModel):
    """With a score pad it is empty, since the totals decide."""

    seats: list[int] = Field(default_factory=list)
    sides: list[str] = Field(default_factory=list)


class State(Packed[TableKit]):
    players: dict[int, PlayerState]
    numbers_ever: int = 0
    """Numbers the turns, choices, picks and timers."""
    round: int = 1
    counters: dict[str, int] = Field(default_factory=dict)
    added_counters: list[Counter] = Field(default_factory=list)
    space: int = 0
    lap: int = 1
    decks: dict[str, Piles] = Field(default_factory=dict)
    dealt_to: list[int] = Field(default_factory=list)
    """The seats among which the roles were dealt."""
    choosing: Choosing | None = None
    chosen: Chosen | None = None
    drafting: Drafting | None = None
    added_dice: list[Die] = Field(default_factory=list)
    rolls: dict[str, Rolled] = Field(default_factory=dict)
    order: list[int] = Field(default_factory=list)
    turn: Turn | None = None
    timer: Timer | None = None
    ending: Ending | None = None

    def next_number(self) -> int:
        self.numbers_ever += 1
        return self.numbers_ever

    @property
    def active(self) -> list[int]:
        """The seats that are not sitting out, in the order of play."""
        return [seat for seat in self.order if not self.players[seat].is_out]

    @property
    def sitting_out(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in self.players.items() if player.is_out)

    @property
    def all_counters(self) -> list[Counter]:
        return [*self.pack.counters.values(), *self.added_counters]

    @property
    def all_dice(self) -> list[Die]:
        return [*self.pack.dice.values(), *self.added_dice]

    @property
    def categories(self) -> list[str]:
        return listed(self.pack.pad.categories) if self.pack.pad else []

    @property
    def last_round(self) -> int:
        return (self.pack.pad.rounds if self.pack.pad else 0) or MOST_ROUNDS

    @property
    def rows(self) -> range:
        """Those of the score pad that can be filled in by now."""
        return range(1, (len(self.categories) or self.round) + 1) if self.pack.pad else range(0)

    @property
    def hides_scores(self) -> bool:
        return bool(self.pack.pad and self.pack.pad.is_hidden) and self.ending is None

    def missed_rows(self, seat: int) -> list[int]:
        """Where the lowest total wins, those that others have filled in, and that have gone by for it."""
        if not (self.pack.pad and self.pack.pad.lowest_wins):
            return []
        player = self.players[seat]
        closed = self.rows if self.ending or player.is_out else range(1, self.round)
        empty = [row for row in closed if row not in player.scores]
        return [row for row in empty if any(row in other.scores for other in self.players.values())]

    def penalties_of(self, seat: int) -> dict[int, int]:
        """The highest score of each missed row. There are none while that would give a hidden score away."""
        return {
            row: max(other.scores[row] for other in self.players.values() if row in other.scores)
            for row in ([] if self.hides_scores else self.missed_rows(seat))
        }

    def total_of(self, seat: int) -> int:
        return sum(self.players[seat].scores.values()) + sum(self.penalties_of(seat).values())

    def team_of(self, seat: int) -> list[int]:
        """Itself alone, if it is in none."""
        team = self.players[seat].team
        return [other for other, player in self.players.items() if player.team == team] if team else [seat]

    def standing_of(self, seat: int) -> int:
        """The total by which it wins or loses, which is its team's if it has one."""
        return sum(map(self.total_of, self.team_of(seat)))

    def piles_of(self, card: str) -> Piles:
        return self.decks[self.pack.deck_of[card]]
