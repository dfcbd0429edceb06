"""What a bot does.

With no board to look at, it supposes that a target is usually near. On a map, heroes fight what they find and
then explore, and monsters close in.
"""

from collections import deque
from functools import lru_cache
from random import Random

from gamenight.engine import Choice, Kind, Offer, Subject, Values
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.items import Slot
from gamenight.games.descent.rules.map import sight
from gamenight.games.descent.rules.map.grid import LIT, Ground, Space, Stand, ThingKind, ground_of
from gamenight.games.descent.state import Phase
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.map_view import MapView, Piece
from gamenight.games.descent.views.table_view import View

REPORTED = frozenset(
    {
        "complete_objective",
        "activate_glyph",
        "take_money",
        "take_key",
        "fall_in_pit",
        "add_monsters",
        "add_area",
    }
    | {"open_door", "open_chest", "stock_area", "hide_chest", "reveal_area", "damage"}
)

_WEIGHTS = {
    # Setup and gear
    "equip": 0.3, "swap_item": 0.05, "sell": 0.02, "give": 0.01, "train": 1,
    "go_shopping": 1,
    # A hero's turn
    "attack": 8, "move": 0.5, "spend_fatigue": 0.05, "place_order": 5, "open_door": 0.3, "open_chest": 0.04,
    "take_loot": 2, "activate_glyph": 0.06, "take_money": 0.05, "take_key": 0.01, "fall_in_pit": 0.02,
    "climb_out": 3, "damage": 0.05,
    # An attack
    "enter_roll": 0, "attack_bonus": 3, "also_hit": 0.3, "spend": 0.1, "buy_die": 0.2, "block": 5,
    # The Overlord
    "play_card": 4, "activate": 6, "discard": 0.15, "arm": 0.3, "add_area": 0.05, "stock_area": 0.3,
    "hide_chest": 0.03, "reveal_area": 0.1, "add_monsters": 0.03,
}  # fmt: skip


def _hero_of(view: View, offer: Offer) -> HeroView:
    return next(hero for hero in view.heroes if hero.id == Subject.of(offer.about).owner)


def _leaves_town(offer: Offer) -> bool:
    return Subject.of(offer.about).parts == ("dungeon",)


def _shopping(view: View, offer: Offer) -> float:
    """A weapon for the hero's best trait, then armor, then potions."""
    hero, (ware,) = _hero_of(view, offer), Subject.of(offer.about).parts
    kind = next(each.item.kind for each in view.shop if each.id == ware)
    worn = {held.item.kind for held in hero.gear if held.equipped}
    best = max(hero.traits, key=lambda trait: trait[1])[0]
    if best not in worn:
        return 50 if kind == best else 0.05
    if kind in (*worn, *Trait) and kind != Slot.POTION:
        return 0.05
    return 20 if kind == Slot.ARMOR else 2


def weigh(view: View, offer: Offer) -> float:
    if offer.verb == "buy":
        return _shopping(view, offer)
    if offer.verb == "drink":
        hero = _hero_of(view, offer)
        return 50 if hero.wounds + 5 <= hero.max_wounds else 0.02
    if offer.verb == "complete_objective":
        return 0.15 if view.standing.round > 8 and view.standing.phase is Phase.HEROES else 0
    if offer.verb == "travel":
        return 5 if _leaves_town(offer) else 0.03
    if offer.verb == "discard" and offer.kind is Kind.FLOW:
        return 1
    if offer.confirm and offer.verb in ("buy_die", "spend_fatigue"):
        return 0
    return _WEIGHTS.get(offer.verb, 1 if offer.kind is Kind.FLOW else 0)


def fill(offer: Offer, luck: Random) -> Values:
    """Only the values that are not left to chance."""
    match offer.verb:
        case "attack":
            return {"distance": luck.randint(1, min(offer.fields[1].max, 5))}
        case "damage":
            return {"damage": luck.randint(2, 7)}
        case "add_monsters" | "stock_area":
            return {"normals": luck.randint(1, 2), "masters": luck.randint(0, 1)}
        case "hide_chest" | "fill_chest":
            return {"coins": 100, "conquest": luck.randint(0, 3), "curses": luck.randint(0, 2)}
        case "add_area":
            return {"name": str(offer.fields[0].default)}
    return {}


