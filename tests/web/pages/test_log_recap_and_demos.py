"""The whole log, the recap and the demos."""

import re
from random import Random

import pytest

from gamenight.engine import HOST, Kind
from gamenight.games import GAMES
from gamenight.tables.history.timeline import Move
from gamenight.tables.reports.recap import recap_of
from gamenight.testing.rules import Played
from tests.support.api import Table
from tests.support.descent_night import arranged


def test_the_whole_log_is_searched_past_its_last_fifty_lines_and_keeps_private_lines_private(server):
    table = Table.started(server, "descent", ("Ann", "<b>Bo"))
    lord, bo = table.players
    lord.do("add_area", name="Crypt", story="", note="")
    for _ in range(55):
        bo.send("adjust:conquest", {"by": 1})
    assert re.findall("<li>(.*?)</li>", bo.get("/t/{code}/log?q=JOINS+bo").text) == ["&lt;b&gt;Bo joins"]
    readers = [
        (lord, "phone"),
        (lord, "dashboard"),
        (bo, "phone"),
        (table.host, "phone"),
        (table.public, "phone"),
    ]
    found = [
        "Crypt" in actor.get(f"/t/{{code}}/log?q=crypt&screen={screen}").text for actor, screen in readers
    ]
    assert found == [True, False, False, False, False]


def test_the_recap_tells_no_secret_and_forgets_what_was_rewound(server):
    recaps = []
    for threat, hand in ((3, "doom"), (40, "spiked-pit")):
        table = arranged(server, hand=[hand], threat=threat, secret_threat=True)
        for player in table.players:
            player.do("ready")
        if threat == 40:
            table.players[0].do("arm", card=hand)
            table.host.do("adjust", "conquest", by=50)
            table.host.do("rewind", before=table.host.choices("rewind")[0])
        table.host.do("adjust", "conquest", by=2)
        recaps.append(table.players[1].get("/t/{code}/recap").text)
    assert (recaps[0], "between 5 and 7, ending at 7" in recaps[0]) == (recaps[1], True)


def test_luck_is_measured_against_each_dies_own_faces(server):
    table = Table.started(server, "darkest-dungeon", ("Ann",), dice="table")
    table.host.do("enter")
    table.host.do("adjust", "1-hp", by=-40)
    table.players[0].do("enter_roll", die1="9")
    # Six faces of the d10 survive Death's Door, so one success is 0.82 deviations above the mean.
    assert "1 die, luckier than about 79%" in table.public.get("/t/{code}/recap").text


def test_a_search_of_the_log_takes_the_signs_that_a_keyboard_has(server):
    table = Table.started(server, "darkest-dungeon", ("Ann",))
    table.host.do("enter")
    table.host.do("adjust", "1-hp", by=-40)
    assert "Death&#39;s Door" in table.public.get("/t/{code}/log?q=death’s+door").text


def test_each_sides_plot_has_the_same_scale_and_a_flat_one_is_left_out():
    figures = [{"Green's gems": n, "Gold's gems": 0, "Torch": 7} for n in (0, 3)]
    series = recap_of([Move(id="", seat=1, headline="", figures=each) for each in figures]).series
    assert [(each.name, each.top) for each in series] == [("Green's gems", 3), ("Gold's gems", 3)]


def test_good_and_bad_luck_cancel_out():
    moves = [Move(id="", seat=1, headline="", luck=((1, 1, by), (2, 2, 1.0))) for by in (1.0, -1.0)]
    assert [(one.seat, one.dice, round(one.rank, 2)) for one in recap_of(moves).luck] == [
        (2, 4, 0.84),
        (1, 2, 0.5),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_demo_starts_with_bots_and_a_seat_for_the_host(server, game):
    path = server.request("POST", "/tables", server.key, data={"demo": game}).headers["location"]
    read = Table(server, re.search(r"/t/(\w+)", path)[1]).host.read()
    assert (read["status"], {seat["control"] for seat in read["seats"]}) == ("playing", {"bot", "laptop"})
    assert server.request("GET", path, server.key).status_code == 200


def test_a_series_on_the_battlefields_is_plotted_to_its_last_result():
    game, luck = Played(GAMES["draco-magi"], match="battlefields", method="random"), Random(1)
    for match in (1, 2):
        while game.referee.outcome is None:
            game.take_any(luck, {Kind.FLOW: 1})
        if match == 1:
            game.do(HOST, "rematch")
    chapter, figures = game.game.figures(game.view())
    assert (chapter, figures["Green's wins"] + figures["Gold's wins"]) == ("Match 2", 2)


@pytest.mark.parametrize("method", ["random", "open"])
def test_a_rematch_counts_its_own_moves_and_the_plot_holds_every_match(server, method):
    table = Table.started(server, match="battlefields", method=method)
    host = table.host
    table.pick_out(20 if method == "open" else 0)
    for _ in range(3):
        host.do("lay_battlefield", site="other", gem="red")
    host.do("deal")
    for _ in range(3):
        host.do("change_gems", "green-1", gem="red")
    first = table.public.get("/t/{code}/recap").text
    moves = int(re.search(r"wins match 1</strong>, after (\d+) moves\.", first)[1])
    assert ("Round 1" in first, "s wins" in first) == (True, False)

    host.do("rematch")
    host.do("declare_winner", winner="gold")
    recap = table.public.get("/t/{code}/recap").text
    assert f"wins match 2</strong>, after 2 moves. The series has taken {moves + 2}." in recap
    assert set(re.findall(">([^<]*)</text>", recap)) == {"1", "2"}
    assert ("Match by match" in recap, recap.count("between 0 and 1, ending at 1")) == (True, 2)


def test_what_is_done_after_a_result_begins_no_match():
    ended = [False, True, True, False, False, True, True]
    moves = [Move(id="", seat=1, headline="", key="move", ended=each) for each in ended]
    moves.insert(2, Move(id="", seat=HOST, headline="The host updates the pack"))
    assert (recap_of(moves[:4]).latest, recap_of(moves).latest) == (None, 3)


def test_a_campaign_is_plotted_quest_by_quest():
    game = Played(GAMES["massive-darkness"], mode="campaign")
    assert game.game.figures(game.view())[0] == "Quest 1"
