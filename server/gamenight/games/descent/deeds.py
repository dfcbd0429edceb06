"""What a hero does with movement points. Without a map, spaces and sight are the players' word."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Field,
    Kind,
    Names,
    Offer,
    Play,
    Prompt,
    counted,
    number,
    one,
)
from gamenight.games.descent import conquest, deck, loot, reactions, wounds
from gamenight.games.descent.map.scene import Scene
from gamenight.games.descent.pack import Grade, Moment
from gamenight.games.descent.state import (
    Chest,
    DescentStep,
    Hero,
    HeroCommand,
    Loot,
    Order,
    State,
    Turn,
)

KEYS = ("red", "blue", "yellow")

LOOT_FIELDS = (
    one("grade", "Chest", [Choice(g, g.capitalize()) for g in Grade if g is not Grade.RELIC], Grade.COPPER),
    number("coins", "Coins each", 0, 999, 0),
    number("treasures", "Treasures each", 0, 4, 1),
    number("conquest", "Conquest", 0, 9, 0),
    number("curses", "Curses", 0, 9, 0),
)


class Deed(HeroCommand):
    kind = Kind.TRACK
    waits = True
    cost: ClassVar[int] = 0
    moment: ClassVar[Moment | None] = None

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        raise NotImplementedError

    def points(self) -> int:
        return self.cost

    def beside(self, state: State) -> list[str]:
        """The heroes that a trap on it would catch, if the map says so."""
        return []

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        turn = state.turn_of(hero)
        assert turn is not None
        turn.spend(self.points())
        self.do(state, play, hero, turn)
        if state.turn_of(hero) and self.moment is not Moment.CHEST:
            reactions.open_window(state, play, hero, self.moment, beside=self.beside(state))


def offer(
    state: State,
    hero: Hero,
    deed: type[Deed],
    label: str,
    fields: Sequence[Field] = (),
    but: str | None = None,
    **given: object,
) -> Offer:
    """Blocked by `but`, or else by the points that it costs, which the host may force."""
    turn = state.turn_of(hero)
    assert turn is not None
    left = turn.movement + turn.bought
    short = (
        f"That takes {counted(deed.cost, 'movement point')}, with {left} left." if left < deed.cost else None
    )
    but = "The Mimic acts first." if state.ambushed else but
    short = "A webbed hero spends no movement points." if turn.webbed and deed.cost else short
    if deed.cost and hero.at and Scene(state).is_grappled(hero):
        short = "A grappled hero spends no movement points."
    about = "-".join([hero.id, *map(str, given.values())])
    label = f"{label} ({deed.cost})" if deed.cost and not fields else label
    return Offer(deed, label, fields, about, {"hero": hero.id, **given}, but or short, forceable=not but)


def neighbours(state: State, hero: Hero) -> list[str]:
    """On the map: the hero, and the heroes beside."""
    if hero.at is None:
        return []
    scene = Scene(state)
    return [
        other.id for other, at in scene.heroes if other is hero or at.space in scene.ground.around(hero.at)
    ]


def travelled(turn: Turn) -> str | None:
    return "A glyph can be used once a turn." if turn.travelled else None


def break_aim(state: State, play: Play, hero: Hero) -> None:
    if hero.order is Order.AIM and state.rules.aim_rerolls:
        hero.order = None
        play.log(f"{state.name(hero)} loses the Aim order")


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
        state.glyphs += 1
        play.log(f"{state.name(hero)} activates a glyph")
        conquest.change(state, play, state.pack.number("glyph"))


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
        play.log(f"{state.name(hero)} is tended in town for {rate.value}{rate.caveat}")
        wounds.heal(state, play, hero, rate.value)


class OpenChest(Deed):
    verb = "open_chest"
    cost = 2
    moment = Moment.CHEST
    chest: int

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        if not self.chest:
            state.chests.append(Chest(id=state.next_id(), loot=None))
        chest = next(chest for chest in state.chests if chest.id == (self.chest or state.things_ever))
        chest.opened = True
        if chest.loot:
            play.show(chest.loot)
        play.log(f"{state.name(hero)} opens a chest")
        reactions.open_window(state, play, hero, None)
        play.then(Contents(hero=hero.id, chest=chest.id))


class Contents(DescentStep):
    """The curses pay at once, for a trap on this chest. The loot waits for the hero's next tap."""

    hero: str
    chest: int

    def opened(self, state: State) -> Chest:
        return next(chest for chest in state.chests if chest.id == self.chest)

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if self.opened(state).loot:
            return None
        offer = Offer(FillChest, "It holds", LOOT_FIELDS, given={"step": self})
        return Prompt((HOST, state.overlord.seat), "say what the chest holds", [offer], face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        found = self.opened(state).loot
        assert found is not None
        play.log(f"The {found.grade} chest holds {loot.in_words(found)}")
        if found.curses:
            deck.change_threat(state, play, found.curses * len(state.heroes), counted(found.curses, "curse"))
        if state.turn_of(hero := state.hero(self.hero)):
            reactions.open_window(state, play, hero, Moment.CHEST, self.chest, neighbours(state, hero))


class FillChest(Command[State], extra="allow"):
    verb = "fill_chest"
    step: Contents

    def apply(self, state: State, play: Play) -> None:
        self.step.opened(state).loot = Loot.model_validate(self.model_extra)
        self.step.resolve(state, play)


class TakeLoot(Deed):
    verb = "take_loot"
    chest: int

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        loot.share(state, play, next(chest for chest in state.chests if chest.id == self.chest))


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    turn = state.turn_of(hero)
    if turn is None or state.attack or any(chest.loot is None for chest in state.chests):
        return
    if not state.dungeon:
        yield from _moves(state, hero, turn)
    yield wounds.for_fatigue(state, hero, offer(state, hero, Sprint, "1 fatigue: +1 move"))
    if hero.monkey:
        return
    yield offer(state, hero, Reequip, "Re-equip")
    if hero.in_town and not hero.shopping:
        yield offer(state, hero, GoShopping, "Shop")
    if hero.in_town and state.rules.town_heals:
        yield offer(state, hero, Recover, "Be healed")
    for chest in [] if hero.in_town else loot.within_reach(state):
        yield offer(state, hero, TakeLoot, "Take the loot", chest=chest.id)
    if not state.dungeon:
        yield from _on_the_real_board(state, hero, travelled(turn))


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
