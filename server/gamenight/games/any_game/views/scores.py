"""The score pad as the screens show it."""

from itertools import groupby
from typing import NamedTuple

from gamenight.engine import _, joined
from gamenight.games.any_game.rules.scores import team_name
from gamenight.games.any_game.views.people import People, Person
from gamenight.games.any_game.views.view import (
    PadView,
    PlayerView,
    TableView,
    View,
)

_CORRECTIONS = ("correct_score", "join_team", "sit_out", "sit_in")
MOST_LINES_IN_A_LIST = 6
_MOST_ROWS_IN_A_GRID = 100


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
    notes = [_("Lowest wins") if pad.lowest_wins else _("Highest wins")]
    if pad.is_hidden:
        notes.append(_("Hidden until the end"))
    title = (
        _("Round {number} of {rounds}", number=len(pad.rows), rounds=pad.rounds)
        if pad.rounds
        else pad.rows[-1]
    )
    return _("Scores") if pad.has_categories or is_over else title, joined(notes, " · ")


def _rows_that_count(table: TableView, pad: PadView) -> int:
    """The round that had only just begun is no part of the result."""
    if table.verdict is None or pad.has_categories or any(player.entered[-1] for player in table.players):
        return len(pad.rows)
    return len(pad.rows) - 1


def _with_the_team(table: TableView, player: PlayerView) -> int:
    mates = [p for p in table.players if p.team == player.team] if player.team else [player]
    return sum(mate.total or 0 for mate in mates)


def score_pad(view: View, people: People, rounds_shown: int, corrects: bool = False) -> Pad | None:
    table = view.table
    if not (pad := table.pad):
        return None
    sign, is_over = 1 if pad.lowest_wins else -1, table.verdict is not None
    rows = _rows_that_count(table, pad)
    shown = range(0) if pad.has_categories else range(max(0, rows - rounds_shown), rows)
    cells = {player.seat: _cells(view, player) for player in table.players}
    totals = {player.seat: _with_the_team(table, player) for player in table.players}

    def line(player: PlayerView) -> Standing:
        is_own = bool(view.own and view.own.seat == player.seat)
        total = view.own.total if view.own and is_own else player.total
        is_ranked = not (pad.is_hidden or player.team) and any(p.is_leading for p in table.players)
        return Standing(
            people[player.seat],
            rank=1 + sum(sign * totals[p.seat] < sign * totals[player.seat] for p in table.players)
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
        key=lambda p: (sign * totals[p.seat], not p.has_won, p.team, sign * (p.total or 0), p.seat),
    )
    teams = [
        Team(
            team_name(team) if team else "",
            "?" if pad.is_hidden else str(totals[mates[0].seat]),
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
