"""A bot on the map: heroes fight what they find and then explore, and monsters close in."""

from collections import deque
from functools import lru_cache
from random import Random

from gamenight.engine import Choice, Offer, Values
from gamenight.games.descent.rules.combat.targeting import Target
from gamenight.games.descent.rules.map import sight
from gamenight.games.descent.rules.map.grid import LIT, Ground, Kind, Space, Stand, ground_of
from gamenight.games.descent.rules.movement.walking import Destination
from gamenight.games.descent.views.map_view import MapView, Piece
from gamenight.games.descent.views.table_view import View

FAR = 999
ALERT = 14
"""A monster further than this from every hero stays where it is."""
THREAT = 7
"""A hero goes for a monster this near before anything else."""

_WEIGHTS = {
    "take_key": 500, "take_money": 500, "take_loot": 500, "open_chest": 200, "take_stairs": 200,
    "attack_area": 150, "attack": 100, "place_monster": 100, "push": 100, "hold_guard": 2, "let_pass": 2,
    "leave_off": 0, "close_door": 0, "spend_fatigue": 0, "set_trap": 0, "choose_start": 0.1,
    "complete_objective": 0, "add_monsters": 0, "reveal_area": 0, "damage": 0, "end_turn": 0.3,
    "place_monster_at": 0, "swap_item": 0, "give": 0,
}  # fmt: skip


@lru_cache(maxsize=64)
def _distances(ground: Ground, goals: frozenset[Space]) -> dict[Space, int]:
    """On foot, and through any closed door that hides nothing."""
    doors = [pair for door in ground.terrain.doors if not door.unexplored for pair in door.edge.pairs]
    links = {**dict(doors), **{b: a for a, b in doors}, **ground.stairs}
    found, rim = dict.fromkeys(goals, 0), deque(sorted(goals))
    while rim:
        here = rim.popleft()
        for there in (*ground.touching(here), links.get(here, here)):
            if there not in found and there not in ground.blocking:
                found[there] = found[here] + 1
                rim.append(there)
    return found


def _far(distances: dict[Space, int], at: Stand) -> int:
    return min(distances.get(space, FAR) for space in at.spaces)


class Outlook:
    """What one figure wants."""

    def __init__(self, view: View, board: MapView, me: Piece) -> None:
        self.ground, self.me = ground_of(board.terrain), me
        self.enemies = [p.at for p in board.pieces if (p.side == "hero") != (me.side == "hero")]
        self.others = frozenset(space for p in board.pieces if p is not me for space in p.at.spaces)
        to_enemies = _distances(self.ground, frozenset(space for at in self.enemies for space in at.spaces))
        self.enemy_distance = _far(to_enemies, me.at)
        self.distances, self.hunting = to_enemies, True
        if me.side == "hero":
            gear = next(hero.gear for hero in view.heroes if hero.id == me.id)
            self.shoots = any(held.equipped and held.item.kind in ("ranged", "magic") for held in gear)
            foes = [piece.at for piece in board.pieces if piece.foe]
            if foes and self.enemy_distance > 1:
                self.distances = _distances(self.ground, foes[0].spaces)
            elif self.enemy_distance > THREAT - view.standing.round // 10:
                for goals in self._errands(view, board):
                    if me.at.space in (distances := _distances(self.ground, frozenset(goals))):
                        self.distances, self.hunting = distances, False
                        break
        else:
            troop = next(troop for troop in view.monsters if any(m.id == me.id for m in troop.figures))
            self.shoots = "red" not in troop.dice

    def _errands(self, view: View, board: MapView) -> list[list[Space]]:
        """In order: what lies about, and then what leads on."""
        marks = [*board.terrain.marks, *board.chests]
        wanted = (Kind.KEY, Kind.COINS, Kind.CHEST, Kind.GLYPH)
        doors = [d for d in board.terrain.doors if d.unexplored and d.rune in (None, *view.quest.keys)]
        return [
            [mark.at for mark in marks if mark.kind in wanted and mark.note != LIT],
            [mark.at for mark in marks if mark.kind is Kind.STAIRS and not mark.to]
            + [space for door in doors for space in door.edge.sides & self.ground.floor],
        ]

    def strikes_from(self, at: Stand) -> bool:
        most = 3 if self.shoots else 1
        near = [e for e in self.enemies if max(abs(e.x - at.x), abs(e.y - at.y)) <= most + 2]
        lines = (sight.line(self.ground, at, enemy, self.others) for enemy in near)
        return any(not line.block and line.distance <= most for line in lines)

    def distaste(self, at: Stand) -> int:
        far = _far(self.distances, at)
        return 0 if self.hunting and far <= 4 and self.strikes_from(at) else far

    def best(self, choices: tuple[Choice, ...]) -> Choice | None:
        """None if no move is better than standing still. It spares its wounds and its fatigue."""
        ranked = [
            (self.distaste(Stand.read(choice.value)) + 3 * choice.hurts, n)
            for n, choice in enumerate(choices)
            if isinstance(choice, Destination) and not choice.tires
        ]
        return choices[min(ranked)[1]] if ranked and min(ranked)[0] < self.distaste(self.me.at) else None

    def leads_on(self, door_id: str) -> bool:
        door = next(door for door in self.ground.terrain.doors if door.edge.id == door_id)
        if door.unexplored:
            return self.enemy_distance > THREAT
        return not door.open and min(self.distances.get(s, FAR) for s in door.edge.sides) < _far(
            self.distances, self.me.at
        )


