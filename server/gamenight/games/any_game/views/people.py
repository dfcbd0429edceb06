"""The players as the screens show them: a tile for each, and the score pad."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from gamenight.engine import Avatar, OfferReport, Offers, SeatReport, Subject, _, joined
from gamenight.games.any_game.rules.counters import TABLE
from gamenight.games.any_game.rules.face_up import value_of
from gamenight.games.any_game.rules.scores import team_name
from gamenight.games.any_game.views.view import (
    Cards,
    CardView,
    CounterView,
    PadView,
    PlayerView,
    TableView,
    View,
)

_CORRECTIONS = ("correct_score", "join_team", "sit_out", "sit_in")
MOST_LINES_IN_A_LIST = 6
_MOST_BACKS = 8
_MOST_ROWS_IN_A_GRID = 100


class Person(NamedTuple):
    seat: int
    name: str
    avatar: Avatar | None


People = Mapping[int, Person]


def people_of(seats: Sequence[SeatReport]) -> People:
    return {seat.seat: Person(seat.seat, seat.name, seat.avatar) for seat in seats}


class Lying(NamedTuple):
    """A card on a screen."""

    card: CardView
    value: str = ""
    """By which it is chosen, if it can be."""


def lying(cards: Cards, can_be_chosen: object, place: str | int | None = None) -> tuple[Lying, ...]:
    if not can_be_chosen:
        return tuple(map(Lying, cards))
    return tuple(Lying(card, card.id if place is None else value_of(place, card.id)) for card in cards)


def lifts_cards(offers: Offers) -> bool:
    """Whether this viewer can do anything with a face-up card."""
    return bool(offers.only("take_card", "hand_card"))


class Gauge(NamedTuple):
    counter: CounterView
    adjust: OfferReport | None


def gauges(counters: Sequence[CounterView], offers: Offers, seat: int = TABLE) -> tuple[Gauge, ...]:
    return tuple(Gauge(each, offers.get("adjust", Subject(each.id, seat))) for each in counters)


class Tile(NamedTuple):
    person: Person
    status: str
    """A code for its look."""
    words: str
    total: int | None
    gauges: tuple[Gauge, ...]
    hand: int | None
    backs: range
    played: tuple[Lying, ...]
    role: str


def _status(table: TableView, player: PlayerView) -> tuple[str, str]:
    if player.has_won:
        return "won", _("Winner")
    if player.has_answered:
        return "ready", _("Ready")
    if player.is_awaited:
        return "awaited", _("Choosing")
    if player.is_out:
        return "out", _("Sitting out")
    if table.turn and table.turn.seat == player.seat and not table.draft:
        return "turn", _("To play")
    return "", team_name(player.team) if player.team else ""


def needs_tiles(table: TableView) -> bool:
    """Or else the score pad says all that there is to say of each player."""
    return not (table.pad and table.pad.is_all_there_is and not table.players[0].counters)


def tiles(table: TableView, offers: Offers, people: People, steers: bool = False) -> tuple[Tile, ...]:
    """Only the dashboard `steers` the counters from here."""
    return tuple(
        Tile(
            people[player.seat],
            *_status(table, player),
            total=player.total,
            gauges=gauges(player.counters, offers if steers else Offers(), player.seat),
            hand=player.hand if table.decks else None,
            backs=range(min(player.hand, _MOST_BACKS)),
            played=lying(player.played, lifts_cards(offers), player.seat),
            role=player.role.name if player.role else "",
        )
        for player in table.players
        if needs_tiles(table)
    )


class Standing(NamedTuple):
    person: Person
    rank: int | None
    cells: tuple[str, ...]
    total: str
    is_leading: bool
    is_own: bool
    is_out: bool
    correction: str
    """The form that a tap on the line opens."""


class Team(NamedTuple):
    name: str
    """Empty where everybody plays alone."""
    total: str
    lines: tuple[Standing, ...]


class Pad(NamedTuple):
    title: str
    note: str
    columns: tuple[str, ...]
    """The numbers of the latest rounds."""
    teams: tuple[Team, ...]
    grid: tuple[tuple[str, tuple[str, ...]], ...]
    """Each row's name, and its cells in the order of `lines`."""
    has_categories: bool
    footnote: str

    @property
    def lines(self) -> list[Standing]:
        return [line for team in self.teams for line in team.lines]

    @property
    def side_by_side(self) -> list[tuple[Team, ...]]:
        """For the TV, where a long list would be too small to read."""
        if len(lines := self.lines) <= MOST_LINES_IN_A_LIST:
            return [self.teams]
        if self.teams[0].name:
            return [(team,) for team in self.teams]
        half = (len(lines) + 1) // 2
        return [(Team("", "", tuple(part)),) for part in (lines[:half], lines[half:])]


