"""The map as it stands in a game: its revealed ground, and who is where."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.effects import HERO_ABILITIES
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import plan, sight
from gamenight.games.descent.rules.map.dungeon import Dungeon
from gamenight.games.descent.rules.map.grid import (
    LIT,
    Ground,
    Mark,
    Space,
    Stand,
    ThingKind,
    apart,
    ground_of,
)
from gamenight.games.descent.rules.map.reach import Mover
from gamenight.games.descent.rules.rulesets import Ruleset
from gamenight.games.descent.state import State

SHORT_SIGHT = 5


@lru_cache(maxsize=32)
def _ground(
    text: str,
    revealed: tuple[int, ...],
    opened: tuple[str, ...],
    lit: tuple[Space, ...],
    changed: tuple[tuple[Space, ThingKind | None], ...],
) -> Ground:
    changes = [(at, Mark(kind, at) if kind else None) for at, kind in changed]
    changes += [(at, Mark(ThingKind.GLYPH, at, LIT)) for at in lit]
    return ground_of(plan.in_play(text).terrain(revealed, opened, changes))


class Cover(NamedTuple):
    """What a Blast or a Breath hits."""

    spaces: frozenset[Space]
    distance: int


class Board:
    """Make a new one after anything has moved."""

    def __init__(self, state: State) -> None:
        assert state.dungeon is not None
        self.state = state
        self.dungeon: Dungeon = state.dungeon
        self.ground = _ground(
            self.dungeon.plan,
            tuple(self.dungeon.revealed),
            tuple(self.dungeon.opened),
            tuple(self.dungeon.lit),
            tuple(self.dungeon.changed),
        )
        self.heroes = [(hero, hero.at) for hero in state.heroes if hero.at]
        self.monsters = [(monster, monster.at) for monster in state.monsters if monster.at]
        self.figures: list[tuple[Hero | Monster, Stand]] = [*self.heroes, *self.monsters]

    @cached_property
    def occupied(self) -> frozenset[Space]:
        return covered(self.figures)

    @property
    def plan(self) -> plan.Plan:
        return plan.in_play(self.dungeon.plan)

    def friends_of(self, figure: Hero | Monster) -> list[tuple[Hero | Monster, Stand]]:
        side = self.heroes if isinstance(figure, Hero) else self.monsters
        return [(other, at) for other, at in side if other is not figure]

    def enemies_of(self, figure: Hero | Monster) -> list[tuple[Hero | Monster, Stand]]:
        return [*self.monsters] if isinstance(figure, Hero) else [*self.heroes]

    def side_of(self, figure: Hero | Monster, own: bool) -> list[tuple[Hero | Monster, Stand]]:
        return self.friends_of(figure) if own else self.enemies_of(figure)

    def occupied_by_others(self, figure: Hero | Monster) -> frozenset[Space]:
        return covered((other, at) for other, at in self.figures if other is not figure)

    def standing_on(self, spaces: Iterable[Space]) -> list[Hero | Monster]:
        there = frozenset(spaces)
        return [figure for figure, at in self.figures if not there.isdisjoint(at.spaces)]

    def has(self, figure: Hero | Monster, ability: Ability) -> int:
        if isinstance(figure, Monster):
            return self.state.card(figure).rank(ability)
        from_cards = self.state.gain(figure, HERO_ABILITIES[ability]) if ability in HERO_ABILITIES else 0
        items = [] if figure.monkey else self.state.equipped(figure)
        return from_cards + sum(item.rank(ability) for _, item in items)

    def heroes_beside(self, hero: Hero) -> list[Hero]:
        around = self.ground.around(hero.at) if hero.at else frozenset()
        return [other for other, at in self.heroes if at.space in around]

    def monsters_within(self, hero: Hero, spaces: int) -> list[Monster]:
        """Counted round walls and closed doors. It needs no sight."""
        near = self.ground.within(hero.at.spaces, spaces) if hero.at else {}
        return [monster for monster, at in self.monsters if monster.wounds and not at.spaces.isdisjoint(near)]

    def barred(self, figure: Hero | Monster) -> frozenset[Space]:
        """The glyphs on which it cannot stop."""
        if isinstance(figure, Hero):
            return frozenset()
        return barred_to_monsters(self.ground, self.state.rules)

    def beside_enemies(self, figure: Hero | Monster, ability: Ability) -> tuple[frozenset[Space], ...]:
        if self.state.is_immune(figure, ability):
            return ()
        return tuple(
            self.ground.around(at) for enemy, at in self.enemies_of(figure) if self.has(enemy, ability)
        )

    def mover(self, figure: Hero | Monster, points: int) -> Mover:
        assert figure.at is not None
        overlaps = len(figure.at.spaces) > 1 and self.state.rules.large_monsters_overlap
        return Mover(
            at=figure.at,
            points=points,
            enemies=covered(self.enemies_of(figure)),
            no_stopping=self.barred(figure) | covered([] if overlaps else self.friends_of(figure)),
            auras=self.beside_enemies(figure, Ability.AURA),
            grappled=frozenset().union(*self.beside_enemies(figure, Ability.GRAPPLE)),
            flies=bool(self.has(figure, Ability.FLY)),
            in_pit=figure.in_pit,
        )

    def sees_as_far_as(self, figure: Hero | Monster) -> int | None:
        if figure.in_pit:
            return 1
        return SHORT_SIGHT if isinstance(figure, Hero) and self.state.overlord.short_sight else None

    def line(self, figure: Hero | Monster, to: Stand) -> sight.Line:
        assert figure.at is not None
        return sight.line(self.ground, figure.at, to, self.occupied)

    def distance(self, figure: Hero | Monster, to: Stand, most: int | None = None) -> int | None:
        """None if it is out of sight, or further than `most`. The ends of a staircase are adjacent."""
        assert figure.at is not None
        if any(self.ground.stairs.get(space) in to.spaces for space in figure.at.spaces):
            return 1
        limit = min(filter(None, (most, self.sees_as_far_as(figure))), default=None)
        if limit and min(apart(a, b) for a in figure.at.spaces for b in to.spaces) > limit:
            return None
        line = self.line(figure, to)
        return None if line.block or (limit and line.distance > limit) else max(1, line.distance)


def barred_to_monsters(ground: Ground, rules: Ruleset) -> frozenset[Space]:
    """The glyphs on which no monster may stop."""
    return ground.glyphs if rules.every_glyph_bars_monsters else ground.lit


def covered(figures: Iterable[tuple[Hero | Monster, Stand]]) -> frozenset[Space]:
    return frozenset().union(*[at.spaces for _, at in figures])
