"""Where a new monster may be put down. On a vast map, only the places nearest to the heroes are listed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from gamenight.games.descent.pack.effects import Gain
from gamenight.games.descent.rules.effects import familiars
from gamenight.games.descent.rules.map import sight
from gamenight.games.descent.rules.map.board import Board, barred_to_monsters, covered
from gamenight.games.descent.rules.map.grid import SIZES, Ground, Space, Stand, apart

MOST_SEARCHED = 800
"""Spaces at a time."""


@dataclass(frozen=True)
class Site:
    ground: Ground
    size: tuple[int, int]
    taken: frozenset[Space]
    """By figures, or barred to this one."""
    heroes: tuple[tuple[Space, int | None], ...]
    """Where each stands, and how far it sees."""
    screens: frozenset[Space] | None = None
    """For a spawn, which no hero may see: the figures that block sight."""
    within: int | None = None
    """Spaces of a hero."""
    beside: frozenset[Space] | None = None
    """It must cover one of these."""
    watchers: tuple[Space, ...] = ()
    """The familiars whose sight stops a spawn as a hero's does."""

    @cached_property
    def _floor(self) -> frozenset[Space]:
        ground = self.ground
        near = ground.within([at for at, _ in self.heroes], self.within) if self.within else ground.floor
        free = frozenset(near) - self.taken - ground.blocking - ground.pits
        if self.screens is None or self.within:
            return free
        eyes = [at for at, far in self.heroes if far is None]
        return free.difference(*(sight.plain_view(ground, eye, self.screens) for eye in eyes))

    def _is_hidden(self, space: Space) -> bool:
        return self.screens is None or all(
            (far and apart(at, space) > far) or sight.trace(self.ground, at, space, self.screens)
            for at, far in (*self.heroes, *((at, None) for at in self.watchers))
        )

    def allows(self, at: Stand) -> bool:
        spaces = at.spaces
        return (
            spaces <= self._floor
            and (self.beside is None or not spaces.isdisjoint(self.beside))
            and self.ground.holds(at)
            and all(map(self._is_hidden, spaces))
        )

    @property
    def is_vast(self) -> bool:
        return len(self._floor) > MOST_SEARCHED

    def corners(self) -> Sequence[Space]:
        """Where a place's north-west space could be, the nearest to the first hero first."""
        x, y = self.heroes[0][0] if self.heroes else (0, 0)
        return sorted(self._floor, key=lambda to: (abs(to[0] - x) + abs(to[1] - y), to))


@lru_cache(maxsize=32)
def places(site: Site) -> list[Stand]:
    """In reading order. Empty only if there is none anywhere."""
    corners, ways = site.corners(), dict.fromkeys([site.size, site.size[::-1]])
    for start in range(0, len(corners), MOST_SEARCHED):
        some = sorted(corners[start : start + MOST_SEARCHED], key=lambda space: space[::-1])
        if found := [at for x, y in some for w, h in ways if site.allows(at := Stand(x, y, w, h))]:
            return found
    return []


def _heroes(board: Board) -> tuple[tuple[Space, int | None], ...]:
    return tuple((at.space, board.sees_as_far_as(hero)) for hero, at in board.heroes)


def _taken(board: Board) -> frozenset[Space]:
    return board.occupied | barred_to_monsters(board.ground, board.state.rules)


def for_spawning(board: Board, card: str) -> Site:
    rules, size = board.state.rules, SIZES[board.state.pack.monsters[card].spaces]
    screens = board.occupied if rules.spawns_hide_behind_monsters else covered(board.heroes)
    watchers = tuple(familiars.spaces_with(board.state, Gain.FAMILIAR_WATCHES))
    return Site(
        board.ground, size, _taken(board), _heroes(board), screens, rules.spawn_within, watchers=watchers
    )


def in_the_open(board: Board, card: str, beside: Sequence[Space] | None = None) -> Site:
    near = None if beside is None else frozenset(to for at in beside for to in board.ground.touching(at))
    size = SIZES[board.state.pack.monsters[card].spaces]
    return Site(board.ground, size, _taken(board), _heroes(board), beside=near)