def _cells(view: View, player: PlayerView) -> tuple[str, ...]:
    known = view.own.scores if view.own and view.own.seat == player.seat else player.scores
    if known is None:
        return tuple("✓" if is_entered else "" for is_entered in player.entered)
    return tuple(
        str(score) if score is not None else "" if penalty is None else f"({penalty})"
        for score, penalty in zip(known, player.penalties, strict=True)
    )


def _heading(pad: PadView, is_over: bool) -> tuple[str, str]:
    notes = [
        _("Lowest wins") if pad.lowest_wins else _("Highest wins"),
        *[_("Hidden until the end")] * pad.is_hidden,
    ]
    title = (
        _("Round {number} of {rounds}", number=len(pad.rows), rounds=pad.rounds)
        if pad.rounds
        else pad.rows[-1]
    )
    return _("Scores") if pad.has_categories or is_over else title, joined(notes, " · ")


def score_pad(view: View, people: People, rounds_shown: int, corrects: bool = False) -> Pad | None:
    table = view.table
    if not (pad := table.pad):
        return None
    sign, is_over = 1 if pad.lowest_wins else -1, table.verdict is not None
    # The round that had only just begun is no part of the result.
    rows = len(pad.rows) - (
        is_over and not pad.has_categories and not any(p.entered[-1] for p in table.players)
    )
    shown = range(0) if pad.has_categories else range(max(0, rows - rounds_shown), rows)
    cells = {player.seat: _cells(view, player) for player in table.players}

    def standing(player: PlayerView) -> int:
        mates = [p for p in table.players if p.team == player.team] if player.team else [player]
        return sum(mate.total or 0 for mate in mates)

    def line(player: PlayerView) -> Standing:
        is_own = bool(view.own and view.own.seat == player.seat)
        total = view.own.total if view.own and is_own else player.total
        is_ranked = not (pad.is_hidden or player.team) and any(p.is_leading for p in table.players)
        return Standing(
            people[player.seat],
            rank=1 + sum(sign * standing(p) < sign * standing(player) for p in table.players)
            if is_ranked
            else None,
            cells=tuple(cells[player.seat][row] for row in shown),
            total="?" if total is None else str(total),
            is_leading=player.is_leading,
            is_own=is_own,
            is_out=player.is_out,
            correction=" ".join(f"{verb}:{player.seat}" for verb in _CORRECTIONS) if corrects else "",
        )

    ranked = sorted(
        table.players,
        key=lambda p: (sign * standing(p), not p.has_won, p.team, sign * (p.total or 0), p.seat),
    )
    teams = [
        Team(
            team_name(team) if team else "",
            "?" if pad.is_hidden else str(standing(mates[0])),
            tuple(map(line, mates)),
        )
        for team, group in groupby(ranked, lambda player: player.team)
        for mates in [list(group)]
    ]
    grid = [
        (pad.rows[row], tuple(cells[p.seat][row] for p in ranked))
        for row in range(rows)[-_MOST_ROWS_IN_A_GRID:]
    ]
    return Pad(
        *_heading(pad, is_over),
        tuple(str(row + 1) for row in shown),
        tuple(teams),
        tuple(grid),
        pad.has_categories,
        pad.penalty_rule,
    )
