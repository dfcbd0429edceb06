"""Descent's options, what the page preselects, and the editor's quests as maps."""

import json

import pytest
from typer.testing import CliRunner

from gamenight.cli import app
from gamenight.testing.api import Table, drain, refusal
from gamenight.testing.rules import Played
from gamenight.testing.secrecy import received
from tests.games.descent.editor.test_editor import ROOM, plus, put
from tests.games.descent.maps import quest, thing
from tests.games.descent.tables import GAME


@pytest.fixture
def server(server):
    """The quests that a test saves go again, so that they do not lengthen other tests' lists."""

    def listed():
        return set(server.request("GET", "/api/games/descent/quests", server.key).json())

    before = listed()
    yield server
    for name in listed() - before:
        delete(server, name)


def lobby(server, **options):
    table = Table.create(server, "descent", **options)
    table.join("Ann")
    table.join("Bo")
    return table


def choose(table, option, value):
    table.host.do("choose_option", option, value=value)
    return table.public.read()["options"]["cards"]


def maps(table):
    choices = table.host.offer("set_option", "map")["fields"][0]["choices"]
    return {choice["value"]: choice["label"] for choice in choices}


def delete(server, name):
    server.request("DELETE", "/api/games/descent/quest", server.key, params={"name": name}).raise_for_status()


def moved_on(table):
    table.host.do("next_game", game="descent")
    return Table(table.server, table.public.read()["moved_to"])


def test_size_and_difficulty_show_only_for_a_generated_map():
    def shown(map):
        return {setting.field.name for setting in GAME.settings(GAME.read_options({"map": map}))}

    assert shown("generated") == set(GAME.options_type.model_fields)
    assert shown("starter") == shown("none") == shown("generated") - {"size", "difficulty"}


@pytest.mark.parametrize("map", ["maze", "drawn:", "drawn:" + "x" * 41, "drawn:a\nb", 3, None])
def test_a_map_that_cannot_be_is_refused(server, map):
    body = {"game": "descent", "options": {"map": map}}
    assert refusal(server.request("POST", "/api/tables", server.key, json=body), 422) == "bad_option"


def test_the_page_preselects_the_apps_cards_on_any_map_and_goes_back_without(server):
    put(server, "Preselected", ROOM, replace="true")
    table = lobby(server)
    chosen = [choose(table, "map", map) for map in ("starter", "none", "drawn:Preselected", "generated")]
    assert chosen == ["app", "table", "app", "app"]


def test_a_program_that_sets_a_map_keeps_the_real_cards(server):
    made, changed = lobby(server, map="starter"), lobby(server)
    changed.host.do("set_option", "map", value="starter")
    assert [choose(table, "rules", "rulebook") for table in (made, changed)] == ["table", "table"]


@pytest.mark.parametrize(("cards", "map"), [("table", "starter"), ("app", "none")])
def test_the_hosts_own_choice_of_cards_outlasts_a_map_an_export_and_the_next_game(server, cards, map):
    table = lobby(server)
    choose(table, "cards", cards)
    tables = [table, Table.imported(server, table.export()), moved_on(table), lobby(server, cards=cards)]
    assert [choose(each, "map", map) for each in tables] == [cards] * 4


def test_what_was_only_preselected_still_follows_the_map_at_the_next_table(server):
    table = lobby(server)
    choose(table, "map", "starter")
    tables = [Table.imported(server, table.export()), moved_on(table)]
    assert [choose(each, "map", "none") for each in tables] == ["table", "table"]


def test_a_game_that_preselects_nothing_has_only_set_option(server):
    assert "choose_option" not in Table.create(server, "draco-magi").host.commands


@pytest.mark.parametrize("name", ["none", "drawn:starter", '<b>"A" & {b}/1@2', "גשר", "x" * 40])
def test_a_bot_overlord_runs_a_drawn_quest_of_any_name(server, name):
    put(server, name, ROOM, replace="true")
    table = Table.create(server, "descent")
    ann = table.join("Ann")
    table.host.do("add_bot")
    choose(table, "map", f"drawn:{name}")
    assert maps(table)[f"drawn:{name}"] == name
    assert "<b>" not in ann.get("/t/{code}").text + table.host.get("/t/{code}/host").text
    table.host.do("start")
    assert (table.seat_of("overlord"), ann.view["quest"]["name"]) == (2, "Test")
    assert ann.view["map"]["terrain"]["floor"] == [[0, y, 3, 1] for y in range(3)]


def test_an_open_lobby_follows_the_editor(server):
    table = lobby(server)
    with table.host.socket("dashboard") as dashboard:
        drain(dashboard)
        put(server, "Passing", ROOM)
        assert "Passing" in "".join(drain(dashboard))
    choose(table, "map", "drawn:Passing")
    assert "Passing" in table.players[0].get("/t/{code}").text
    assert "Passing" in table.public.get("/t/{code}/tv").text

    delete(server, "Passing")
    assert "no quest called “Passing”" in table.host.send("start").json()["message"]
    assert "No drawn quest has that name now" in table.players[0].get("/t/{code}").text
    put(server, "Passing", ROOM | {"quest": {"name": "Redrawn", "conquest": 7}})
    table.host.do("start")
    assert table.public.view["quest"]["name"] == "Redrawn"
    delete(server, "Passing")
    assert "drawn:Passing" not in maps(lobby(server))


