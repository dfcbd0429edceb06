"""The attacks that a figure could make from a place, and what each is worth."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from gamenight.games.descent.bot.arms import Arms, harm
from gamenight.games.descent.bot.scene import Fighter, Scene, gap, spaces_of
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.abilities import breath
from gamenight.games.descent.rules.abilities.command import COMMAND_SPACES
from gamenight.games.descent.rules.map.grid import Stand

_FRIENDLY_FIRE = 3
"""How much more a friend's loss counts than an enemy's."""
_POINTLESS = 0.01


class Shot(NamedTuple):
    worth: float
    kill: float
    target: Fighter
    arms: Arms
    distance: int


def worth_of_hitting(attacker: Fighter, arms: Arms, distance: int, caught: Iterable[Fighter]) -> float:
    return sum(
        each.loss(harm(arms, distance, each.body))
        * (-_FRIENDLY_FIRE if each.is_hero == attacker.is_hero else 1)
        for each in caught
    )


def _is_in_the_cone(mouth: Stand, aim: Stand, other: Stand) -> bool:
    return any(breath.is_in_the_cone(mouth.space, aim.space, space) for space in other.spaces)


class Aim:
    """One figure's."""

    def __init__(self, scene: Scene, me: Fighter) -> None:
        self.scene, self.me, self.enemies = scene, me, scene.enemies_of(me)
        self.others = [*self.enemies, *scene.friends_of(me)]
        self.screens = spaces_of(self.others)
        self.commanders = [each.at for each in scene.friends_of(me) if each.has(Ability.COMMAND)]
        self._plain: dict[tuple[int, int, str, int], Shot] = {}
        self._best: dict[Stand, list[Shot]] = {}

    def best(self, at: Stand) -> list[Shot]:
        """At the two best targets."""
        if at not in self._best:
            found: list[Shot] = []
            for shot in sorted(self._if_in_sight(at), key=attrgetter("worth"), reverse=True):
                if shot.worth < _POINTLESS or len(found) == 2:
                    break
                if not (found and found[0].target is shot.target) and self._reaches(at, shot):
                    found.append(shot)
            self._best[at] = found
        return self._best[at]

    def worth(self, at: Stand, attacks: int) -> float:
        """Once the first target is dead, further attacks go to the second."""
        if not (attacks and (shots := self.best(at))):
            return 0
        first = shots[0]
        second = shots[1].worth if len(shots) > 1 else 0
        lives = [(1 - first.kill) ** made for made in range(attacks)]
        return sum(alive * first.worth + (1 - alive) * second for alive in lives)

    def _reaches(self, at: Stand, shot: Shot) -> bool:
        there = shot.target.at
        if self.scene.ground.stairs.get(at.space) in there.spaces:
            return True
        return self.scene.sees(at, there, frozenset() if shot.arms.breathes else self.screens)

    def _if_in_sight(self, at: Stand) -> Iterator[Shot]:
        in_a_pit, stairs = self.scene.is_in_a_pit(self.me, at), self.scene.ground.stairs.get(at.space)
        commands = sum([gap(at, each) <= COMMAND_SPACES for each in self.commanders])
        for number, arms in enumerate(self.me.arms):
            furthest = 1 if in_a_pit else arms.furthest
            hits_several = arms.blast or arms.breathes or arms.sweeps
            for enemy in self.enemies:
                distance = 1 if stairs and stairs in enemy.at.spaces else gap(at, enemy.at)
                if distance > furthest:
                    continue
                key = number, commands, enemy.id, distance
                if (shot := self._plain.get(key)) is None:
                    shot = self._plain[key] = _shot(arms.helped(commands), enemy, distance)
                yield self._with_bystanders(at, shot) if hits_several else shot

    def _with_bystanders(self, at: Stand, shot: Shot) -> Shot:
        arms, target = shot.arms, shot.target
        others = [each for each in self.others if each is not target]
        if arms.blast:
            caught = [each for each in (*others, self.me) if self._is_in_the_blast(at, shot, each)]
        else:
            near = [each for each in others if gap(at, each.at) <= arms.furthest]
            if arms.breathes:
                mouth = min((Stand(*space) for space in sorted(at.spaces)), key=lambda s: gap(s, target.at))
                caught = [each for each in near if _is_in_the_cone(mouth, target.at, each.at)]
            else:
                caught = [each for each in near if each.is_hero == target.is_hero]
        more = worth_of_hitting(self.me, arms, shot.distance, caught)
        # A Blast's weapon can also be aimed at the one figure, and loses nothing by it.
        return shot._replace(worth=shot.worth + (max(more, 0) if arms.blast else more))

    def _is_in_the_blast(self, at: Stand, shot: Shot, figure: Fighter) -> bool:
        return gap(at if figure is self.me else figure.at, shot.target.at) <= shot.arms.blast


def _shot(arms: Arms, target: Fighter, distance: int) -> Shot:
    likely = harm(arms, distance, target.body)
    return Shot(target.loss(likely), likely.kill, target, arms, distance)
