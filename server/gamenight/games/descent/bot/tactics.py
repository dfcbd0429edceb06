"""Where a figure on a map wants to stand.

Each place has a score in the units of `Fighter.worth`, and a figure moves only to a better one.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from gamenight.engine import Choice, Offer
from gamenight.games.descent.bot import errands
from gamenight.games.descent.bot.aiming import Aim
from gamenight.games.descent.bot.scene import FAR, Distances, Fighter, far, gap, scene_of, spaces_of
from gamenight.games.descent.bot.wishes import Urgency, Wish, once_for_a_view, owner_of, part_of
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.map.grid import Stand, ThingKind
from gamenight.games.descent.views.map_view import MapView, Piece
from gamenight.games.descent.views.table_view import View

STEP = 0.45
"""The worth of a hero's step in the right direction."""
FATIGUE = 0.5
_URGENT_STEP, _MONSTER_STEP = 0.9, 0.03
_WOUND = 0.7
_ALONE = 0.15
_WORTH_A_MOVE = 0.02
_SAFE_DISTANCE = 3
_GUARDS_WITHIN = 4


class Allowance(NamedTuple):
    movement: int
    attacks: int
    fatigue: int = 0
    either: bool = False
    """It moves or attacks."""


class Plan(NamedTuple):
    score: float
    at: Stand


class Tactics:
    """What one figure wants."""

    def __init__(self, view: View, board: MapView, me: Piece) -> None:
        self.view, self.board, self.scene = view, board, scene_of(view)
        self.me = self.scene.figures[me.id]
        self.aim = Aim(self.scene, self.me)

    @cached_property
    def party(self) -> errands.Party:
        return errands.party_of(self.view)

    @cached_property
    def allowance(self) -> Allowance:
        """What is left of its turn, or for a monster that waits the whole of it."""
        me, turn = self.me, self.view.turn if self.me.is_hero else self.view.activation
        fatigue = self.party.heroes[me.id].fatigue if me.is_hero else 0
        if turn and turn.figure == me.id:
            return Allowance(turn.movement, turn.attacks, fatigue, turn.either)
        return Allowance(me.speed, 1 + me.has(Ability.QUICK_SHOT), fatigue)

    @cached_property
    def distances(self) -> Distances:
        """To where it is going. Monsters make for the weakest hero that they could reach next turn."""
        if self.me.is_hero:
            return self.scene.distances(self.party.heading(self.me).spaces)
        near = [hero for hero in self.scene.heroes if gap(hero.at, self.me.at) <= 2 * self.me.speed + 1]
        if weakest := max(near, key=lambda hero: hero.worth / hero.body.wounds, default=None):
            distances = self.scene.distances(weakest.at.spaces, for_a_hero=False)
            if far(distances, self.me.at) <= 2 * self.me.speed + 1:
                return distances
        return self.scene.from_heroes

    @cached_property
    def is_on_guard(self) -> bool:
        """A named monster stays by what the heroes have come for, until one of them can see it."""
        board, me = self.board, self.me
        unlit = self.scene.ground.glyphs - self.scene.ground.lit
        keys = [mark for mark in board.terrain.marks if mark.kind is ThingKind.KEY]
        prizes = [*unlit, *(mark.at for mark in (*board.relics, *board.chests, *keys))]
        return (
            me.is_named
            and any(gap(me.at, Stand(*prize)) <= _GUARDS_WITHIN for prize in prizes)
            and not any(self.scene.sees(hero.at, me.at, frozenset()) for hero in self.scene.heroes)
        )

    def strikes_from(self, at: Stand) -> bool:
        return bool(self.aim.best(at))

    def distaste(self, at: Stand) -> int:
        """How far it would still have to go."""
        return min(far(self.distances, at), FAR)

    def _nearest_enemy(self, at: Stand) -> int:
        return min([gap(at, enemy.at) for enemy in self.aim.enemies], default=FAR)

    def score(self, at: Stand, cost: int, hurts: bool, allowance: Allowance) -> float:
        can_attack = cost == 0 or not allowance.either
        attack = self.aim.worth(at, allowance.attacks) if can_attack else 0
        left = allowance.movement - cost
        if self.me.is_hero:
            score = attack + self._for_a_hero(at, left, bool(attack), allowance)
        else:
            score = self._for_a_monster(at, attack, allowance)
        if hurts:
            score -= _WOUND if self.me.is_hero else self.me.worth / self.me.body.wounds
        return score - cost / 500

    def _for_a_monster(self, at: Stand, attack: float, allowance: Allowance) -> float:
        room = min(self._nearest_enemy(at), _SAFE_DISTANCE + 1) if self.me.shoots else 0
        if attack:
            return 1 + attack * (0.8 + 0.07 * room)
        if not allowance.attacks:
            # Having shot, it backs off from a hero who is close. Otherwise it stays, and holds the way.
            return 0.1 * room if self._nearest_enemy(self.me.at) < _SAFE_DISTANCE else 0
        return 0 if self.is_on_guard else -_MONSTER_STEP * self.distaste(at)

    def _for_a_hero(self, at: Stand, left: int, attacks_there: bool, allowance: Allowance) -> float:
        heading, steps = self.party.heading(self.me), self.distaste(at)
        score = FATIGUE * min(left, 0) * (0.3 if heading.is_urgent else 1)
        if (prize := self.party.prizes.get(at.space)) and left + allowance.fatigue >= prize.cost:
            score += prize.worth + FATIGUE * (min(left - prize.cost, 0) - min(left, 0))
        if not heading.is_urgent:
            score -= self._isolation(at)
        if heading.is_a_fight:
            if errands.is_badly_hurt(self.party.heroes[self.me.id]):
                return score + STEP * min(self._nearest_enemy(at), errands.NEARBY)
            if self.me.shoots:
                steps = max(steps, _SAFE_DISTANCE) + (1 if self._nearest_enemy(at) == 1 else 0)
        elif heading.is_urgent and not steps and left + allowance.fatigue > 0:
            score += errands.WINNING if self.party.has_the_relic(self.party.heroes[self.me.id]) else 3
        # Points that are left after an attack or an errand still take the hero further.
        goes_on = (attacks_there and not allowance.either) or bool(prize)
        onward = max(left, 0) if goes_on and not heading.is_a_fight else 0
        return score + (_URGENT_STEP if heading.is_urgent else STEP) * (min(onward, steps) - steps)

    def _isolation(self, at: Stand) -> float:
        """In a fight, a hero whom no friend can reach takes every attack."""
        if not (self.party.near and (friends := self.scene.friends_of(self.me))):
            return 0
        apart = min([gap(at, each.at) - (0 if each.acted else each.speed) for each in friends])
        return _ALONE * min(max(apart - _SAFE_DISTANCE, 0), 6)

    def plans(self, allowance: Allowance, points: int = 0) -> Iterator[Plan]:
        """Standing still comes first. Several allowances can share the routes for the most `points`."""
        most = allowance.movement + allowance.fatigue
        yield Plan(self.score(self.me.at, 0, False, allowance) + _WORTH_A_MOVE, self.me.at)
        for at, route in self.scene.routes(self.me, points or most).items():
            if route.cost <= most:
                yield Plan(self.score(at, route.cost, route.wounds > 0, allowance), at)

    def plan(self, allowance: Allowance, points: int = 0) -> Plan:
        return max(self.plans(allowance, points), key=lambda plan: plan.score)

    def best(self, choices: tuple[Choice, ...]) -> Choice | None:
        """None if no move is better than standing still."""
        allowance = self.allowance
        best, most = None, self.score(self.me.at, 0, False, allowance) + _WORTH_A_MOVE
        for choice in choices:
            to = choice.data
            if (score := self.score(to.at, to.cost, to.hurts, allowance)) > most:
                best, most = choice, score
        return best

    def leads_on(self, door_id: str) -> bool:
        door = self.scene.ground.door(door_id)
        if door.unexplored:
            way = self.party.way_on
            return self.me.is_hero and way is not None and way.door == door_id and self.party.may_go_on
        beyond = min(self.distances.get(space, FAR) for space in door.edge.sides)
        return not door.open and beyond < self.distaste(self.me.at)


