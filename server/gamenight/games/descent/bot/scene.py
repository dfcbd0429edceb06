"""The map and its figures as a view shows them, arranged for a bot's questions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from gamenight.games.descent.bot import arms, reference
from gamenight.games.descent.bot.arms import Arms, Body, Harm
from gamenight.games.descent.bot.reference import Talents
from gamenight.games.descent.bot.wishes import once_for_a_view
from gamenight.games.descent.pack.abilities import Ability, ranks_in
from gamenight.games.descent.pack.effects import HERO_ABILITIES, When
from gamenight.games.descent.rules.components.figures import Token
from gamenight.games.descent.rules.map import reach, sight
from gamenight.games.descent.rules.map.board import barred_to_monsters
from gamenight.games.descent.rules.map.grid import Ground, Space, Stand, ground_of
from gamenight.games.descent.rules.quests.quest import Goal
from gamenight.games.descent.rules.rulesets import RULESETS
from gamenight.games.descent.views.figure_views import HeroView, MonsterGroup, MonsterView
from gamenight.games.descent.views.map_view import Piece
from gamenight.games.descent.views.table_view import View

FAR = 999
Distances = Mapping[Space, int]

_USUAL_HERO = Body(wounds=12, armor=2)
_FOR_THE_QUEST = 24
"""What killing a monster that the quest is about adds to its worth."""
_FOR_CONQUEST = 3


@dataclass(frozen=True, slots=True, eq=False)
class Fighter:
    id: str
    at: Stand
    is_hero: bool
    body: Body
    speed: int
    arms: tuple[Arms, ...]
    ranks: Mapping[Ability, int]
    worth: float
    """What its death is worth to the other side: for a monster, about the wounds that it deals in a turn."""
    acted: bool
    is_named: bool = False
    is_master: bool = False
    is_stunned: bool = False

    def has(self, ability: Ability) -> int:
        return self.ranks.get(ability, 0)

    @property
    def shoots(self) -> bool:
        return any(each.furthest > 2 for each in self.arms)

    def loss(self, harm: Harm) -> float:
        """Wounds count as a share of those left, so the weakest figure is the best target."""
        return self.worth * (0.6 * harm.wounds / self.body.wounds + 0.4 * harm.kill)


def _hero(hero: HeroView, piece: Piece) -> Fighter:
    talents, worn = Talents.of(hero), tuple(held.item for held in hero.gear if held.equipped)
    gains = reference.gains(talents, worn)
    ranks = {ability: gains[When.ALWAYS, gain] for ability, gain in HERO_ABILITIES.items()}
    return Fighter(
        id=hero.id,
        at=piece.at,
        is_hero=True,
        body=Body(max(1, hero.wounds), hero.armor, ranks[Ability.FEAR]),
        speed=hero.speed,
        arms=arms.of_a_hero(talents, worn),
        ranks=ranks,
        worth=_FOR_CONQUEST * (hero.conquest_value + 1),
        acted=hero.acted,
    )


def _monster(group: MonsterGroup, monster: MonsterView, piece: Piece, goal: Goal) -> Fighter:
    ranks, own = ranks_in(group.written_abilities), arms.of_a_monster(group.dice, group.written_abilities)
    danger = arms.harm(own, 2, _USUAL_HERO, 1 + ranks.get(Ability.QUICK_SHOT, 0)).wounds
    is_wanted = piece.foe or (piece.named and goal is Goal.NAMED)
    return Fighter(
        id=monster.id,
        at=piece.at,
        is_hero=False,
        body=Body(max(1, monster.wounds), group.armor, ranks.get(Ability.FEAR, 0)),
        speed=group.speed,
        arms=(own,),
        ranks=ranks,
        worth=1 + danger + (_FOR_THE_QUEST if is_wanted else 0),
        acted=monster.acted,
        is_named=piece.named,
        is_master=group.master,
        is_stunned=dict(monster.tokens)[Token.STUN] > 0 and not piece.named,
    )


@lru_cache(maxsize=16)
def _ways(ground: Ground, keys: tuple[str, ...]) -> dict[Space, list[Space]]:
    """Where one step leads: by stairs too, and through an unlocked door that hides nothing."""
    ways = {at: [to for to in ground.touching(at) if to not in ground.blocking] for at in ground.floor}
    doors = [d for d in ground.terrain.doors if not (d.open or d.unexplored) and d.rune in (None, *keys)]
    pairs = [pair for door in doors for pair in door.edge.pairs]
    for here, there in (*pairs, *(pair[::-1] for pair in pairs), *ground.stairs.items()):
        if here in ways and there in ways and there not in ground.blocking:
            ways[here].append(there)
    return ways


@lru_cache(maxsize=128)
def _distances(ground: Ground, keys: tuple[str, ...], goals: frozenset[Space]) -> Distances:
    """In movement points, as if no figure were in the way."""
    ways, pits = _ways(ground, keys), ground.pits
    found = dict.fromkeys(goals & ground.floor, 0)
    rims, spent = {0: list(found)}, 0
    while rims:
        for here in rims.pop(spent, ()):
            for there in ways[here]:
                if there not in found:
                    found[there] = cost = spent + (reach.JUMP if there in pits else 1)
                    rims.setdefault(cost, []).append(there)
        spent += 1
    return found


def far(distances: Distances, at: Stand) -> int:
    if at.w == at.h == 1:
        return distances.get((at.x, at.y), FAR)
    return min([distances.get(space, FAR) for space in at.spaces])


def gap(a: Stand, b: Stand) -> int:
    """In a straight line, between their nearest spaces."""
    (ax, ay, aw, ah), (bx, by, bw, bh) = a, b
    return max(bx - ax - aw + 1, ax - bx - bw + 1, by - ay - ah + 1, ay - by - bh + 1, 1)


def spaces_of(figures: Iterable[Fighter]) -> frozenset[Space]:
    return frozenset().union(*[figure.at.spaces for figure in figures])


class Scene:
    def __init__(self, view: View) -> None:
        assert view.map is not None
        self.view, self.map, self.ground = view, view.map, ground_of(view.map.terrain)
        self.rules = RULESETS[view.ruleset]
        self.pieces = pieces = {piece.id: piece for piece in view.map.pieces}
        self.heroes = [_hero(hero, pieces[hero.id]) for hero in view.heroes if hero.id in pieces]
        self.monsters = [
            _monster(group, monster, pieces[monster.id], view.quest.goal)
            for group in view.monsters
            for monster in group.figures
            if monster.id in pieces
        ]
        self.figures = {figure.id: figure for figure in (*self.heroes, *self.monsters)}

    def distances(self, goals: Iterable[Space], for_a_hero: bool = True) -> Distances:
        return _distances(self.ground, self.view.quest.keys if for_a_hero else (), frozenset(goals))

    @cached_property
    def from_heroes(self) -> Distances:
        return self.distances(spaces_of(self.heroes), for_a_hero=False)

    def enemies_of(self, figure: Fighter) -> list[Fighter]:
        return self.monsters if figure.is_hero else self.heroes

    def friends_of(self, figure: Fighter) -> list[Fighter]:
        return [
            other for other in (self.heroes if figure.is_hero else self.monsters) if other.id != figure.id
        ]

    def is_in_a_pit(self, figure: Fighter, at: Stand) -> bool:
        return at.spaces <= self.ground.pits and not figure.has(Ability.FLY)

    def sees(self, viewer: Stand, target: Stand, figures: frozenset[Space]) -> bool:
        if viewer.w * viewer.h * target.w * target.h == 1:
            return not sight.trace(self.ground, viewer.space, target.space, figures)
        return not sight.line(self.ground, viewer, target, figures).block

    def routes(self, figure: Fighter, points: int) -> dict[Stand, reach.Route]:
        """As the rules will offer them, but for a hero's immunities."""
        ground, enemies = self.ground, self.enemies_of(figure)
        glyphs = barred_to_monsters(ground, self.rules)
        overlaps = len(figure.at.spaces) > 1 and self.rules.large_monsters_overlap
        friends = spaces_of([] if overlaps else self.friends_of(figure))
        mover = reach.Mover(
            at=figure.at,
            points=points,
            enemies=spaces_of(enemies),
            no_stopping=friends if figure.is_hero else friends | glyphs,
            auras=tuple(ground.around(each.at) for each in enemies if each.has(Ability.AURA)),
            grappled=frozenset().union(*[ground.around(e.at) for e in enemies if e.has(Ability.GRAPPLE)]),
            flies=bool(figure.has(Ability.FLY)),
            in_pit=self.is_in_a_pit(figure, figure.at),
        )
        return reach.routes(ground, mover)


scene_of = once_for_a_view(Scene)
