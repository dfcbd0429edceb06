"""The two rows: who stands where, whom an ability reaches, and moving along a row.

A row is a list, front first, so ranks close up by themselves and the rear ones stay empty.
"""

from collections.abc import Sequence

from gamenight.engine import within
from gamenight.games.darkest_dungeon import stats
from gamenight.games.darkest_dungeon.cards import Ability
from gamenight.games.darkest_dungeon.state import Hero, State, Unit
from gamenight.games.darkest_dungeon.vocabulary import Side


def by_rank(state: State, row: Sequence[Unit]) -> list[Unit]:
    """A large monster stands in it once for each rank that it fills."""
    return [unit for unit in row for _ in range(stats.size(state, unit))]


def index(state: State, unit: Unit) -> int:
    return [each.id for each in state.row(unit)].index(unit.id)


def can_use_from(state: State, user: Unit, ability: Ability, row: Sequence[Unit]) -> bool:
    return any(unit is user and rank in ability.ranks for rank, unit in enumerate(by_rank(state, row), 1))


def targets(state: State, user: Unit, ability: Ability) -> list[list[Unit]]:
    """Each choice that the ability allows, as the units that it would hit together."""
    if ability.side is Side.SELF:
        return [[user]]
    at_party = isinstance(user, Hero) == (ability.side is Side.ALLIES)
    line = by_rank(state, state.party if at_party else state.foes)
    choices = {}
    for group in ability.groups:
        if hit := {line[rank - 1].id: line[rank - 1] for rank in group if rank <= len(line)}:
            choices[tuple(hit)] = list(hit.values())
    return list(choices.values())


def _listed(ranks: Sequence[int]) -> str:
    *most, last = map(str, ranks)
    return f"rank {', '.join(most)} or {last}" if most else f"rank {last}"


def why_not(state: State, user: Unit, ability: Ability) -> str | None:
    if not can_use_from(state, user, ability, state.row(user)):
        return f"Only from {_listed(ability.ranks)}."
    if not targets(state, user, ability):
        return f"Nobody in {_listed([rank for group in ability.groups for rank in group])}."
    return None


def moved(row: Sequence[Unit], unit: Unit, to: int) -> list[Unit]:
    others = [each for each in row if each is not unit]
    return [*others[:to], unit, *others[to:]]


def move(state: State, unit: Unit, back: int) -> bool:
    """Past that many neighbours, or forward if negative. Returns whether there was any to pass."""
    row, at = state.row(unit), index(state, unit)
    to = within(at + back, len(row) - 1)
    order = [each.id for each in moved(row, unit, to)]
    row.sort(key=lambda each: order.index(each.id))
    return to != at
