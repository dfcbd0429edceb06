"""The bots' own moves on an arranged table."""

from random import Random

from gamenight.engine import bots
from tests.games.descent.tables import LORD


def play(game, seat, until="end_turn", most=80):
    """The seat's bot plays, and the others only answer. Returns its verbs and values, up to `until`."""
    moves, luck = [], Random(1)
    for _move in range(most):
        prompts = game.referee.awaited
        prompt = next((each for each in prompts if seat in each.seats), prompts[0])
        acting = prompt.seats[0]
        others = [offer for offer in game.referee.offers(acting) if not offer.ticket and acting == seat]
        intent = bots.choose(game.referee, acting, luck, [*prompt.offers, *others])
        verb = intent.key.partition("@")[0].partition(":")[0]
        if acting == seat:
            moves.append((verb, intent.values))
            if verb == until:
                return moves
        game.send(acting, intent.key, **intent.values)
        if game.referee.outcome:
            return moves
    raise AssertionError(f"No {until} in {moves}")


def verbs(moves):
    return [verb for verb, _values in moves]


def cards(moves, verb):
    return [values["card"] for each, values in moves if each == verb]


def overlords_moves(game, hand, threat, until="end_turn"):
    """With just this hand and threat once it has drawn."""
    game.overlords_turn().hold(*hand).state.overlord.threat = threat
    return play(game.rearranged(), LORD, until)


def wounded(game, **left):
    for hero, wounds in left.items():
        game.state.hero(hero).wounds = wounds
    return game.rearranged()
