"""Seeded quests in which heroes arrive, sit out and come back at random moments."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from gamenight.engine import HOST, Kind, bots
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.testing import wording
from gamenight.testing.rules import Played
from tests.games.descent.tables import GAME

COMING_AND_GOING = {"sit_out": 1, "rejoin": 3, "bring_in": 1}


def come_or_go(game, luck):
    if (places := GAME.guest_places(game.state, game.names)) and luck.random() < 0.2:
        game.admit(luck.choice(places).id)
    elif any(game.can(HOST, verb) for verb in COMING_AND_GOING):
        game.take_any(luck, COMING_AND_GOING)


def bots_move(game, luck):
    for seat in luck.sample(list(game.names)[1:], len(game.names) - 1):
        offers = game.referee.offers(seat)
        has_a_move = any(offer.kind is Kind.FLOW and not offer.blocked for offer in offers)
        if has_a_move and (intent := bots.choose(game.referee, seat, luck, offers)):
            assert intent.key.partition(":")[0] not in COMING_AND_GOING
            game.send(seat, intent.key, **intent.values)
            return
    raise AssertionError("No bot can move")


def any_move(game, luck):
    with suppress(Malformed, Illegal):
        game.take_any(luck, {Kind.FLOW: 30, Kind.TRACK: 1, "complete_objective": 0, "adjust": 0.05})


def check(game, turns):
    state = game.state
    present = {state.overlord.seat, HOST, *(hero.seat for hero in state.party)}
    if state.round:
        assert all(present.issuperset(prompt.seats) for prompt in game.referee.awaited)
    if board := game.view().map:
        assert {piece.id for piece in board.pieces if piece.is_hero} <= {hero.id for hero in state.party}
    for prompt in game.referee.prompts:
        if prompt.topic == "take_turn":
            assert (state.round, prompt.offers[0].about) not in turns
    if state.turn:
        turns.add((state.round, state.turn.hero))


@pytest.mark.parametrize(
    ("players", "move", "options"),
    [
        (2, bots_move, {"heroes": "chosen", "rules": "rulebook"}),
        (3, bots_move, {"map": "starter", "cards": "app"}),
        (2, any_move, {"cards": "app"}),
        (3, any_move, {"map": "starter", "heroes": "chosen"}),
    ],
)
def test_the_invariants_hold_to_the_end(players, move, options):
    game, luck, turns = Played(GAME, players, **options), Random(1), set()
    while game.referee.outcome is None:
        assert len(game.lines) < 20_000
        (come_or_go if luck.random() < 0.1 else move)(game, luck)
        check(game, turns)
        if move is any_move and game.state.round > 8 and not game.state.winner:
            game.do(HOST, "declare_result", winner="overlord")  # Random play kills too slowly.
    assert all(map(game.said, ["gets ready", "sits out", "joins the party", "is back"]))
    assert list(wording.in_lines(game.lines)) == []
    assert Counter(seat.role for seat in GAME.result_of(game.state).seats) == {
        "overlord": 1,
        "hero": len(game.names) - 2,
    }
