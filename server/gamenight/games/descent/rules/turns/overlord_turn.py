"""The Overlord's turn: collect threat and draw, discard to the hand limit, then spawn and activate."""

from gamenight.engine import Command, Kind, Names, Offer, Play, Prompt, _
from gamenight.games.descent.pack.overlord_cards import Effect
from gamenight.games.descent.rules.overlord import deck, threat
from gamenight.games.descent.rules.overlord.threat import threat_a_turn
from gamenight.games.descent.rules.party import sitting_out
from gamenight.games.descent.rules.turns import hero_turn
from gamenight.games.descent.state import DescentStep, Phase, State

CARDS_A_TURN = 2


def cards_a_turn(state: State) -> int:
    return CARDS_A_TURN + len(state.powers(Effect.EXTRA_CARD))


def reshuffles_next(state: State) -> bool:
    return len(state.overlord.deck) <= cards_a_turn(state)


class OverlordsTurn(DescentStep):
    """A hero who has joined the party during the round goes first."""

    def resolve(self, state: State, play: Play) -> None:
        sitting_out.let_go(state, play)
        if late := [hero for hero in state.party if not hero.acted]:
            play.then(hero_turn.turns_of(late), OverlordsTurn())
        else:
            state.phase = Phase.OVERLORD
            play.then(Income())


class Income(DescentStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        question = None
        if reshuffles_next(state) and state.conquest <= deck.RESHUFFLE_COST:
            question = _(
                "This draws the last card, which costs the heroes the last of their conquest. Go on?"
            )
        label = _(
            "Collect {threat} threat, draw {cards}", threat=threat_a_turn(state), cards=cards_a_turn(state)
        )
        offer = Offer(Collect, label, confirm=question)
        return Prompt(
            (state.overlord.seat,), _("collect threat and draw"), [offer], face_up=True, topic="collect"
        )


class Collect(Command[State]):
    verb = "collect"

    def apply(self, state: State, play: Play) -> None:
        state.overlord.collected, state.overlord.short_sight = True, False
        deck.draw(state, play, cards_a_turn(state))
        threat.change(state, play, threat_a_turn(state))
        play.then(HandLimit(), SpawnAndActivate())


class HandLimit(DescentStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        if len(state.overlord.hand) <= deck.HAND_LIMIT:
            return None
        task = _("discard down to {cards}", cards=deck.HAND_LIMIT)
        return Prompt(
            (state.overlord.seat,), task, [deck.discard_offer(state, DiscardToLimit)], topic="discard"
        )


class DiscardToLimit(deck.Discard):
    kind = Kind.FLOW

    def apply(self, state: State, play: Play) -> None:
        super().apply(state, play)
        play.then(HandLimit())


class SpawnAndActivate(DescentStep):
    saved_as = "Commanding"

    def prompt(self, state: State, names: Names) -> Prompt | None:
        task, offer = _("spawn and move the monsters"), Offer(EndTurn, _("End turn"))
        return Prompt((state.overlord.seat,), task, [offer], face_up=True, topic="overlord_turn")


class EndTurn(Command[State]):
    verb = "end_turn"

    def apply(self, state: State, play: Play) -> None:
        overlord = state.overlord
        overlord.collected = overlord.activating = overlord.aiming = False
        overlord.charmed, overlord.played = None, []
        state.activation, state.door_opened = None, False
        play.log(_("The Overlord ends the turn"))
