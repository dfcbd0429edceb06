"""A finished quest is one play."""

import pytest

from gamenight.engine import HOST
from tests.games.descent.tables import BO, GAME, DescentGame
from tests.support.api import Table
from tests.support.server import ROOT


@pytest.mark.parametrize(
    ("winner", "words"), [("heroes", "The heroes win"), ("overlord", "The Overlord wins")]
)
def test_a_quest_has_a_result_once_it_is_over_for_guests_and_those_who_sat_out_too(winner, words):
    game = DescentGame(map="starter")
    game.admit()
    game.do(BO, "sit_out")
    assert (GAME.result_of(game.state), GAME.quest_of(game.state)) == (None, "The Drowned Bell")
    game.do(HOST, "declare_result", winner=winner)
    result = GAME.result_of(game.state)
    assert (result.words, result.quest) == (words, "The Drowned Bell")
    assert [(each.seat, each.role, each.team, each.won) for each in result.seats] == [
        (1, "overlord", "overlord", winner == "overlord"),
        *((seat, "hero", "heroes", winner == "heroes") for seat in (2, 3, 4)),
    ]


def test_a_player_with_two_heroes_counts_once():
    game = DescentGame(players=2).adjust(conquest=-99)
    assert [each.role for each in GAME.result_of(game.state).seats] == ["overlord", "hero"]


@pytest.mark.parametrize("save", ["descent-attack-1", "descent-map-1"])
def test_a_quest_that_an_earlier_release_saved_takes_a_guest_and_ends_as_a_play(own_server, save):
    table = Table.imported(own_server, (ROOT / f"tests/fixtures/{save}.json").read_bytes())
    table.post("claims", json={"name": "Guest"})
    table.host.do("approve_claim")
    table.host.do("declare_result", winner="heroes")
    (play,) = table.host.get("/api/plays").json()
    assert {each["name"]: (each["role"], each["won"]) for each in play["players"]} == {
        seat["name"]: (seat["role"], seat["role"] == "hero") for seat in table.public.read()["seats"]
    }
