"""Suggest names a legal move, from the seat's own view, and does nothing."""

import pytest

from gamenight.games import GAMES
from tests.support.api import Table


def suggestion(table, token, query=""):
    return table.server.request("GET", f"/api/tables/{table.code}/suggestion{query}", token)


@pytest.mark.parametrize("game", ["draco-magi", "massive-darkness", "descent", "darkest-dungeon"])
def test_each_suggestion_is_legal_and_asking_changes_nothing(server, game):
    table, followed = Table.started(server, game, ("Ann", "Bo", "Cy")[: GAMES[game].max_seats]), 0
    path = f"/api/tables/{table.code}"
    for number in range(12):
        for player in table.players:
            before = server.request("GET", path, player.token).content
            answer = suggestion(table, player.token)
            assert server.request("GET", path, player.token).content == before
            assert suggestion(table, player.token).content == answer.content
            if answer.is_success:
                move = {"id": str(number), "offer": answer.json()["offer"], "values": answer.json()["values"]}
                assert server.request("POST", f"{path}/commands", player.token, json=move).is_success
                followed += 1
            else:
                assert answer.json()["error"] == "no_suggestion"
        # Moving a round on is for the people at the real table.
        if "next" in table.host.commands:
            table.host.do("next")
    assert followed


def test_it_takes_a_seat_and_the_hosts_asking_for_one_is_announced(server):
    table = Table.started(server, "draco-magi", ("Ann", "Bo"), method="closed")
    assert [suggestion(table, token).status_code for token in (None, server.key)] == [401, 401]
    assert suggestion(table, table.players[0].token, "?seat=2").status_code == 403
    assert suggestion(table, server.key, "?seat=2").is_success
    assert "The host looks at the screen of Bo" in table.public.log[-1]


def test_a_move_that_the_bot_cannot_judge_is_told_apart_from_having_no_move(server):
    table = Table.started(server, "massive-darkness")
    table.host.do("next")
    assert "cannot see the real table" in suggestion(table, table.players[0].token).json()["message"]
    table = Table.started(server, "draco-magi", method="open")
    waiting = next(player for player in table.players if "pick" not in player.commands)
    assert "nothing for you to decide" in suggestion(table, waiting.token).json()["message"]