FAR = 999
ALERT = 14
"""A monster further than this from every hero stays where it is."""
NEARBY = 7
"""A hero goes for a monster this near before anything else."""

_MAP_WEIGHTS = {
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


class Tactics:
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
            elif self.enemy_distance > NEARBY - view.standing.round // 10:
                for goals in self._goals(view, board):
                    if me.at.space in (distances := _distances(self.ground, frozenset(goals))):
                        self.distances, self.hunting = distances, False
                        break
        else:
            troop = next(troop for troop in view.monsters if any(m.id == me.id for m in troop.figures))
            self.shoots = "red" not in troop.dice

    def _goals(self, view: View, board: MapView) -> list[list[Space]]:
        """In order: what lies about, and then what leads on."""
        marks = [*board.terrain.marks, *board.chests]
        wanted = (ThingKind.KEY, ThingKind.COINS, ThingKind.CHEST, ThingKind.GLYPH)
        doors = [d for d in board.terrain.doors if d.unexplored and d.rune in (None, *view.quest.keys)]
        return [
            [mark.at for mark in marks if mark.kind in wanted and mark.note != LIT],
            [mark.at for mark in marks if mark.kind is ThingKind.STAIRS and not mark.to]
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
        distastes = {
            choice: self.distaste(choice.data.at) + (3 if choice.data.hurts else 0)
            for choice in choices
            if not choice.data.tires
        }
        best = min(distastes, key=distastes.__getitem__, default=None)
        return best if best and distastes[best] < self.distaste(self.me.at) else None

    def leads_on(self, door_id: str) -> bool:
        door = self.ground.door(door_id)
        if door.unexplored:
            return self.enemy_distance > NEARBY
        return not door.open and min(self.distances.get(s, FAR) for s in door.edge.sides) < _far(
            self.distances, self.me.at
        )


def _tactics(view: View, id: str) -> Tactics | None:
    assert view.map is not None
    me = next((piece for piece in view.map.pieces if piece.id == id), None)
    return Tactics(view, view.map, me) if me else None


def _awake(view: View) -> list[str]:
    """The monsters that have yet to act, nearest first."""
    assert view.map is not None
    heroes = frozenset(piece.at.space for piece in view.map.pieces if piece.side == "hero")
    distances = _distances(ground_of(view.map.terrain), heroes)
    waiting = [p for p in view.map.pieces if p.side != "hero" and not (p.acted or p.active)]
    near = sorted((_far(distances, piece.at), piece.id) for piece in waiting)
    return [id for far, id in near if far <= ALERT]


def weigh_on_a_map(view: View, offer: Offer) -> float | None:
    """None where the map makes no difference."""
    subject = Subject.of(offer.about)
    if offer.verb == "activate":
        return 4 if _awake(view) else 0
    if offer.verb == "end_turn" and view.secrets and _awake(view):
        return 0.001
    if offer.verb == "travel":
        return 100 if _leaves_town(offer) else 0
    if offer.verb in ("move", "open_door", "work_door") and (tactics := _tactics(view, subject.owner)):
        if offer.verb == "move":
            return 1000 if tactics.best(offer.fields[0].choices) else 0
        return 200 if tactics.leads_on(subject.parts[0]) else 0
    return _MAP_WEIGHTS.get(offer.verb)


def fill_on_a_map(view: View, offer: Offer, luck: Random) -> Values:
    if offer.verb == "activate":
        return {"target": _awake(view)[0]}
    if offer.verb == "attack":
        surest = max(offer.fields[0].choices, key=lambda target: (target.data.kill, target.data.hit))
        return {"target": surest.value}
    tactics = _tactics(view, offer.about) if offer.verb in ("move", "declare") else None
    if tactics and offer.verb == "move" and (best := tactics.best(offer.fields[0].choices)):
        return {"to": best.value}
    if offer.verb == "declare" and len(offer.fields[0].choices) > 1:
        if tactics and tactics.strikes_from(tactics.me.at):
            return {"action": "battle"}
        if tactics is None or tactics.enemy_distance <= NEARBY:
            return {"action": "ready" if tactics and luck.random() < 0.15 else "advance"}
        return {"action": "run"}
    return {}