def _outlook(view: View, id: str) -> Outlook | None:
    assert view.map is not None
    me = next((piece for piece in view.map.pieces if piece.id == id), None)
    return Outlook(view, view.map, me) if me else None


def _awake(view: View) -> list[str]:
    """The monsters that have yet to act, nearest first."""
    assert view.map is not None
    heroes = frozenset(piece.at.space for piece in view.map.pieces if piece.side == "hero")
    distances = _distances(ground_of(view.map.terrain), heroes)
    waiting = [p for p in view.map.pieces if p.side != "hero" and not (p.acted or p.active)]
    near = sorted((_far(distances, piece.at), piece.id) for piece in waiting)
    return [id for far, id in near if far <= ALERT]


def weigh(view: View, offer: Offer) -> float | None:
    """None where the map makes no difference."""
    figure, _, rest = offer.about.partition("-")
    if offer.verb == "activate":
        return 4 * bool(_awake(view))
    if offer.verb == "end_turn" and view.secrets and _awake(view):
        return 0.001
    if offer.verb == "travel":
        return 100 * (rest == "dungeon")
    if offer.verb in ("move", "open_door", "work_door") and (outlook := _outlook(view, figure)):
        if offer.verb == "move":
            return 1000 * bool(outlook.best(offer.fields[0].choices))
        return 200 * outlook.leads_on(rest.removesuffix("-open").removesuffix("-close"))
    return _WEIGHTS.get(offer.verb)


def fill(view: View, offer: Offer, luck: Random) -> Values:
    if offer.verb == "activate":
        return {"target": _awake(view)[0]}
    if offer.verb == "attack":
        targets = [choice for choice in offer.fields[0].choices if isinstance(choice, Target)]
        return {"target": max(targets, key=lambda target: (target.kill, target.hit)).value}
    outlook = _outlook(view, offer.about) if offer.verb in ("move", "declare") else None
    if outlook and offer.verb == "move" and (best := outlook.best(offer.fields[0].choices)):
        return {"to": best.value}
    if offer.verb == "declare" and len(offer.fields[0].choices) > 1:
        if outlook and outlook.strikes_from(outlook.me.at):
            return {"action": "battle"}
        if outlook is None or outlook.enemy_distance <= THREAT:
            return {"action": "ready" if outlook and luck.random() < 0.15 else "advance"}
        return {"action": "run"}
    return {}
