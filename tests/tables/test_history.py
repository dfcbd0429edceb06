import sqlite3
from contextlib import closing

from gamenight.engine import Command, Offer, number, text
from gamenight.games.draco_magi.rules.components.dragons import SPECIALS
from gamenight.testing.api import refusal
from tests.support.api import Table

ALL = list(SPECIALS)


def blocked(actor, command):
    return next(offer for offer in actor.read()["blocked"] if offer["command"] == command)


def picks(table):
    return [[dragon["id"] for dragon in side["specials"]] for side in table.public.view["sides"]]


def rewind(table, moves):
    table.host.do("rewind", before=table.host.choices("rewind")[moves - 1])


def test_undo_takes_back_ones_own_last_command_and_says_which(server):
    table = Table.started(server)
    green = table.green
    before = green.view
    green.do("pick", dragon="deep-sea")
    assert "undo" not in table.gold.commands
    assert green.offer("undo")["label"] == "Undo “Pick: Deep Sea”"
    green.do("undo")
    assert green.view == before
    assert table.public.log[-1].endswith("(Green) picks Deep Sea”")
    assert "undo" not in green.commands


def test_a_doubled_tap_on_undo_takes_back_one_command(server):
    gold = Table.started(server).gold
    gold.do("star", dragon="sun")
    gold.do("star", dragon="moon")
    key = gold.offer("undo")["key"]
    assert [gold.send(key).status_code for _ in range(2)] == [200, 409]
    assert gold.choices("unstar") == ["sun"]


def test_undo_reapplies_every_later_command(server):
    table = Table.started(server, method="closed")
    green, gold = table.green, table.gold
    green.do("lock_picks", dragons=ALL[:10])
    gold.do("lock_picks", dragons=ALL[5:15])
    table.host.do("set_wins", "gold", wins=3)
    green.do("undo")
    greens, golds = gold.view["sides"]
    assert (greens["status"], golds["status"], golds["wins"]) == ("choosing", "ready", 3)
    assert [dragon["id"] for dragon in golds["specials"]] == ALL[5:15]
    gold.do("undo")
    assert "lock_picks" in gold.commands


def test_undo_is_blocked_once_the_rival_has_answered_and_returns_when_they_take_that_back(server):
    table = Table.started(server)
    green, gold = table.green, table.gold
    table.pick_out(2)
    assert refusal(green.send(blocked(green, "undo")["key"]), 409) == "blocked"
    gold.do("undo")
    green.do("undo")
    assert picks(table) == [[], []]


def test_undo_is_refused_if_a_later_command_would_fail(server):
    table = Table.started(server)
    table.green.do("pick", dragon="sun")
    table.host.do("replace_pick", "green", old="sun", new="moon")
    before = table.green.read()
    assert refusal(table.green.attempt("undo"), 409) == "undo_too_late"
    assert table.green.read() == before


def test_undo_is_refused_if_a_later_command_would_reveal_something_else(server):
    table = Table.started(server, "dice-race")
    ann, _ = table.players
    table.host.do("next_round")
    ann.do("new_die")
    table.host.do("next_round")
    before = ann.view
    assert "revealed" in ann.attempt("undo").json()["message"]
    assert ann.view == before


def test_undo_is_not_offered_for_an_answer_that_a_reveal_has_made_final(server):
    table = Table.started(server, secret_picks=True)
    table.green.do("rank_wishes", dragons=ALL)
    assert "undo" in table.green.commands
    table.gold.do("rank_wishes", dragons=ALL)
    assert "undo" not in table.green.commands + table.gold.commands


def test_undo_passes_over_a_later_roll_that_comes_out_the_same(server):
    table = Table.started(server, "dice-race", real=True)
    ann, bo = table.players
    table.host.do("next_round")
    ann.do("enter_roll", die1="2")
    bo.do("roll")
    rolled = bo.view["steps"]["2"]
    ann.do("undo")
    assert ann.view["steps"] == {"1": 0, "2": rolled}


