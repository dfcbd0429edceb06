"""Seeded play, with the invariants checked after every command."""

from contextlib import suppress
from random import Random

import pytest

from gamenight.engine import Kind
from gamenight.engine.game import Impossible
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.games.descent.rules.components.figures import Held
from gamenight.tables.simulation import simulate
from gamenight.testing.rules import Played
from tests.games.descent.tables import BOTH, GAME, DescentGame


@pytest.mark.parametrize("rules", BOTH)
def test_both_sides_win_some(rules):
    tally = simulate(GAME, {"rules": rules}, games=10, seed=1)
    assert (tally.failures, set(tally.outcomes)) == ([], {"heroes", "overlord"})


def test_bots_finish_with_the_other_options():
    assert (
        simulate(GAME, {"deck": "table", "heroes": "chosen", "secret_threat": True}, games=4, seed=1).failures
        == []
    )


@pytest.mark.parametrize("players", [2, 5])
def test_random_flow_offers_alone_end_the_quest(players):
    game, luck = Played(GAME, players, seed=players), Random(players)
    while game.referee.outcome is None and len(game.lines) < 20_000:
        game.take_any(luck, {Kind.FLOW: 1})
    assert game.referee.outcome == "overlord"


@pytest.mark.parametrize("seed", range(4))
def test_any_offer_with_any_values_keeps_the_invariants(seed):
    game, luck = (
        DescentGame(players=4, threat=200, rules=BOTH[seed % 2], seed=seed).adjust(conquest=99),
        Random(seed),
    )
    weights = {
        Kind.FLOW: 12,
        Kind.TRACK: 1,
        Kind.CORRECT: 0.05,
        "complete_objective": 0,
        "adjust": 0.1,
        "end_turn": 3,
    }
    while game.referee.outcome is None and len(game.lines) < 700:
        with suppress(Malformed, Illegal):
            game.take_any(luck, weights)
    assert game.standing.round > 1


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda state: state.overlord.deck.pop(), "36 cards"),
        (lambda state: state.overlord.hand.__setitem__(slice(0, 2), ["doom", "doom"]), "doubled"),
        (lambda state: setattr(state.heroes[0], "coins", -1), "never negative"),
        (
            lambda state: state.heroes[0].gear.extend([Held(id=1, item="shop.axe", equipped=True)] * 2),
            "two hands",
        ),
    ],
)
def test_the_invariants_would_notice(spoil, reason):
    game = DescentGame()
    spoil(game.state)
    with pytest.raises(Impossible, match=reason):
        game.referee.check()


@pytest.mark.parametrize(("rules", "seed"), [("summary", 0), ("rulebook", 1)])
def test_bots_win_the_starter_quest_with_either_side(rules, seed):
    tally = simulate(GAME, {"map": "starter", "rules": rules}, games=2, seed=seed)
    assert (tally.failures, set(tally.outcomes)) == ([], {"heroes", "overlord"})


@pytest.mark.parametrize("seed", range(2))
def test_any_offer_with_any_values_keeps_the_maps_invariants(seed):
    game = DescentGame(players=4, threat=200, rules=BOTH[seed % 2], seed=seed, map="starter").adjust(
        conquest=99
    )
    luck, weights = (
        Random(seed),
        {Kind.FLOW: 12, Kind.TRACK: 1, Kind.CORRECT: 0.05, "move": 10, "put_figure": 3},
    )
    weights |= {
        "complete_objective": 0,
        "adjust": 0.1,
        "end_turn": 6,
        "add_monsters": 0.05,
        "reveal_area": 0.05,
    }
    while game.referee.outcome is None and len(game.lines) < 700:
        with suppress(Malformed, Illegal):
            game.take_any(luck, weights)
    assert game.standing.round > 1


def test_bots_finish_a_generated_quest_with_dealt_cards():
    options = {"map": "generated", "cards": "app", "difficulty": "hard"}
    tally = simulate(GAME, options, games=1, seed=1)
    assert (tally.failures, tally.outcomes.total()) == ([], 1)


def test_bots_finish_without_a_map_with_dealt_cards():
    assert simulate(GAME, {"cards": "app"}, games=2, seed=1).failures == []
