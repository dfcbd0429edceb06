"""Doors, stairs, glyphs, chests and tokens on the map. Each is offered to a figure that stands at it."""

from collections.abc import Iterator

from gamenight.engine import HOST, Command, Kind, Offer, Play, one, that_hold
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.items import chests
from gamenight.games.descent.rules.map import grid, placing
from gamenight.games.descent.rules.map.board import Scene
from gamenight.games.descent.rules.map.grid import Door, Stand, direction
from gamenight.games.descent.rules.movement import movement_points, moves
from gamenight.games.descent.rules.quests import revealing
from gamenight.games.descent.state import HeroCommand, Phase, State, Turn


def _door(scene: Scene, id: str) -> Door:
    return next(door for door in scene.ground.terrain.doors if door.edge.id == id)


class OpenDoor(moves.OpenDoor):
    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        scene = Scene(state)
        door = _door(scene, self.door)
        scene.dungeon.opened.append(self.door)
        play.log(f"{state.name(hero)} opens {f'the {door.rune} rune' if door.rune else 'a'} door")
        for area in sorted(scene.plan.areas_at(door.edge.sides)):
            revealing.reveal(state, play, area)

    def beside(self, state: State) -> list[str]:
        scene = Scene(state)
        return [hero.id for hero, at in scene.heroes if at.space in _door(scene, self.door).edge.sides]


class CloseDoor(moves.CloseDoor):
    door: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        Scene(state).dungeon.opened.remove(self.door)
        super().do(state, play, hero, turn)


def _pick_up(state: State, hero: Hero) -> None:
    assert hero.at is not None
    Scene(state).dungeon.changed.append((hero.at.space, None))


class TakeKey(moves.TakeKey):
    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        _pick_up(state, hero)
        super().do(state, play, hero, turn)


class TakeMoney(moves.TakeMoney):
    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        _pick_up(state, hero)
        super().do(state, play, hero, turn)


class Descend(movement_points.Deed):
    """Once both ends are known, a staircase is a step of any move."""

    verb = "take_stairs"
    cost = 1

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        assert hero.at is not None
        plan = Scene(state).plan
        if (end := plan.stairs.get(hero.at.space)) is None:
            play.log(play.show(f"The stairs end in fallen stone, and {state.name(hero)} turns back"))
            _pick_up(state, hero)
            return
        hero.at = Stand(*end)
        play.log(f"{state.name(hero)} takes the stairs")
        movement_points.break_aim(state, play, hero)
        revealing.reveal(state, play, plan.floor[end])


class Return(moves.Travel):
    space: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        super().do(state, play, hero, turn)
        hero.at = Stand.read(self.space)


class ChooseStart(HeroCommand):
    verb = "choose_start"
    kind = Kind.TRACK
    to: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.at, hero.in_town = Stand.read(self.to), False
        play.log(f"{state.name(hero)} takes another place by the glyph")


def _doors_at(scene: Scene, at: Stand) -> Iterator[tuple[Door, str, str | None]]:
    """Each door that it touches, a label for working it, and why it will not close."""
    doors = [door for door in scene.ground.terrain.doors if not door.edge.sides.isdisjoint(at.spaces)]
    names = labels.apart(tuple(_door_name(door, at, len(doors) > 1) for door in doors))
    for door, name in zip(doors, names, strict=True):
        jammed = door.open and any(
            set(pair) <= there.spaces for pair in door.edge.pairs for _, there in scene.figures
        )
        label = f"{'Close' if door.open else 'Open'} the {name}"
        yield door, label, "A monster stands in the doorway." if jammed else None


def _door_name(door: Door, at: Stand, among_others: bool) -> str:
    near, far = next(
        sorted(pair, key=lambda space: space not in at.spaces)
        for pair in door.edge.pairs
        if at.spaces & set(pair)
    )
    return " ".join(
        that_hold({direction(near, far): among_others, f"{door.rune} rune": door.rune, "door": True})
    )


def hero_offers(state: State, hero: Hero) -> Iterator[Offer]:
    turn = state.turn_of(hero)
    if state.phase is Phase.SETUP and (starts := placing.free_starts(state)):
        field = one("to", "Space", placing.choices(starts))
        yield Offer(ChooseStart, f"Start: {state.name(hero)}", [field], hero.id, {"hero": hero.id})
    if turn is None or state.attack or hero.monkey:
        return
    scene, once = Scene(state), movement_points.travelled(turn)
    if hero.at is None:
        starts = placing.free_starts(state)
        field, full = one("space", "Space", placing.choices(starts)), "Every space at the glyphs is taken."
        label = "By glyph to the dungeon"
        yield movement_points.offer(
            state, hero, Return, label, [field], once if starts else full, to="dungeon"
        )
        return
    here = hero.at.space
    for door, label, jammed in _doors_at(scene, hero.at):
        locked = f"It takes the {door.rune} key." if door.rune and door.rune not in state.keys else None
        yield movement_points.offer(
            state, hero, CloseDoor if door.open else OpenDoor, label, but=jammed or locked, door=door.edge.id
        )
    for chest in state.chests:
        if chest.at == here and chest.loot and not chest.opened:
            yield movement_points.offer(
                state, hero, chests.OpenChest, f"Open the {chest.loot.grade} chest", chest=chest.id
            )
    if mark := scene.ground.marks.get(here):
        if mark.kind is grid.Kind.KEY:
            yield movement_points.offer(
                state, hero, TakeKey, f"Pick up the {mark.note} key", colour=mark.note
            )
        elif mark.kind is grid.Kind.COINS:
            yield movement_points.offer(state, hero, TakeMoney, "Pick up the coins", space=hero.at.id)
        elif mark.kind is grid.Kind.STAIRS and not mark.to:
            yield movement_points.offer(state, hero, Descend, "Take the stairs", space=hero.at.id)
    if not hero.in_pit and not scene.ground.lit.isdisjoint((here, *scene.ground.touching(here))):
        yield movement_points.offer(state, hero, moves.Travel, "By glyph to town", but=once, to="town")


class WorkDoor(Command[State]):
    verb = "work_door"
    kind = Kind.TRACK
    waits = True
    door: str

    def apply(self, state: State, play: Play) -> None:
        assert state.activation is not None
        opened = Scene(state).dungeon.opened
        closes = self.door in opened
        (opened.remove if closes else opened.append)(self.door)
        state.activation.spend(moves.OpenDoor.cost)
        play.log(
            f"{state.name(state.monster(state.activation.monster))} {'closes' if closes else 'opens'} a door"
        )


def monster_offers(state: State, seat: int) -> Iterator[Offer]:
    scene, activation, cost = Scene(state), state.activation, moves.OpenDoor.cost
    monster = state.find(activation.monster) if activation else None
    if seat not in (HOST, state.overlord.seat) or state.attack or scene.dungeon.walk:
        return
    if activation and isinstance(monster, Monster) and monster.at:
        for door, label, jammed in _doors_at(scene, monster.at):
            reasons = {
                "A monster cannot open the way to an unrevealed area.": door.unexplored,
                "Only the final foe can work a rune door.": door.rune and not monster.foe,
                "A grappled figure spends no movement points.": scene.is_grappled(monster),
                f"That takes {cost} movement points.": activation.speed < cost,
            }
            why = jammed or next(iter(that_hold(reasons)), None)
            about = f"{monster.id}-{door.edge.id}-{'close' if door.open else 'open'}"
            yield Offer(WorkDoor, f"{label} ({cost})", (), about, {"door": door.edge.id}, why)