def test_a_seat_cannot_undo_its_own_reveal_but_the_host_can_rewind_it(server):
    table = Table.started(server, method="closed")
    for player in table.players:
        player.do("lock_picks", dragons=ALL[:10])
    table.green.do("reveal_picks")
    assert "revealed something" in blocked(table.green, "undo")["reason"]
    rewind(table, 1)
    assert table.public.view["sides"][0]["specials"] is None


def test_a_private_move_that_an_undo_cancels_is_reported_to_its_owner_alone(server):
    table = Table.started(server, method="complete")
    table.gold.do("record_winner", winner="gold")
    table.gold.do("change_method", method="open")
    table.green.do("star", dragon="sun")
    table.gold.do("undo")
    assert "An undo has cancelled your “Star: Sun”" in table.green.log
    assert "Sun" not in str(table.gold.log)


def test_rewind_is_announced_and_can_be_taken_back(server):
    table = Table.started(server)
    table.pick_out(5)
    before = table.green.view
    rewind(table, 3)
    assert picks(table) == [["battle"], ["blood"]]
    assert table.gold.log[-1].startswith("The host rewinds to before")
    table.host.do("take_back_rewind")
    assert table.green.view == before
    assert "take_back_rewind" not in table.host.commands


def test_taking_back_a_rewind_after_more_play_is_reversible_too(server):
    table = Table.started(server)
    table.green.do("pick", dragon="sun")
    rewind(table, 1)
    table.green.do("pick", dragon="moon")
    table.host.do("take_back_rewind")
    assert picks(table) == [["sun"], []]
    table.host.do("take_back_rewind")
    assert picks(table) == [["moon"], []]


def test_rewinding_to_the_lobby_keeps_the_luck_and_allows_another_method(server):
    table = Table.started(server, seed=None)
    seats = table.public.read()["seats"]
    for method in ("open", "closed", "random", "complete"):
        rewind(table, 1)
        assert table.public.read()["status"] == "lobby"
        table.host.do("set_option", "method", value=method)
        assert "take_back_rewind" not in table.host.commands
        table.host.do("start")
        assert (table.public.view["method"], table.public.read()["seats"]) == (method, seats)


def test_one_rewind_reaches_fifty_moves_and_the_next_goes_further(server):
    table = Table.started(server)
    for wins in range(1, 61):
        table.host.send("set_wins:green", {"wins": wins})
    assert len(table.host.choices("rewind")) == 50
    rewind(table, 50)
    assert table.public.view["sides"][0]["wins"] == 10
    assert len(table.host.choices("rewind")) == 11


def test_history_is_appended_to_and_never_deleted(server):
    def history():
        with closing(sqlite3.connect(server.data / "gamenight.db")) as db:
            return db.execute("SELECT * FROM moment WHERE code = ? ORDER BY number", [table.code]).fetchall()

    table = Table.started(server)
    table.pick_out(4)
    before, log = history(), table.public.log
    table.gold.do("undo")
    rewind(table, 2)
    table.pick_out(1)
    assert history()[:-1] == before
    assert table.public.log[: len(log)] == log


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


def test_the_host_undoes_a_public_move_made_for_a_seat_and_its_stars_stay(server):
    table = Table.started(server)
    table.host.do("force", dragon="sun")
    table.host.do("skip")
    table.green.do("star", dragon="moon")
    table.host.do("undo")
    assert table.host.offer("undo")["label"].endswith("(Gold) picks Sun”")
    table.host.do("undo")
    assert (picks(table), table.green.choices("unstar")) == ([[], []], ["moon"])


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


def test_undo_names_a_long_form_by_its_name_and_not_by_its_numbers():
    fields = [
        text("name", "Name"),
        *(number(stat, stat, 0, 99) for stat in ("hp", "speed", "armour", "dodge")),
    ]
    values = {"name": "Moth", "hp": 10, "speed": 9, "armour": 1, "dodge": 0}
    assert Offer(Command, "New monster", fields).describe(values) == "New monster: Moth"
    assert Offer(Command, "Correct Moth", fields, "monsters.moth").describe(values) == "Correct Moth"
