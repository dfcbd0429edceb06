"""The two rows: who stands where, whom an ability reaches, and moving along a row.

A row is a list, front first, so ranks close up by themselves and the rear ones stay empty.
"""

from collections.abc import Sequence

from gamenight.engine import Reason, _, any_of, within
from gamenight.games.darkest_dungeon.pack.entries import Ability
from gamenight.games.darkest_dungeon.pack.vocabulary import Side
from gamenight.games.darkest_dungeon.rules.combat import stats
from gamenight.games.darkest_dungeon.state import State, Unit


def by_rank(state: State, row: Sequence[Unit]) -> list[Unit]:
    """A large monster stands in it once for each rank that it fills."""
    return [unit for unit in row for _rank in range(stats.size(state, unit))]


def index(state: State, unit: Unit) -> int:
    return [each.id for each in state.row(unit)].index(unit.id)


def can_use_from(state: State, user: Unit, ability: Ability, row: Sequence[Unit]) -> bool:
    return any(unit is user and rank in ability.ranks for rank, unit in enumerate(by_rank(state, row), 1))


def targets(state: State, user: Unit, ability: Ability) -> list[list[Unit]]:
    """Each choice that the ability allows, as the units that it would hit together."""
    if ability.side is Side.SELF:
        return [[user]]
    row = state.row(user) if ability.side is Side.ALLIES else state.row_facing(user)
    line = by_rank(state, row)
    # A large monster is hit once, and two groups that come to the same units are one choice.
    choices = {}
    for group in ability.groups:
        if hit := {line[rank - 1].id: line[rank - 1] for rank in group if rank <= len(line)}:
            choices[tuple(hit)] = list(hit.values())
    return list(choices.values())


def why_not(state: State, user: Unit, ability: Ability) -> Reason | None:
    if not can_use_from(state, user, ability, state.row(user)):
        return Reason("wrong_rank", _("Only from rank {ranks}.", ranks=any_of(ability.ranks)))
    if not targets(state, user, ability):
        in_reach = [rank for group in ability.groups for rank in group]
        return Reason("no_target", _("Nobody in rank {ranks}.", ranks=any_of(in_reach)))
    return None


def reordered(row: Sequence[Unit], unit: Unit, to: int) -> list[Unit]:
    others = [each for each in row if each is not unit]
    return [*others[:to], unit, *others[to:]]


def move(state: State, unit: Unit, back: int) -> bool:
    """Past that many neighbours, or forward if negative. Returns whether there was any to pass."""
    row, at = state.row(unit), index(state, unit)
    to = within(at + back, len(row) - 1)
    order = [each.id for each in reordered(row, unit, to)]
    row.sort(key=lambda each: order.index(each.id))
    return to != at
