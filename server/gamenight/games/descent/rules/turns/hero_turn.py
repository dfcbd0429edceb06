"""A hero's turn: declaring one of the four actions, the order, and the end."""

from collections.abc import Iterator

from gamenight.engine import Choice, Kind, Names, Offer, Play, Prompt, counted, one
from gamenight.games.descent.pack.contents import Knack
from gamenight.games.descent.rules.abilities import burn_and_web
from gamenight.games.descent.rules.combat import wounds
from gamenight.games.descent.rules.components.figures import Hero, Order, Token
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.map.board import Scene
from gamenight.games.descent.rules.overlord import reactions
from gamenight.games.descent.state import Action, DescentStep, HeroCommand, State, Turn

MONKEY_SPEED = 5


def speed_of(state: State, hero: Hero) -> int:
    return min(
        [state.sheet(hero).speed, *(item.top_speed for _, item in state.equipped(hero) if item.top_speed)]
    )


def allowance(state: State, hero: Hero, action: Action) -> Turn:
    sheet, speed = state.sheet(hero), speed_of(state, hero)
    movement, attacks = {
        Action.RUN: (2 * speed, sheet.has(Knack.RUNNING_ATTACK)),
        Action.BATTLE: (0, 2),
        Action.ADVANCE: (speed, 1),
        Action.READY: (speed, 1),
        Action.STUNNED: (speed, 1),
        Action.MONKEY: (MONKEY_SPEED, 0),
    }[action]
    return Turn(
        hero=hero.id,
        action=action,
        movement=movement,
        attacks=attacks,
        order=action in (Action.READY, Action.STUNNED),
        hook=bool(sheet.has(Knack.HOOK)) and action not in (Action.STUNNED, Action.MONKEY),
    )


def in_words(turn: Turn) -> str:
    parts = [f"move {turn.movement}"] * bool(turn.movement)
    parts += [counted(turn.attacks, "attack")] * bool(turn.attacks)
    words = (" or " if turn.action in (Action.READY, Action.STUNNED) else ", ").join(parts)
    return words + (" or an order" if turn.action is Action.STUNNED else ", an order") * turn.order


class AwaitTurn(DescentStep):
    """Every hero is asked at once. Declaring an action claims the turn."""

    hero: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.hero(self.hero)
        actions = [Action.RUN, Action.BATTLE, Action.ADVANCE, Action.READY]
        if hero.monkey or hero.count(Token.STUN):
            actions = [Action.MONKEY if hero.monkey else Action.STUNNED]
        choices = [Choice(a, a.capitalize(), in_words(allowance(state, hero, a))) for a in actions]
        busy = f"It is the turn of {state.name(state.hero(state.turn.hero))}." if state.turn else None
        offer = Offer(
            Declare, "Declare", [one("action", "Action", choices)], hero.id, {"hero": hero.id}, busy
        )
        return Prompt((hero.seat,), "take a turn", [offer], face_up=True)


class Declare(HeroCommand):
    verb = "declare"
    action: Action

    def apply(self, state: State, play: Play) -> None:
        hero, rules = state.hero(self.hero), state.rules
        sheet = state.sheet(hero)
        state.turn = allowance(state, hero, self.action)
        hero.acted, hero.shopping = True, False
        hero.add(Token.STUN, -1)
        play.log(f"{state.name(hero)} takes a turn. {self.action.capitalize()}: {in_words(state.turn)}")
        for held in hero.gear:
            held.exhausted = False
        if hero.order is Order.REST:
            wounds.change_fatigue(state, play, hero, sheet.fatigue)
        if hero.order in (Order.REST, Order.DODGE) or (
            hero.order is Order.GUARD and rules.guard_is_a_full_attack
        ):
            hero.order = None
        if (healed := sheet.has(Knack.SELF_HEALING)) and not wounds.is_unhurt(state, hero):
            wounds.heal(state, play, hero, healed)
        if (rested := sheet.has(Knack.FATIGUE_EACH_TURN)) and hero.fatigue < sheet.fatigue:
            wounds.change_fatigue(state, play, hero, rested)
        wounds.start_in_pit(state, play, hero)
        if hero.at and sheet.has(Knack.UNSEEN_DAMAGE):
            scene = Scene(state)
            state.turn.hidden_from = [m.id for m, _ in scene.monsters if not scene.distance(m, hero.at)]
        reactions.open_window(state, play, hero, None)
        burn_and_web.shake_off(play, hero)
        play.then(Acting(hero=hero.id))


class Acting(DescentStep):
    hero: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.hero(self.hero)
        if not state.turn_of(hero):
            return None
        offer = Offer(EndTurn, "End turn", about=hero.id, given={"hero": hero.id})
        return Prompt((hero.seat,), f"play {state.name(hero)}", [offer], face_up=True)


class EndTurn(HeroCommand):
    verb = "end_turn"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        play.log(f"{state.name(hero)} ends the turn")
        if state.turn and state.turn.action is Action.MONKEY:
            hero.monkey = max(0, hero.monkey - 1)
        for chest in loot.within_reach(state):
            loot.share(state, play, chest)
        wounds.end_turn_of(state, hero)


class PlaceOrder(HeroCommand):
    verb = "place_order"
    waits = True
    kind = Kind.TRACK
    order: Order

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.order = self.order
        play.log(f"{state.name(hero)} places the {self.order.capitalize()} order")
        if turn := state.turn_of(hero):
            turn.order = False
            if turn.action is Action.STUNNED:
                turn.movement = turn.attacks = 0
            reactions.open_window(state, play, hero, None)


class SetOrder(HeroCommand):
    """For abilities and skills that change an order out of turn."""

    verb = "set_order"
    kind = Kind.TRACK
    order: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.order = None if self.order == "none" else Order(self.order)
        play.log(f"The order of {state.name(hero)} is set to {self.order.capitalize()}")


_ORDERS = [Choice(order, order.capitalize()) for order in Order]


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    given = {"hero": hero.id}
    if (turn := state.turn_of(hero)) and turn.order and not state.attack:
        yield Offer(PlaceOrder, "Place an order", [one("order", "Order", _ORDERS)], hero.id, given)
    orders = one("order", "Order", [*_ORDERS, Choice("none", "None")], hero.order or "none")
    yield Offer(SetOrder, f"Set the order of {state.name(hero)}", [orders], hero.id, given)