@once_for_a_view
def _known(view: View) -> dict[str, Tactics]:
    return {}


def tactics_of(view: View, figure: Fighter) -> Tactics:
    known, scene = _known(view), scene_of(view)
    if figure.id not in known:
        known[figure.id] = Tactics(view, scene.map, scene.pieces[figure.id])
    return known[figure.id]


def tactics_for(view: View, offer: Offer) -> Tactics | None:
    """None for a figure that is not on the map."""
    figure = scene_of(view).figures.get(owner_of(offer))
    return tactics_of(view, figure) if figure else None


def move(view: View, offer: Offer) -> Wish | None:
    tactics = tactics_for(view, offer)
    if tactics and (best := tactics.best(offer.fields[0].choices)):
        # With an attack to make and no better place for it, the attack comes first.
        is_for_an_attack = tactics.allowance.attacks and tactics.strikes_from(best.data.at)
        is_for_an_errand = tactics.me.is_hero and (
            best.data.at.space in tactics.party.prizes or tactics.party.heading(tactics.me).is_urgent
        )
        urgency = Urgency.MOVE if is_for_an_attack or is_for_an_errand else Urgency.NEXT_FIGURE
        return Wish(urgency, {"to": best.value}, merit=1)
    return None


def work_door(view: View, offer: Offer) -> Wish | None:
    tactics = tactics_for(view, offer)
    if tactics and tactics.allowance.attacks and not tactics.is_on_guard and tactics.leads_on(part_of(offer)):
        return Wish(Urgency.NEXT_FIGURE, merit=0.5)
    return None


def push(view: View, offer: Offer) -> Wish:
    """Knockback, Telekinesis, and the step aside from a trap."""
    scene = scene_of(view)
    figure, choices = scene.figures[owner_of(offer)], offer.fields[0].choices
    if figure.is_hero != (view.secrets is not None):
        own = tactics_of(view, figure)
        best = min(choices, key=lambda to: (scene.is_in_a_pit(figure, to.data), own.distaste(to.data)))
        return Wish(Urgency.ANSWER, {"to": best.value})
    waiting = scene.distances(spaces_of(each for each in scene.enemies_of(figure) if not each.acted))
    friends = scene.distances(spaces_of(scene.friends_of(figure)))

    def plight(at: Stand) -> float:
        """In a pit, cut off from friends, and near those who have yet to attack."""
        for_the_pit = 10 if scene.is_in_a_pit(figure, at) else 0
        return for_the_pit + min(far(friends, at), 6) - min(far(waiting, at), 6)

    best = max(choices, key=lambda to: plight(to.data))
    is_better = plight(best.data) > plight(figure.at)
    return Wish(Urgency.BETTER_ANSWER if is_better else Urgency.FIRST, {"to": best.value})
