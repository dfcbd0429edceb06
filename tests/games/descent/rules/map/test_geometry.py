"""Sight and reach against slow references, on seeded random maps."""

import json
from fractions import Fraction
from itertools import combinations, pairwise, product
from random import Random

import pytest

from gamenight.games.descent.rules.map import reach, sight
from gamenight.games.descent.rules.map.grid import Ground, Stand
from gamenight.games.descent.rules.map.plan import Plan
from gamenight.games.descent.rules.quests import quest_file
from tests.games.descent.maps import quest, thing

SIDE = 8
HALF = Fraction(1, 2)
WAYS = [way for way in product((-1, 0, 1), repeat=2) if any(way)]


class Maze:
    """The reference. It reads the drawn rows, and shares no code with the app."""

    def __init__(self, seed):
        self.luck = luck = Random(seed)
        split = luck.randint(3, 5)
        self.cells = {
            (x, y): luck.choices("b#" if x >= split + y % 2 * (seed % 2) else ".#R~o", cum_weights=weights)[0]
            for x, y in product(range(SIDE), repeat=2)
            for weights in [(9, 10) if x >= split + y % 2 * (seed % 2) else (13, 15, 17, 18, 20)]
        }
        self.floor = sorted(space for space, cell in self.cells.items() if cell != "#")
        pairs = [((x - 1, y), (x, y)) for x, y in self.floor if (x - 1, y) in self.floor]
        self.doors = {pair: luck.random() < 0.5 for pair in luck.sample(pairs, 14)}
        self.figures = frozenset(luck.sample([space for space in self.floor if self.cells[space] in ".b"], 6))
        rows = ["".join(self.cells[x, y] for x in range(SIDE)) for y in range(SIDE)]
        file = quest(*rows, things=[thing("door", *east, width=1) for _, east in self.doors])
        opened = [f"{x},{y},west" for (_, (x, y)), is_open in self.doors.items() if is_open]
        self.ground = Ground(Plan(quest_file.read(json.dumps(file))).terrain([0, 1], opened))

    def joined(self, a, b):
        one, other = self.cells.get(a, "#"), self.cells.get(b, "#")
        return "#" not in (one, other) and self.doors.get(
            tuple(sorted((a, b))), (one == "b") == (other == "b")
        )

    def touches(self, a, b):
        if a[0] == b[0] or a[1] == b[1]:
            return self.joined(a, b)
        return any(self.joined(a, via) and self.joined(via, b) for via in ((a[0], b[1]), (b[0], a[1])))

    def sees(self, a, b):
        """Cut the line wherever it meets a grid line, and see which space the middle of each piece is in."""
        cuts = {Fraction(0), Fraction(1)}
        for p, q in zip(a, b, strict=True):
            cuts |= {(line - p - HALF) / (q - p) for line in range(min(p, q) + 1, max(p, q) + 1)}
        cuts = sorted(cuts)
        spaces = [
            tuple(int(p + HALF + (q - p) * (start + end) / 2) for p, q in zip(a, b, strict=True))
            for start, end in pairwise(cuts)
        ]
        in_the_way = any(self.cells[space] == "R" or space in self.figures for space in spaces[1:-1])
        return not in_the_way and all(map(self.touches, spaces, spaces[1:]))

    def can_step(self, old, new):
        """Between two sets of spaces."""
        neighbours = [(a, b) for a, b in combinations(new, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
        if not new <= set(self.floor) or not all(self.joined(a, b) for a, b in neighbours):
            return False
        for dx, dy in WAYS:
            if new == {(x + dx, y + dy) for x, y in old} and (dx * dy or len(old) in (1, 4)):
                return all(self.touches((x, y), (x + dx, y + dy)) for x, y in old)
        return len(old) in (2, 6) and any(half <= new for half in halves(old) if half in halves(new))

    def costs(self, mover):
        """Relax every step between every two places until nothing improves."""
        sizes = {mover.at[2:], mover.at[:1:-1]}
        places = [Stand(x, y, *size) for x, y in self.floor for size in sizes]
        solid = {space for space, cell in self.cells.items() if cell in "R~"} | mover.enemies
        steps = [
            (old, new)
            for old, new in product(places, repeat=2)
            if old != new and max(abs(old.x - new.x), abs(old.y - new.y)) <= 1
            if (mover.flies or not new.spaces & solid) and not old.spaces & mover.grappled
            if self.can_step(set(old.spaces), set(new.spaces))
        ]
        passing, ending, before = {mover.at: 0}, {}, None
        while before != passing:
            before = dict(passing)
            for old, new in steps:
                if old in passing:
                    is_pit = not mover.flies and all(self.cells[space] == "o" for space in new.spaces)
                    passing[new] = min(passing.get(new, 99), passing[old] + (3 if is_pit else 1))
                    ending[new] = min(ending.get(new, 99), passing[old] + 1)
        unfit = solid | mover.no_stopping
        return {
            at: cost
            for at, cost in ending.items()
            if cost <= mover.points and at != mover.at and not at.spaces & unfit
        }


def halves(spaces):
    side = 1 if len(spaces) == 2 else 2
    squares = [set(Stand(x, y, side, side).spaces) for x, y in spaces]
    return [square for square in squares if square <= spaces]


@pytest.mark.parametrize("seed", range(6))
def test_sight_agrees_with_the_reference_and_is_symmetric(seed):
    maze, seen = Maze(seed), set()
    for a, b in combinations(maze.floor, 2):
        there, back = (sight.trace(maze.ground, *ends, maze.figures) is None for ends in ((a, b), (b, a)))
        assert there == back == maze.sees(a, b), (a, b)
        seen.add(there)
    assert seen == {True, False}


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (2, 2), (2, 3)])
def test_reach_agrees_with_the_reference(size):
    compared = 0
    for seed in range(12):
        maze = Maze(seed)
        places = [at for x, y in maze.floor if maze.ground.holds(at := Stand(x, y, *size))]
        for at in maze.luck.sample(places, min(2, len(places))):
            enemy, friend, grappler, *_ = [
                frozenset([space]) for space in maze.floor[seed::7] if space not in at.spaces
            ]
            mover = reach.Mover(at, 6, enemy, friend, (), grappler, flies=seed % 3 == 0)
            found = reach.routes(maze.ground, mover)
            assert {to: route.cost for to, route in found.items()} == maze.costs(mover), (seed, at)
            assert all(sum(cost for _, cost in route.legs) == route.cost for route in found.values())
            compared += len(found)
    assert compared > 20
