"""Opening or closing a door costs 2 movement points, and opening one reveals the area behind it.

A rune door needs its runekey, which serves the whole party. A monster cannot open the way to an unrevealed
area, and only a named one can work a rune door.
"""

from collections.abc import Iterator

from gamenight.engine import HOST, Command, Kind, Offer, Play, Reason, Subject, _
from gamenight.games.descent.pack.overlord_cards import Timing
from gamenight.games.descent.rules.abilities import grapple
from gamenight.games.descent.rules.components import colours, labels
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Door, Stand, direction
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.quests import revealing
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import State

DOOR_COST = 2
PLAIN = "plain"


def _opening(state: State, hero: Hero, rune: str | None) -> str:
    if rune:
        return _("{hero} opens the {colour} rune door", hero=state.name(hero), colour=colours.word(rune))
    return _("{figure} opens a door", figure=state.name(hero))


class OpenDoor(MovementAction):
    verb = "open_door"
    cost = DOOR_COST
    moment = Timing.DOOR
    door: str
    """`PLAIN` or a rune's colour. On a map, the id of its edge."""

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        state.door_opened = True
        play.log(_opening(state, hero, None if self.door == PLAIN else self.door))


class OpenMapDoor(OpenDoor):
    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        board = Board(state)
        door = board.ground.door(self.door)
        board.dungeon.opened.append(self.door)
        play.log(_opening(state, hero, door.rune))
        for area in sorted(board.plan.areas_at(door.edge.sides)):
            revealing.reveal(state, play, area)

    def beside(self, state: State) -> list[str]:
        board = Board(state)
        sides = board.ground.door(self.door).edge.sides
        return [hero.id for hero, at in board.heroes if at.space in sides]


class CloseDoor(MovementAction):
    verb = "close_door"
    cost = DOOR_COST

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        play.log(_("{figure} closes a door", figure=state.name(hero)))


class CloseMapDoor(CloseDoor):
    door: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        Board(state).dungeon.opened.remove(self.door)
        super().do(state, play, hero, turn)


class WorkDoor(Command[State]):
    """The active monster opens or closes it."""

    verb = "work_door"
    kind = Kind.TRACK
    waits = True
    door: str

    def apply(self, state: State, play: Play) -> None:
        assert state.activation is not None
        opened, name = Board(state).dungeon.opened, state.name(state.monster(state.activation.monster))
        state.activation.spend(DOOR_COST)
        if self.door in opened:
            opened.remove(self.door)
            play.log(_("{figure} closes a door", figure=name))
        else:
            opened.append(self.door)
            play.log(_("{figure} opens a door", figure=name))


class TakeKey(MovementAction):
    verb = "take_key"
    colour: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        placing.clear_space_under(state, hero)
        if self.colour not in state.keys:
            state.keys.append(self.colour)
        play.log(
            _(
                "{hero} finds the {colour} runekey, which serves the whole party",
                hero=state.name(hero),
                colour=colours.word(self.colour),
            )
        )


def taking_a_key(state: State, hero: Hero, colour: str) -> Offer:
    label = _("Pick up the {colour} key", colour=colours.word(colour))
    return movement_points.offer(state, hero, TakeKey, label, colour=colour)


def plain_doors(state: State, hero: Hero) -> Iterator[Offer]:
    """On a real board."""
    yield movement_points.offer(state, hero, OpenDoor, _("Open a door"), door=PLAIN)
    yield movement_points.offer(state, hero, CloseDoor, _("Close a door"))


def rune_doors(state: State, hero: Hero) -> Iterator[Offer]:
    """On a real board: each colour's door, or else its key."""
    for colour in colours.KEYS:
        if colour in state.keys:
            label = _("Open the {colour} rune door", colour=colours.word(colour))
            yield movement_points.offer(state, hero, OpenDoor, label, door=colour)
        else:
            yield taking_a_key(state, hero, colour)


def for_a_hero_at(board: Board, hero: Hero, at: Stand) -> Iterator[Offer]:
    for door, label in _doors_at(board, at):
        blocked = _why_jammed(board, door)
        if not blocked and door.rune and door.rune not in board.state.keys:
            blocked = Reason("no_key", _("It takes the {colour} key.", colour=colours.word(door.rune)))
        action = CloseMapDoor if door.open else OpenMapDoor
        yield movement_points.offer(board.state, hero, action, label, but=blocked, door=door.edge.id)


def monster_offers(state: State, seat: int) -> Iterator[Offer]:
    board, activation = Board(state), state.activation
    if seat not in (HOST, state.overlord.seat) or activation is None or state.attack or board.dungeon.walk:
        return
    monster = state.find(activation.monster)
    if not isinstance(monster, Monster) or monster.at is None:
        return
    for door, label in _doors_at(board, monster.at):
        blocked = _why_jammed(board, door) or _why_a_monster_cannot(board, monster, door, activation.speed)
        about = Subject(monster.id, door.edge.id, "close" if door.open else "open")
        yield Offer(
            WorkDoor, movement_points.with_cost(label, DOOR_COST), (), about, {"door": door.edge.id}, blocked
        )


def _why_jammed(board: Board, door: Door) -> Reason | None:
    if door.open and any(set(pair) <= at.spaces for pair in door.edge.pairs for _figure, at in board.figures):
        return Reason("doorway_taken", _("A monster stands in the doorway."))
    return None


def _why_a_monster_cannot(board: Board, monster: Monster, door: Door, points: int) -> Reason | None:
    if door.unexplored:
        return Reason("area_unrevealed", _("A monster cannot open the way to an unrevealed area."))
    if door.rune and not monster.own_name:
        return Reason("rune_door", _("Only a named monster can work a rune door."))
    if grapple.is_grappled(board, monster):
        return Reason("grappled", _("A grappled figure spends no movement points."))
    if points < DOOR_COST:
        return Reason("too_few_movement_points", _("That takes {points} movement points.", points=DOOR_COST))
    return None


def _doors_at(board: Board, at: Stand) -> Iterator[tuple[Door, str]]:
    """Each door that it touches, with a label for working it."""
    touched = [door for door in board.ground.terrain.doors if not door.edge.sides.isdisjoint(at.spaces)]
    names = labels.apart(tuple(_name_of(door, at, among_others=len(touched) > 1) for door in touched))
    for door, name in zip(touched, names, strict=True):
        yield door, _("Close {door}", door=name) if door.open else _("Open {door}", door=name)


def _name_of(door: Door, at: Stand, among_others: bool) -> str:
    colour = colours.word(door.rune or "")
    if not among_others:
        return _("the {colour} rune door", colour=colour) if door.rune else _("the door")
    one_side, other_side = next(pair for pair in door.edge.pairs if at.spaces & set(pair))
    side = direction(one_side, other_side) if one_side in at.spaces else direction(other_side, one_side)
    if door.rune:
        return _("the {direction} {colour} rune door", direction=side, colour=colour)
    return _("the {direction} door", direction=side)
