"""The game at a real table: its name, its pinned kit, its timer, its records and its saves."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from gamenight.engine import Timer
from gamenight.games import GAMES
from gamenight.languages.catalogues import PSEUDO
from gamenight.tables.timer import followed
from gamenight.testing.api import Table, refusal
from gamenight.testing.rules import Played
from tests.support.kits import ANY, EVERY_PART, address, only, played, saved, table_with
from tests.support.server import ROOT


def test_a_table_is_named_after_its_kit_unless_the_host_names_it(server):
    table = Table.started(server, ANY, kit="playing-cards")
    assert table.host.read()["name"] == "Playing cards"
    table.host.do("rewind", before=table.host.choices("rewind")[0])
    table.host.do("set_option", "kit", value="draft")
    table.host.do("start")
    assert table.host.read()["name"] == "Draft"
    named = Table.create(server, ANY)
    named.join("Ann")
    named.host.do("rename_table", name="Hearts")
    named.host.do("start")
    assert named.host.read()["name"] == "Hearts"


def test_an_unknown_kit_is_refused_and_one_that_has_gone_blocks_the_start(server):
    answer = server.request(
        "POST", "/api/tables", server.key, json={"game": ANY, "options": {"kit": "chess"}}
    )
    assert (refusal(answer), "score-pad, playing-cards" in answer.text) == ("bad_option", True)
    table = Table.create(server, ANY, kit="drawn:Gone")
    table.join("Ann")
    assert [each["code"] for each in table.host.read()["blocked"]] == ["unknown_kit"]


def test_the_records_have_the_tables_name_with_a_late_guest_and_each_game_played_again(own_server):
    table = Table.started(own_server, ANY)
    table.host.do("rename_table", name="Rummy")
    table.host.do("add_late_seat", name="Cy", way="place-player")
    for winner in table.players:
        winner.do("enter_score", points=10)
        table.host.do("declare_result")
        table.host.do("play_again")
    plays = table.host.get("/api/plays").json()
    assert sorted([p["name"] for p in play["players"] if p["won"]] for play in plays) == [["Ann"], ["Bo"]]
    assert ("Rummy" in json.dumps(plays[0]), len(plays[0]["players"])) == (True, 3)


def test_a_table_keeps_its_kit_its_words_and_its_time_through_a_restart(own_server):
    table, cards = (
        table_with(own_server, EVERY_PART, kit_name="Mine"),
        Table.started(own_server, ANY, kit="draft"),
    )
    timer = f"/api/tables/{table.code}/timer"
    assert table.public.get(timer).json() == {"seconds": 60, "left": 60, "running": False}
    table.players[0].do("set_timer", seconds=600)
    before, left = table.players[0].read(), table.public.get(timer).json()["left"]
    assert own_server.request("DELETE", address("Mine"), own_server.key).status_code == 200
    own_server.restart()
    after = table.public.get(timer).json()
    assert (table.players[0].read(), after["running"], 0 < after["left"] < left) == (before, True, True)
    copy = Table.imported(own_server, table.export()).reclaimed()
    assert (copy.players[0].view, copy.public.get("/api/tables/{code}/timer").json()["running"]) == (
        before["view"],
        True,
    )
    page = own_server.request("GET", f"/t/{cards.code}/tv", headers={"Accept-Language": PSEUDO}).text
    assert ("⟦" in page, ">Market<" in page) == (True, False)
    assert refusal(cards.public.get("/api/tables/{code}/timer"), 404) == "no_timer"


def test_a_pause_holds_the_time_and_a_new_timer_starts_afresh():
    game, countdown = played(only("turns")), None
    for now, verb, left in (
        (0, "start_timer", 50),
        (10, "pause_timer", 50),
        (99, "start_timer", 40),
        (200, "end_turn", 50),
    ):
        game.do(1, verb)
        countdown = followed(countdown, game.referee, now)
        assert countdown.left_at(now + 10) == left
    assert (countdown.left_at(999), game.state.timer) == (0, Timer(3, 60, True))


def test_a_move_saves_no_word_of_a_kit_of_2000_cards(server):
    cards = [{"name": f"Card {n}", "text": "Many words. " * 20} for n in range(2000)]
    table = table_with(server, {"decks": [{"name": "All"}], "cards": cards})
    table.players[0].do("draw", cards=5)
    with closing(sqlite3.connect(server.data / "gamenight.db")) as db:
        query = "SELECT max(length(snapshot)) FROM moment WHERE code = ?"
        assert db.execute(query, (table.code,)).fetchone()[0] < 6_000
    assert len(table.players[0].get("/api/tables/{code}").content) < 20_000


def test_bots_answer_their_prompts_and_take_no_turns_while_they_are_alone(server):
    alone = Table.create(server, ANY, kit="playing-cards")
    beside = Table.create(server, ANY, kit=f"drawn:{saved(server, only('turns'))}")
    for table in (alone, beside):
        table.host.do("add_bot")
    ann = beside.join("Ann")
    alone.host.do("start")
    beside.host.do("start")
    with ann.socket("phone") as socket:
        while "End my turn" not in socket.recv(10, decode=True):
            pass
    assert alone.host.view["table"]["turn"]["count"] == 1


def test_a_save_from_the_middle_of_a_vote_and_a_draft_plays_on(server):
    table = Table.imported(server, (ROOT / "tests/fixtures/any-game-vote-1.json").read_bytes()).reclaimed()
    for player in table.players[1:]:
        player.do("vote", choice="1")
        player.do("pick", card=player.choices("pick")[0])
    assert table.public.view["table"]["chosen"]["answers"][0] == {"label": "Ann", "count": 2, "seats": [2, 3]}
    assert table.public.log[-1] == "The cards are passed on"


@pytest.mark.parametrize(
    "damage", [lambda file: file.pop("pack"), lambda file: file["pack"]["cards"].pop("c1")]
)
def test_an_export_without_all_of_its_kit_is_refused(server, damage):
    damage(file := json.loads(Table.started(server, ANY, kit="draft").export()))
    assert refusal(server.request("POST", "/api/tables/import", server.key, json=file)) == "bad_file"


def test_the_recap_plots_open_totals_and_no_hidden_one():
    for scores, figures in (("open", {"Ann": -4, "Bo": 0}), ("hidden", {})):
        game = Played(GAMES[ANY], scores=scores)
        game.do(1, "enter_score", points=-4)
        assert game.game.figures(game.view()) == ("Round 1", figures)


@pytest.mark.parametrize(
    "parts", [{"turns": [{"random_first": False}]}, {"score_pad": [{}]}], ids=["turns", "rounds"]
)
def test_bots_do_not_play_on_for_ever_while_every_person_sits_out(server, parts):
    table = Table.create(server, ANY, kit=f"drawn:{saved(server, parts)}")
    ann = table.join("Ann")
    table.host.do("add_bot")
    table.host.do("start")
    ann.do("sit_out")
    for _look in range(20):
        shown = ann.view["table"]
    assert (shown["turn"]["count"] if shown["turn"] else len(shown["pad"]["rows"])) <= 2


def test_the_hint_for_a_deck_names_its_button(server):
    page = Table.started(server, ANY, kit="playing-cards").players[0].get("/t/{code}").text
    (named,) = re.findall("“(.+)”", GAMES[ANY].presenter.hints["deck"])
    assert re.search(f'data-form="deal:[^>]*>{named}</button>', page)
