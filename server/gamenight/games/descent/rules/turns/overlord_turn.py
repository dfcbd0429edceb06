"""The Overlord's turn: threat and cards, the hand limit, and the monsters one at a time."""

from collections.abc import Iterator

from gamenight.engine import HOST, Choice, Command, Kind, Names, Offer, Play, Prompt, one
from gamenight.games.descent.pack.overlord_cards import Effect
from gamenight.games.descent.rules.abilities import burn_and_web
from gamenight.games.descent.rules.combat import wounds
from gamenight.games.descent.rules.components.figures import Token
from gamenight.games.descent.rules.overlord import deck
from gamenight.games.descent.state import Activation, DescentStep, Phase, State

CARDS_A_TURN = 2


def cards_a_turn(state: State) -> int:
    return CARDS_A_TURN + len(state.powers(Effect.EXTRA_CARD))


def reshuffles_next(state: State) -> bool:
    return len(state.overlord.deck) <= cards_a_turn(state)


class OverlordsTurn(DescentStep):
    def resolve(self, state: State, play: Play) -> None:
        state.phase = Phase.OVERLORD
        play.then(Income())


class Income(DescentStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        fatal = reshuffles_next(state) and state.conquest <= deck.RESHUFFLE_COST
        question = "This draws the last card, which costs the heroes the last of their conquest. Go on?"
        label = f"Collect {len(state.heroes)} threat, draw {cards_a_turn(state)}"
        offer = Offer(Collect, label, confirm=question if fatal else None)
        return Prompt((state.overlord.seat,), "collect threat and draw", [offer], face_up=True)


class Collect(Command[State]):
    verb = "collect"

    def apply(self, state: State, play: Play) -> None:
        state.overlord.collected, state.overlord.short_sight = True, False
        deck.draw(state, play, cards_a_turn(state))
        deck.change_threat(state, play, len(state.heroes))
        play.then(HandLimit(), Commanding())


class HandLimit(DescentStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        if len(state.overlord.hand) <= deck.HAND_LIMIT:
            return None
        return Prompt(
            (state.overlord.seat,), f"discard down to {deck.HAND_LIMIT}", [deck.discard_offer(state, Shed)]
        )


class Shed(deck.Discard):
    kind = Kind.FLOW

    def apply(self, state: State, play: Play) -> None:
        super().apply(state, play)
        play.then(HandLimit())


class Commanding(DescentStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        return Prompt(
            (state.overlord.seat,), "spawn and move the monsters", [Offer(EndTurn, "End turn")], True
        )


class EndTurn(Command[State]):
    verb = "end_turn"

    def apply(self, state: State, play: Play) -> None:
        overlord = state.overlord
        overlord.collected, overlord.aiming, overlord.charmed, overlord.played = False, False, None, []
        state.activation, state.door_opened, overlord.activating = None, False, False
        play.log("The Overlord ends the turn")


class Activate(Command[State]):
    verb = "activate"
    waits = True
    target: str

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.target)
        card, stunned = state.card(monster), monster.count(Token.STUN) > 0 and not monster.foe
        monster.acted, state.overlord.charmed, state.overlord.aiming = True, None, False
        state.overlord.activating = True
        monster.add(Token.STUN, -1)
        state.activation = Activation(
            monster=monster.id, speed=card.speed, attacks=1 + card.rank("Quick Shot")
        )
        if stunned and card.master:
            state.activation.attacks, state.activation.either = 1, True
        elif stunned:
            state.activation.speed = state.activation.attacks = 0
        how = (
            ", stunned: it moves or attacks once" if card.master else ", stunned: it does nothing"
        ) * stunned
        play.log(f"{state.name(monster)} activates{how}")
        wounds.start_in_pit(state, play, monster)
        burn_and_web.shake_off(play, monster)


def offers(state: State, seat: int) -> Iterator[Offer]:
    overlord = state.overlord
    waiting = [Choice(m.id, state.name(m)) for m in state.monsters if m.wounds and not m.acted]
    ready = overlord.collected and len(overlord.hand) <= deck.HAND_LIMIT and not state.attack
    if seat in (HOST, overlord.seat) and ready and waiting:
        charmed = "Tap a hero for the charmed one to attack, or end the charm by entering a Miss."
        yield Offer(
            Activate,
            "Activate",
            [one("target", "Monster", waiting)],
            blocked=charmed if overlord.charmed and state.in_dungeon else None,
        )
