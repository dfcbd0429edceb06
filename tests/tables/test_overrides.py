"""The host skips a prompt, or forces a move that only a rule blocks."""

from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.tables.history.going_back import ALL, blocked, picks


def test_the_host_skips_a_prompt_with_the_bots_answer_and_the_seat_may_undo_it(server):
    table = Table.started(server, method="closed")
    key = table.host.offer("skip")["key"]
    assert table.host.send(key).status_code == 200
    assert len(table.green.view["sides"][0]["specials"]) == 10
    assert table.host.view["sides"][0]["specials"] is None
    assert table.gold.log[-2].startswith("The host lets the app choose ten dragons")
    assert refusal(table.host.send(key)) == "not_offered"
    table.green.do("undo")
    assert "lock_picks" in table.green.commands


def test_the_host_forces_a_pick_out_of_turn_and_the_draft_still_ends_ten_each(server):
    table = Table.started(server)
    table.host.do("force", dragon="sun")
    assert picks(table) == [[], ["sun"]]
    assert refusal(table.host.attempt("force", dragon="sun"), 422) == "bad_value"
    table.pick_out(18)
    assert "force" not in table.host.commands
    table.pick_out(1)
    assert [len(deck) for deck in picks(table)] == [10, 10]


def test_a_move_that_the_states_integrity_blocks_cannot_be_forced(server):
    table = Table.started(server, "dice-race")
    assert blocked(table.players[0], "stumble")
    assert "force" not in table.host.commands


def test_the_host_cannot_correct_a_secret(server):
    table = Table.started(server, method="closed")
    table.green.do("lock_picks", dragons=ALL[:10])
    assert {o["command"] for o in table.host.read()["offers"] if o["kind"] == "correct"} == {
        "skip",
        "set_wins",
    }


def test_a_move_that_the_host_forces_for_nobody_names_no_seat(server):
    table = Table.started(server, "massive-darkness", quest="hades")
    table.host.do("next")
    offer = next(
        o for o in table.host.read()["offers"] if o["key"].startswith("force:0:") and not o["fields"]
    )
    assert (offer["label"], table.host.send(offer["key"]).status_code) == ("Force “Locked Door”", 200)
    assert "The host forces a move" in table.public.log
