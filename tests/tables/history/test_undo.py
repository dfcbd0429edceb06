"""A seat takes back its own last move, and every later one is played again."""

from gamenight.engine import BY, Command, Offer, number, text
from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.tables.history.going_back import ALL, blocked, picks, rewind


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


def test_undo_names_a_change_with_its_sign_and_an_amount_without():
    assert [Offer(Command, "Mana", BY).describe({"by": by}) for by in (1, -1)] == ["Mana: +1", "Mana: -1"]
    assert Offer(Command, "Score", [number("points", "Points", -9, 9)]).describe({"points": 2}) == "Score: 2"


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


def test_the_host_undoes_a_public_move_made_for_a_seat_and_its_stars_stay(server):
    table = Table.started(server)
    table.host.do("force", dragon="sun")
    table.host.do("skip")
    table.green.do("star", dragon="moon")
    table.host.do("undo")
    assert table.host.offer("undo")["label"].endswith("(Gold) picks Sun”")
    table.host.do("undo")
    assert (picks(table), table.green.choices("unstar")) == ([[], []], ["moon"])


def test_undo_names_a_long_form_by_its_name_and_not_by_its_numbers():
    fields = [
        text("name", "Name"),
        *(number(stat, stat, 0, 99) for stat in ("hp", "speed", "armour", "dodge")),
    ]
    values = {"name": "Moth", "hp": 10, "speed": 9, "armour": 1, "dodge": 0}
    assert Offer(Command, "New monster", fields).describe(values) == "New monster: Moth"
    assert Offer(Command, "Correct Moth", fields, "monsters.moth").describe(values) == "Correct Moth"
