"""The lobby preselects the real skills and stones while the app's are mostly stand-ins."""

from tests.support.api import Table
from tests.support.box_setup import Helper
from tests.support.quest import GAME


def from_the_front_page(server):
    answer = server.request("POST", "/tables", server.key, data={"game": GAME.id})
    table = Table(server, answer.headers["location"].split("/")[-2])
    dashboard(table)
    return table


def dashboard(table):
    return table.host.get("/t/{code}/host").text


def decks(table):
    options = table.host.get("/api/tables/{code}").json()["options"]
    return options["skills"], options["stones"]


def enter_stones(server, count):
    host = Helper(server, f"/setup/{GAME.id}", server.key)
    with host.client:
        for _stone in range(count):
            assert host.open("stones").save(rune="none", loot="skill").status_code < 400


def test_it_follows_the_box_while_the_lobby_is_open(own_server):
    table = from_the_front_page(own_server)
    assert decks(table) == ("table", "table")
    assert "Your real stones are preselected" in dashboard(table)
    enter_stones(own_server, 7)
    page = dashboard(table)
    assert decks(table) == ("table", "app")
    assert ("Your real cards are preselected" in page, "Your real stones" in page) == (True, False)


def test_it_leaves_alone_the_hosts_choice_a_started_table_and_a_programs(own_server):
    chosen, started = from_the_front_page(own_server), from_the_front_page(own_server)
    programs = Table.create(own_server, GAME.id)
    chosen.host.do("set_option", "skills", value="app")
    chosen.host.do("set_option", "stones", value="table")
    started.host.do("add_seat", name="Ann")
    started.host.do("start")
    enter_stones(own_server, 7)
    tables = (chosen, started, programs)
    assert not any("preselected" in dashboard(table) for table in tables)
    assert [decks(table) for table in tables] == [("app", "table"), ("table", "table"), ("app", "app")]
