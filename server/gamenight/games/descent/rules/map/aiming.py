"""Sight for an attack, which a skill may start from a space beside the hero, or carry past one thing."""

from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.effects import ATTACKS, Gain
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import sight
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Space, Stand, apart


def distance(board: Board, attacker: Hero | Monster, to: Stand, trait: Trait, most: int | None) -> int | None:
    """None if it cannot be attacked. Range is always counted from the attacker's own space."""
    if (plain := board.distance(attacker, to, most)) or isinstance(attacker, Monster):
        return plain
    assert attacker.at is not None
    from_beside = board.state.gain(attacker, Gain.SIGHT_FROM_BESIDE, *ATTACKS[trait])
    past_one = board.state.gain(attacker, Gain.SEE_PAST, *ATTACKS[trait])
    if not (from_beside or past_one):
        return None
    start, limit = attacker.at.space, board.sees_as_far_as(attacker)
    empty = board.ground.around(attacker.at) - board.occupied - board.ground.blocking
    eyes = [start, *sorted(empty)] if from_beside else [start]
    figures = board.occupied - attacker.at.spaces - to.spaces
    for spaces, end in sorted((apart(start, end), end) for end in to.spaces):
        in_range = limit is None or spaces <= limit
        if in_range and any(_is_clear(board, eye, end, figures, bool(past_one)) for eye in eyes):
            return max(1, spaces)
    return None


def _is_clear(board: Board, eye: Space, end: Space, figures: frozenset[Space], past_one: bool) -> bool:
    block = sight.trace(board.ground, eye, end, figures)
    if block is None or not past_one or block.by not in ("figure", "rubble"):
        return block is None
    seen_past = next((at.spaces for _figure, at in board.figures if block.at in at.spaces), {block.at})
    return sight.trace(board.ground, eye, end, figures, seen_past) is None
