"""Seats that bots play."""

import time

from gamenight.testing.api import refusal
from tests.support.api import Table


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_bot_drafts_against_a_person_and_leaves_the_result_to_people(server):
    table = Table.create(server)
    ann = table.join("Ann")
    table.host.do("add_bot")
    table.host.do("start")
    for _ in range(10):
        until(lambda: "pick" in ann.commands)
        ann.do("pick", dragon=ann.choices("pick")[0])
    until(lambda: ann.view["phase"] == "match")
    ann.do("record_winner", winner="green")
    assert ann.read()["status"] == "over"


def test_undo_takes_back_a_bots_answer_with_the_move_it_answered(server):
    table = Table.create(server)
    ann = table.join("Ann")
    ann.do("choose_role", role="green")
    table.host.do("add_bot")
    table.host.do("start")
    ann.do("pick", dragon="sun")
    until(lambda: ann.view["pick"] == 3)
    ann.do("undo")
    assert ann.view["pick"] == 1


def test_a_seat_handed_to_a_bot_plays_on(server):
    table = Table.started(server, method="closed")
    leaver = table.green
    table.host.do("hand_over", leaver.seat, to="bot")
    until(lambda: table.public.view["sides"][0]["status"] == "ready")
    assert refusal(leaver.get("/api/tables/{code}"), 401) == "wrong_token"
    assert any(line.endswith("to a bot") for line in table.public.log)
