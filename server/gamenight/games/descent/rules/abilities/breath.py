"""Breath: it hits every figure under the template, whatever the range. The template is a stand-in."""

from gamenight.engine import _
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import sight
from gamenight.games.descent.rules.map.board import Board, Cover
from gamenight.games.descent.rules.map.grid import Ground, Space, Stand, apart
from gamenight.games.descent.state import State

_LONGEST = 12


def length_of(state: State) -> int:
    return min(state.pack.number("breath"), _LONGEST)


def in_words(state: State) -> str:
    return state.pack.numbers["breath"].caveated(_("Breath: a cone of {spaces}", spaces=length_of(state)))


def is_in_the_cone(mouth: Space, at: Space, space: Space) -> bool:
    """It points toward `at`, and is one space wider on each side for every three of its length."""
    east, south = at[0] - mouth[0], at[1] - mouth[1]
    x, y = space[0] - mouth[0], space[1] - mouth[1]
    along, across = east * x + south * y, abs(east * y - south * x)
    return along > 0 and 3 * across <= along


def cone(ground: Ground, mouth: Space, at: Space, length: int) -> frozenset[Space]:
    near = ground.within([mouth], length)
    return frozenset(
        space
        for space in near
        if is_in_the_cone(mouth, at, space) and not sight.trace(ground, mouth, space, ())
    )


def cover(board: Board, attacker: Hero | Monster, at: Space) -> Cover:
    """From the attacker's space that is nearest to `at`. Nothing, unless it reaches that far."""
    assert attacker.at is not None
    mouth = min(attacker.at.spaces, key=lambda s: ((s[0] - at[0]) ** 2 + (s[1] - at[1]) ** 2, s))
    length = min(length_of(board.state), board.sees_as_far_as(attacker) or _LONGEST)
    spaces = cone(board.ground, mouth, at, length) - attacker.at.spaces
    return Cover(spaces if at in spaces else frozenset(), apart(mouth, at))


def spaces_to_aim_at(board: Board, attacker: Stand, enemies: frozenset[Space]) -> set[Space]:
    near = set(board.ground.within(attacker.spaces, length_of(board.state)))
    return near.intersection(board.ground.within(enemies & near, 2))
