"""Where each hero is going. Every hero works out the same plan from the view, so they need no memory."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from gamenight.games.descent.bot import gear, reference
from gamenight.games.descent.bot.arms import harm
from gamenight.games.descent.bot.scene import FAR, Distances, Fighter, Scene, far, scene_of, spaces_of
from gamenight.games.descent.bot.wishes import once_for_a_view
from gamenight.games.descent.pack.items import Grade
from gamenight.games.descent.rules.map.grid import LIT, Space, ThingKind
from gamenight.games.descent.rules.quests.quest import Goal
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.table_view import View

NEARBY = 9
"""A monster this near to a hero is part of the fight."""
WINNING = 50
_BEARABLE = 3
_TOGETHER = 6
_PATIENCE = 12
"""Every so many rounds, the party puts up with one more monster at its back."""


class Prize(NamedTuple):
    at: Space
    worth: float
    cost: int
    """In movement points, once the hero stands on it."""
    detour: int
    """How far a hero goes for it."""


class Way(NamedTuple):
    """A door or a staircase to an unrevealed area."""

    spaces: frozenset[Space]
    cost: int
    door: str = ""


class Heading(NamedTuple):
    spaces: frozenset[Space]
    is_a_fight: bool = False
    is_urgent: bool = False


_PRIZES = {
    ThingKind.KEY: Prize((0, 0), 2.5, 0, FAR - 1),
    ThingKind.RELIC: Prize((0, 0), 4, 0, 14),
    ThingKind.GLYPH: Prize((0, 0), 2.5, 0, 16),
    ThingKind.CHEST: Prize((0, 0), 3.5, 2, 16),
    ThingKind.COINS: Prize((0, 0), 0.6, 0, 5),
}
_NEEDED = {Goal.RELIC: ThingKind.RELIC, Goal.GLYPHS: ThingKind.GLYPH, Goal.CHESTS: ThingKind.CHEST}


def is_badly_hurt(hero: HeroView) -> bool:
    return 3 * hero.wounds <= hero.max_wounds


class Party:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.view, self.goal = scene, scene.view, scene.view.quest.goal
        self.heroes = {hero.id: hero for hero in self.view.party}
        self._headings: dict[str, Heading] = {}
        self._for_town: dict[str, bool] = {}

    def from_hero(self, hero: Fighter) -> Distances:
        return self.scene.distances(hero.at.spaces)

    @cached_property
    def _is_all_revealed(self) -> bool:
        terrain = self.scene.map.terrain
        return not (any(door.unexplored for door in terrain.doors) or self._stairs)

    @cached_property
    def _stairs(self) -> list[Space]:
        return [
            mark.at for mark in self.scene.map.terrain.marks if mark.kind is ThingKind.STAIRS and not mark.to
        ]

    @cached_property
    def quarry(self) -> list[Fighter]:
        """The monsters that the quest is about."""
        pieces, any_name = self.scene.pieces, self.goal is Goal.NAMED
        return [each for each in self.scene.monsters if pieces[each.id].foe or (any_name and each.is_named)]

    def has_the_relic(self, hero: HeroView) -> bool:
        return self.goal is Goal.RELIC and any(held.grade is Grade.RELIC for held in hero.gear)

    @cached_property
    def _is_the_end_in_sight(self) -> bool:
        relic = self.scene.map.relics and self.goal is Goal.RELIC
        foe = any(piece.foe for piece in self.scene.map.pieces)
        return bool(relic or foe or any(map(self.has_the_relic, self.view.party)))

    @cached_property
    def prizes(self) -> dict[Space, Prize]:
        board, needed = self.scene.map, _NEEDED.get(self.goal)
        marks = [m for m in (*board.terrain.marks, *board.chests, *board.relics) if m.kind in _PRIZES]
        marks = [mark for mark in marks if mark.note != LIT]
        is_last = self._is_all_revealed and sum(mark.kind is needed for mark in marks) == 1
        found = {}
        for mark in marks:
            prize = _PRIZES[mark.kind]._replace(at=mark.at)
            if mark.kind is needed:
                prize = prize._replace(detour=FAR - 1, worth=WINNING if is_last else prize.worth + 1)
            elif self._is_the_end_in_sight:
                prize = prize._replace(detour=min(prize.detour, 6))
            found[mark.at] = prize
        return found

    @cached_property
    def claims(self) -> dict[str, Prize]:
        """Each prize goes to the nearest hero who has none."""
        heroes = [hero for hero in self.scene.heroes if not self.wants_town(hero)] if self.prizes else []
        trips = sorted(
            (steps, hero.id, prize)
            for hero in heroes
            for prize in self.prizes.values()
            if (steps := self.from_hero(hero).get(prize.at, FAR)) <= prize.detour
        )
        claims: dict[str, Prize] = {}
        for _steps, id, prize in trips:
            if id not in claims and prize not in claims.values():
                claims[id] = prize
        return claims

    def _ways(self) -> Iterator[tuple[int, Way]]:
        """The lowest number comes first. A rune door leads to the end, and stairs lead aside."""
        terrain, keys = self.scene.map.terrain, self.view.quest.keys
        lying = [mark.note for mark in terrain.marks if mark.kind is ThingKind.KEY]
        is_thorough = self.goal not in (Goal.FOE, Goal.RELIC)
        for door in terrain.doors:
            if door.unexplored and door.rune in (None, *keys, *lying):
                way = Way(door.edge.sides & self.scene.ground.floor, 2, door.edge.id)
                yield (2 if is_thorough else 0) if door.rune else 1, way
        for space in self._stairs:
            yield 1 if self.goal is Goal.CHESTS else 3, Way(frozenset([space]), 1)

    @cached_property
    def way_on(self) -> Way | None:
        if self._is_the_end_in_sight:
            return None
        ranked = []
        for number, way in self._ways():
            steps = [far(self.scene.distances(way.spaces), hero.at) for hero in self.scene.heroes]
            if min(steps, default=0) < FAR:
                ranked.append(((number, sum(steps)), way))
        return min(ranked, key=lambda each: each[0])[1] if ranked else None

    @property
    def _lacks_a_key(self) -> bool:
        door = self.way_on.door if self.way_on else ""
        return bool(door) and self.scene.ground.door(door).rune not in (None, *self.view.quest.keys)

    @cached_property
    def near(self) -> list[Fighter]:
        return [each for each in self.scene.monsters if far(self.scene.from_heroes, each.at) <= NEARBY]

    @cached_property
    def is_hard_pressed(self) -> bool:
        """The Overlord never stops spawning, so the party cannot wait for the last monster."""
        bearable = _BEARABLE + self.view.standing.round // _PATIENCE
        return sum(1 + each.body.wounds // 6 for each in self.near) > bearable

    @cached_property
    def may_go_on(self) -> bool:
        """Half of the others must be at hand."""
        if self.way_on is None or self.is_hard_pressed:
            return False
        distances = self.scene.distances(self.way_on.spaces)
        at_hand = sum(far(distances, hero.at) <= 2 * hero.speed + 1 for hero in self.scene.heroes)
        return at_hand > len(self.heroes) // 2 or self.view.standing.round > 2 * _PATIENCE

    @cached_property
    def at_glyphs(self) -> frozenset[Space]:
        """Where a hero can leave for town."""
        ground = self.scene.ground
        beside = {to for glyph in ground.lit for to in ground.touching(glyph)}
        return (ground.glyphs | beside) - ground.blocking - ground.pits

    def wants_town(self, me: Fighter) -> bool:
        if me.id not in self._for_town:
            self._for_town[me.id] = self._wants_town(me)
        return self._for_town[me.id]

    def _wants_town(self, me: Fighter) -> bool:
        hero = self.heroes[me.id]
        if self.has_the_relic(hero):
            return True
        has_a_potion = any(held.equipped and reference.heals(held.item) for held in hero.gear)
        needs_healing = is_badly_hurt(hero) and (
            self.scene.rules.town_heals or (hero.coins >= 100 and not has_a_potion)
        )
        needs_a_weapon = gear.could_rearm(self.view, hero)
        return (needs_healing or needs_a_weapon) and (
            far(self.scene.distances(self.at_glyphs), me.at) < 2 * me.speed + hero.fatigue
        )

    def heading(self, me: Fighter) -> Heading:
        if me.id not in self._headings:
            self._headings[me.id] = self._heading(me)
        return self._headings[me.id]

    def _heading(self, me: Fighter) -> Heading:
        if self.wants_town(me):
            return Heading(self.at_glyphs, is_urgent=True)
        steps, prize = self.from_hero(me), self.claims.get(me.id)
        if prize and (prize.worth == WINNING or steps[prize.at] <= me.speed or not self.is_hard_pressed):
            return Heading(frozenset([prize.at]), is_urgent=prize.worth == WINNING)
        quarry = [each for each in self.quarry if far(steps, each.at) < FAR]
        at_hand = [each for each in self.near if far(steps, each.at) <= NEARBY + 2 and _can_hurt(me, each)]
        if targets := quarry or (at_hand if self.is_hard_pressed else []):
            return Heading(spaces_of(targets), is_a_fight=True)
        if prize:
            return Heading(frozenset([prize.at]))
        if stranded := self._in_need_of(me):
            return Heading(spaces_of(stranded))
        if self.way_on and not (self.is_hard_pressed and self._lacks_a_key):
            return Heading(self.way_on.spaces)
        if carriers := [each for each in self.scene.heroes if self.has_the_relic(self.heroes[each.id])]:
            return Heading(spaces_of(carriers))
        if self.near or not self.claims:
            return Heading(spaces_of(self.near or self.scene.monsters), is_a_fight=True)
        return Heading(frozenset(each.at for each in self.claims.values()))

    def _in_need_of(self, me: Fighter) -> list[Fighter]:
        """The friends whom monsters are near, for a hero who has strayed from all of them."""
        steps, friends = self.from_hero(me), self.scene.friends_of(me)
        if any(far(steps, each.at) <= _TOGETHER for each in friends):
            return []
        monsters = self.scene.distances(spaces_of(self.near))
        return [each for each in friends if far(monsters, each.at) < min(far(monsters, me.at), NEARBY)]

    @property
    def front(self) -> frozenset[Space]:
        """What a hero who comes back from town should be near."""
        needed = frozenset(prize.at for prize in self.prizes.values() if prize.detour == FAR - 1)
        ahead = self.way_on.spaces if self.way_on else frozenset(self.prizes)
        return spaces_of(self.quarry) or needed or ahead or spaces_of(self.scene.figures.values())


def _can_hurt(hero: Fighter, monster: Fighter) -> bool:
    return any(harm(arms, 1, monster.body).wounds > 0.3 for arms in hero.arms)


@once_for_a_view
def party_of(view: View) -> Party:
    return Party(scene_of(view))
