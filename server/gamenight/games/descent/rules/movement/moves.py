"""What a hero does with movement points. Without a map, spaces and sight are the players' word."""

from collections.abc import Iterator

from gamenight.engine import Offer, Play, counted, number
from gamenight.games.descent.pack.overlord_cards import Moment
from gamenight.games.descent.rules.combat import wounds
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.items.chests import OpenChest, TakeLoot
from gamenight.games.descent.rules.movement.movement_points import Deed, break_aim, offer, travelled, why_held
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.state import State, Turn

KEYS = ("red", "blue", "yellow")


class Move(Deed):
    verb = "move"
    cost = 1
    moment = Moment.SPACE
    spaces: int

    def points(self) -> int:
        return self.spaces

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        play.log(f"{state.name(hero)} moves {counted(self.spaces, 'space')}")
        break_aim(state, play, hero)


class Sprint(Deed):
    verb = "spend_fatigue"

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        turn.bought += 1
        play.log(f"{state.name(hero)} buys a movement point")
        wounds.change_fatigue(state, play, hero, -1)


class OpenDoor(Deed):
    verb = "open_door"
    cost = 2
    moment = Moment.DOOR
    door: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        state.door_opened = True
        play.log(f"{state.name(hero)} opens {'a' if self.door == 'plain' else f'the {self.door} rune'} door")


class CloseDoor(Deed):
    verb = "close_door"
    cost = 2

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        play.log(f"{state.name(hero)} closes a door")


class TakeKey(Deed):
    verb = "take_key"
    colour: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        state.keys += [self.colour] * (self.colour not in state.keys)
        play.log(f"{state.name(hero)} finds the {self.colour} runekey, which serves the whole party")


class TakeMoney(Deed):
    verb = "take_money"

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        loot.pay_everyone(state, coins := state.pack.number("money-marker"))
        play.log(f"{state.name(hero)} picks up a money marker: {coins} coins to every hero")


class ActivateGlyph(Deed):
    verb = "activate_glyph"

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        conquest.activate_glyph(state, play, hero)


class Travel(Deed):
    verb = "travel"
    cost = 1
    to: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        hero.in_town, hero.shopping, hero.in_pit, turn.travelled = self.to == "town", False, False, True
        hero.at = None
        play.log(f"{state.name(hero)} goes by glyph to {'town' if hero.in_town else 'the dungeon'}")
        break_aim(state, play, hero)


class FallIn(Deed):
    verb = "fall_in_pit"

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        hero.in_pit = True
        play.log(f"{state.name(hero)} falls into a pit")
        play.then(wounds.Blow(target=hero.id, wounds=wounds.PIT_WOUNDS))


class ClimbOut(Deed):
    verb = "climb_out"
    cost = 2

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        hero.in_pit = False
        play.log(f"{state.name(hero)} climbs out of the pit")


class Reequip(Deed):
    verb = "reequip"
    cost = 2

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        turn.equipping = True
        play.log(f"{state.name(hero)} stops to re-equip")


class GoShopping(Deed):
    verb = "go_shopping"
    cost = 3

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        hero.shopping = True
        play.log(f"{state.name(hero)} goes shopping, while the others play on")


class Recover(Deed):
    verb = "heal_in_town"
    cost = 1

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        rate = state.pack.numbers["town-heal"]
        play.log(f"{state.name(hero)} is tended in town, which heals {rate.value}{rate.caveat}")
        wounds.heal(state, play, hero, rate.value)


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    turn = state.turn_of(hero)
    if turn is None or state.attack or any(chest.loot is None for chest in state.chests):
        return
    if not state.dungeon:
        yield from _moves(state, hero, turn)
    yield wounds.for_fatigue(
        state, hero, offer(state, hero, Sprint, "1 fatigue: +1 move", but=why_held(state, hero))
    )
    if hero.monkey:
        return
    yield offer(state, hero, Reequip, "Re-equip", but=_why_not_reequip(hero, turn))
    if hero.in_town and not hero.shopping:
        yield offer(state, hero, GoShopping, "Shop")
    if hero.in_town and state.rules.town_heals:
        yield offer(state, hero, Recover, "Be healed", but=_why_not_heal(state, hero))
    chests = [] if hero.in_town else loot.within_reach(state)
    for chest, label in labels.by_id((chest.id, "Take the loot") for chest in chests).items():
        yield offer(state, hero, TakeLoot, label, chest=int(chest))
    if not state.dungeon:
        yield from _on_the_real_board(state, hero, travelled(turn))


def _why_not_reequip(hero: Hero, turn: Turn) -> str | None:
    if not hero.gear:
        return "There is no gear to change."
    return "You can change your gear already." if turn.equipping or hero.shopping else None


def _why_not_heal(state: State, hero: Hero) -> str | None:
    if not state.pack.number("town-heal"):
        return "By this table's box, town heals nothing."
    return f"{state.name(hero)} has no wound to heal." if wounds.is_unhurt(state, hero) else None


def _moves(state: State, hero: Hero, turn: Turn) -> Iterator[Offer]:
    spaces = number("spaces", "Spaces", 1, max(1, turn.movement + turn.bought), 1)
    yield offer(state, hero, Move, "Move", [spaces], "Climb out of the pit first." if hero.in_pit else None)
    if hero.in_pit:
        yield offer(state, hero, ClimbOut, "Climb out of the pit")


def _on_the_real_board(state: State, hero: Hero, once: str | None) -> Iterator[Offer]:
    if hero.in_town:
        yield offer(state, hero, Travel, "By glyph to the dungeon", but=once, to="dungeon")
        return
    yield offer(state, hero, OpenDoor, "Open a door", door="plain")
    yield offer(state, hero, CloseDoor, "Close a door")
    for chest in state.chests:
        if chest.loot and not chest.opened:
            yield offer(
                state, hero, OpenChest, f"Open {chest.loot.grade} chest {chest.number}", chest=chest.id
            )
    yield offer(state, hero, OpenChest, "Open an unlisted chest" if state.chests else "Open a chest", chest=0)
    yield offer(state, hero, ActivateGlyph, "Activate a glyph")
    yield offer(state, hero, Travel, "By glyph to town", but=once, to="town")
    yield offer(state, hero, TakeMoney, "Pick up money")
    if not hero.in_pit:
        yield offer(state, hero, FallIn, "Fall into a pit")
    for colour in KEYS:
        if colour in state.keys:
            yield offer(state, hero, OpenDoor, f"Open the {colour} rune door", door=colour)
        else:
            yield offer(state, hero, TakeKey, f"Pick up the {colour} key", colour=colour)
