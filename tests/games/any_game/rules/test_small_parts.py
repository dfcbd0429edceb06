"""Counters, the track, dice and turns."""

import pytest

from gamenight.engine import HOST, Malformed
from gamenight.engine.refusals import Illegal
from gamenight.games import GAMES
from gamenight.testing.rules import Played
from tests.support.kits import ANY, only, played


def test_undo_names_a_counter_and_its_change():
    game = played(only("counters"))
    name = game.view().table.counters[0].name
    assert game.do(2, "adjust", "c3-0", by=2).label == f"{name}: +2"


def test_a_counter_stays_within_its_bounds_and_the_host_has_no_secret_one():
    game = played(only("counters"))
    game.do(1, "adjust", "c2-1", by=-9)
    game.do(2, "adjust", "c3-0", by=99)
    assert ([c.value for c in game.view(1).own.counters], game.view().table.counters[0].value) == (
        [3, -5],
        12,
    )
    assert {o.about for o in game.referee.offers(HOST) if o.verb == "adjust"} == {
        "c1-1",
        "c1-2",
        "c1-3",
        "c3-0",
    }


def test_two_taps_that_cross_move_the_marker_once_and_it_goes_round():
    game = played(only("spaces"))
    key = game.offer(2, "advance").key
    game.do(1, "advance")
    with pytest.raises(Illegal):
        game.send(2, key)
    game.do(1, "advance")
    game.do(1, "advance")
    assert (game.view().table.space, game.view().table.lap) == (0, 2)


def test_dice_show_their_own_faces_and_one_can_be_added_during_play():
    game = played(only("dice"))
    game.do(1, "roll_dice", "d2", count=12)
    game.do(2, "add_die", name="Big", sides=20, count=3)
    game.do(2, "roll_dice", "added1")
    _pair, weather, big = game.view().table.dice
    assert (set(weather.faces), len(big.faces)) == ({"Sun", "Rain", "Storm"}, 3)
    assert big.total == sum(map(int, big.faces))
    with pytest.raises(Malformed, match="at most 40 characters"):
        game.do(2, "add_die", name="Long", sides=6, faces="x" * 41)


@pytest.mark.parametrize(
    ("face", "total", "logged"),
    [
        ("-2", -4, "(-2) + (-2) = -4"),
        ("\N{MINUS SIGN}1", -2, "= -2"),
        ("+1", 2, "(+1) + (+1) = 2"),
        ("3", 6, "3 + 3 = 6"),
        ("-", None, "-, -"),
        ("1-2", None, "1-2, 1-2"),
    ],
)
def test_faces_with_a_sign_are_added_up(face, total, logged):
    game = played({"dice": [{"name": "Fate", "faces": face}]})
    game.do(1, "roll_dice", count=2)
    assert (game.view().table.dice[0].total, game.log[-1][-len(logged) :]) == (total, logged)


def test_the_first_player_is_random():
    assert {Played(GAMES[ANY], 3, seed, kit="playing-cards").state.turn.seat for seed in range(20)} == {
        1,
        2,
        3,
    }


def test_the_turn_follows_the_order_past_whoever_sits_out_and_restarts_the_timer():
    game, seats = played(only("turns"), 4), []
    game.do(2, "sit_out")
    for verb in ("end_turn", "reverse_order", "end_turn", "sit_out", "end_turn"):
        timer = game.state.timer
        game.do(game.state.turn.seat, verb)
        seats.append((game.state.turn.seat, game.state.timer != timer))
    assert seats == [(3, True), (3, False), (1, True), (4, True), (3, True)]


def test_the_last_player_cannot_sit_out_and_a_thirteenth_cannot_come():
    game = played(only("turns"), 2)
    game.do(1, "sit_out")
    assert game.offer(2, "sit_out").blocked.code == "last_player"
    for _guest in range(10):
        game.admit()
    assert game.game.guest_places(game.state, game.names) == []
