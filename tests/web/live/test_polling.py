"""Pushes over plain HTTP keep the socket's secrets and limits."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from gamenight.testing.api import drain
from gamenight.web.live import poll as poll_module
from tests.support.api import Table


class Poll:
    def __init__(self, actor, screen, query=""):
        self.actor, self.server = actor, actor.table.server
        path = f"/t/{actor.table.code}/polls"
        opened = self.server.request("POST", f"{path}?screen={screen}{query}", actor.token)
        assert opened.status_code == 201, opened.text
        self.path, self.first, self.count = f"{path}/{opened.json()['id']}", opened.json()["messages"], 0
        while not self.first:
            self.first = self.read()

    def ask(self, token):
        self.count += 1
        return self.server.request("GET", f"{self.path}?after={self.count}", token)

    def read(self):
        return self.ask(self.actor.token).json()["messages"]

    def tell(self, text):
        return self.server.request("POST", self.path, self.actor.token, content=text)


def test_a_poll_gets_the_very_messages_of_a_socket(server):
    table = Table.started(server)
    with table.gold.socket("phone") as socket:
        poll = Poll(table.gold, "phone")
        assert poll.first == [socket.recv(10)]
        table.green.do("pick", dragon="hydra")
        assert poll.read() == drain(socket) != []
        socket.send("sheet menu")
        assert poll.tell("sheet menu").status_code == 204
        assert poll.read() == [socket.recv(10)]


def test_a_private_move_ends_nobody_elses_wait(server):
    table = Table.started(server)
    others = [Poll(table.green, "phone"), Poll(table.host, "dashboard"), Poll(table.public, "tv")]
    own = Poll(table.gold, "phone")
    with ThreadPoolExecutor() as pool:
        list(pool.map(Poll.read, others))  # That the last of them is connected.
        waits = [pool.submit(poll.read) for poll in others]
        table.gold.do("star", dragon="sun")
        assert [wait.result() for wait in waits] == [[], [], []]
    assert "starred" in "".join(own.read())


def test_a_browser_that_is_behind_gets_only_the_latest_screen(server):
    table = Table.create(server)
    ann = table.join("Ann")
    poll = Poll(table.public, "tv")
    for name in ("Bea", "Cleo", "Dora"):
        ann.do("rename_seat", name=name)
    (latest,) = poll.read()
    assert [name for name in ("Bea", "Cleo", "Dora") if name in latest] == ["Dora"]


def test_a_poll_without_its_credential_gets_no_screen(server):
    table = Table.started(server)
    for actor, screen, query in (
        (table.green, "dashboard", ""),
        (table.public, "phone", ""),
        (table.green, "phone", f"&seat={table.gold.seat}"),
    ):
        assert [list(json.loads(message)) for message in Poll(actor, screen, query).first] == [["go"]]


@pytest.mark.parametrize("thief", ["gold", "host", "public"])
def test_a_polls_id_is_worth_nothing_to_anybody_else(server, thief):
    table = Table.started(server)
    poll, token = Poll(table.green, "phone"), getattr(table, thief).token
    table.green.do("star", dragon="sun")
    for method in ("GET", "POST", "DELETE"):
        assert server.request(method, f"{poll.path}?after=1", token).status_code == 404
    assert "starred" in "".join(poll.read())


def test_a_seat_that_is_handed_over_is_sent_away(server):
    table = Table.started(server)
    poll = Poll(table.green, "phone")
    table.host.do("hand_over", table.green.seat, to="laptop")
    assert poll.read() == [json.dumps({"go": f"/t/{table.code}"})]


def test_the_hosts_look_at_a_seat_is_announced(server):
    table = Table.started(server)
    Poll(table.host, "phone", "&seat=1")
    assert "looks at the screen of Ann" in table.public.log[-1]


def test_a_lost_answer_ends_the_poll_so_that_no_push_is_skipped(server):
    table = Table.started(server)
    poll = Poll(table.public, "tv")
    table.green.do("pick", dragon="hydra")
    assert poll.read()
    for _ in range(2):
        assert server.request("GET", f"{poll.path}?after=1").status_code == 404
    assert poll.ask(None).status_code == 404


def test_an_open_sheet_is_in_the_first_screen_of_a_new_poll(server):
    table = Table.started(server)
    screens = [Poll(table.green, "phone", query).first[0] for query in ("", "&sheet=menu%20")]
    assert ["<h3>Log</h3>" in screen for screen in screens] == [False, True]


def test_a_message_over_4_kb_is_refused(server):
    poll = Poll(Table.create(server).public, "tv")
    assert poll.tell("x" * 4097).status_code == 413
    assert poll.tell("x" * 4096).status_code == 204
    assert poll.read() == ["{}"]


def test_polls_and_sockets_share_the_limit_of_64_screens(server):
    table = Table.started(server)
    with ExitStack() as stack:
        for _ in range(63):
            stack.enter_context(table.public.socket("tv")).recv(10)
        assert "hx-partial" in Poll(table.public, "tv").first[0]
        assert "limit of 64" in Poll(table.public, "tv").first[0]
        with table.public.socket("tv") as extra:
            assert "limit of 64" in extra.recv(10)
        assert "Your move" in Poll(table.green, "phone").first[0]


def test_a_polling_phone_counts_as_connected_until_it_leaves(server):
    table = Table.create(server)
    ann = table.join("Ann")
    with table.host.socket("dashboard") as dashboard:
        assert "Not connected" in dashboard.recv(10)
        poll = Poll(ann, "phone")
        assert "presence on" in dashboard.recv(10)
        server.request("DELETE", poll.path, ann.token)
        assert "Not connected" in dashboard.recv(10)


def test_another_sites_page_cannot_open_a_poll(server):
    path = f"/t/{Table.create(server).code}/polls?screen=tv"
    assert server.request("POST", path, headers={"Origin": "http://elsewhere.test"}).status_code == 403


def test_opening_polls_is_rate_limited(own_server):
    own_server.settings["rate_limits"] = "on"
    own_server.restart()
    assert 429 in (own_server.request("POST", "/t/XXXXX/polls").status_code for _ in range(2000))


def test_an_abandoned_poll_ends(monkeypatch):
    monkeypatch.setattr(poll_module, "ABANDONED_SECONDS", 0.01)

    async def story():
        poll = poll_module.Poll(None, lambda channel: channel.send("Hello"))
        await asyncio.wait([poll.task], timeout=30)
        assert poll.task.cancelled()

    asyncio.run(story())