def test_an_overlords_own_areas_are_neither_listed_nor_told_from_nothing(server):
    waiting = lobby(server)
    Table.started(server, "descent").players[0].do("save_preparation", name="Private")
    assert "drawn:Private" not in maps(waiting)
    assert refusal(waiting.host.attempt("set_option", "map", value="drawn:Private")) == "bad_value"
    answers = [lobby(server, map=f"drawn:{name}").host.send("start").text for name in ("Private", "Missing")]
    assert answers[0].replace("Private", "Missing") == answers[1]


def test_a_map_that_an_overlord_saves_is_listed_as_it_is_in_the_editor(server):
    waiting = lobby(server)
    Table.started(server, "descent", map="starter").players[0].do("save_preparation", name="Bell again")
    assert "drawn:Bell again" in maps(waiting)


def test_an_unplayable_quest_is_refused_without_a_word_of_what_it_holds(server):
    put(server, "Unfinished", quest("...") | {"areas": [{"name": "Lair of Grim"}]}, replace="true")
    table = lobby(server, map="drawn:Unfinished")
    answer = table.host.send("start")
    assert (refusal(answer, 409), "Grim" in answer.text) == ("unplayable_quest", False)
    assert "“Unfinished” cannot be played" in answer.json()["message"]
    choose(table, "map", "starter")
    table.host.do("start")


def test_a_started_table_keeps_its_quest_and_a_lobby_only_the_name(server):
    put(server, "Kept by name", ROOM, replace="true")
    table = lobby(server, map="drawn:Kept by name")
    unstarted = table.export()
    assert b"Story b" not in unstarted
    Table.imported(server, unstarted).host.do("start")
    table.host.do("start")
    assert moved_on(lobby(server, map="drawn:Kept by name")).host.send("start").status_code == 200

    delete(server, "Kept by name")
    view = table.public.view
    assert Table.imported(server, table.export()).public.view == view
    table.host.do("rewind", before=table.host.choices("rewind")[-1])
    for waiting in (table, Table.imported(server, unstarted)):
        assert [each["code"] for each in waiting.host.read()["blocked"]] == ["unknown_quest"]
    table.host.do("take_back_rewind")
    assert table.public.view == view


def test_the_list_outlives_a_restart_and_simulate_plays_from_it(own_server):
    put(own_server, "Duel", plus(thing("monster", 4, 2, card="skeleton", foe="Grim")))
    put(own_server, "No glyph", quest("..."))
    table = lobby(own_server, map="drawn:Duel")
    own_server.restart()
    assert list(maps(table)) == ["none", "starter", "generated", "drawn:Duel", "drawn:No glyph"]

    def simulate(name):
        flags = ["--games", "1", "--json", "--data-dir", str(own_server.data)]
        return CliRunner().invoke(app, ["simulate", "descent", "--option", f"map=drawn:{name}", *flags])

    assert json.loads(simulate("Duel").output)["finished"] == 1
    for name, words in (("No glyph", "cannot be played"), ("Other", "no quest called")):
        assert (simulate(name).exit_code, words in simulate(name).output) == (2, True)


def test_what_a_drawn_quest_hides_changes_nothing_from_the_lobby_on(server):
    def seen(file):
        put(server, "Hidden", file, replace="true")
        table = lobby(server)

        def story():
            yield table.host.attempt("choose_option", "map", value="drawn:Hidden")
            yield table.host.attempt("start")

        return received(table, table.players[1:], story())

    assert seen(ROOM) == seen(plus(thing("monster", 4, 2, card="skeleton", foe="Grim"), thing("chest", 4, 0)))


def test_a_generated_quest_follows_from_the_seed_the_options_and_the_party():
    def plan(seats=3, seed=1, **options):
        return Played(GAME, seats, seed, map="generated", **options).state.dungeon.plan

    plans = [plan(), plan(seed=2), plan(size="long"), plan(difficulty="hard"), plan(seats=5)]
    assert len(set(plans)) == len(plans)
    assert plan() == plan(seats=2) == plans[0]  # A lone hero player runs two heroes.


def test_a_rewind_keeps_the_generated_quest_and_the_next_game_has_a_new_one(server):
    table = lobby(server, map="generated")
    table.host.do("start")
    areas = table.players[0].view["secrets"]["areas"]
    table.host.do("rewind", before=table.host.choices("rewind")[-1])
    table.host.do("start")
    assert table.players[0].view["secrets"]["areas"] == areas
    (following := moved_on(table)).host.do("start")
    assert following.host_as(1).view["secrets"]["areas"] != areas
