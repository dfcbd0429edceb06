"""A screen stays live whatever becomes of its socket."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.tour import GOLDS, GREENS
from tests.support.api import Table
from tests.support.browser import PHONE, DraftNight, Room, lock, on_transport, pick, tap_dragon


class RoomWithoutSockets(Room):
    """It keeps every answer that each page gets, except the notes, which name all dragons."""

    def device(self, kind, path=None):
        page = super().device(kind)
        page.route_web_socket("**/socket*", lambda socket: socket.close())
        page.add_init_script("""{
            const real = fetch;
            window.received = [];
            window.fetch = async (...request) => {
                const answer = await real(...request);
                if (!answer.url.includes("/reference")) answer.clone().text().then((text) => received.push(text), () => {});
                return answer;
            };
        }""")
        if path:
            page.goto(self.url + path)
        return page


def news(page):
    """What it has been sent since it was last asked."""
    return page.evaluate("received.splice(0)")


def naming(dragons, texts):
    return re.findall(
        "|".join(rf"\b{dragon.replace('-', '.')}\b" for dragon in dragons), "".join(texts), re.I
    )


def test_with_sockets_blocked_a_whole_draft_is_played_and_no_secret_reaches_a_wrong_screen(browser, server):
    room = RoomWithoutSockets(browser, server)
    night = DraftNight(room, "Closed").start()
    others = [night.gold, night.host, night.tv]
    for page in [night.green, *others]:
        on_transport(page, "http")
    expect(night.tv.locator(".side.green")).to_contain_text("Choosing")
    expect(night.host.locator(".side.green")).to_contain_text("Choosing")
    for page in others:
        news(page)
    lock(night.green, GREENS)
    expect(night.green.get_by_label("Pull list")).to_contain_text("Clockwork")
    assert "Clockwork" in "".join(news(night.green))
    for page in others:
        page.wait_for_function("() => received.some((text) => text.includes('Ready'))")
        assert not naming(GREENS, news(page))
    lock(night.gold, GOLDS)
    for page in (night.host, night.tv):
        page.wait_for_function("() => received.some((text) => text.includes('Play the match'))")
        assert not naming(GREENS + GOLDS, news(page))
    for phone, dragon, secret in ((night.green, "Clockwork", GOLDS), (night.gold, "Bloodhorn", GREENS)):
        expect(phone.get_by_role("button", name="(Green) won")).to_be_visible()
        expect(phone.get_by_label("Pull list")).to_contain_text(dragon)
        expect(phone.locator("#offline")).to_be_hidden()
        assert not naming(secret, news(phone))
    room.close()
    assert room.faults == []


def phone_with(room, actor, on_socket):
    phone = room.seated(actor)
    phone.route_web_socket("**/socket*", on_socket)
    phone.goto(f"{room.url}/t/{actor.table.code}")
    return phone


@pytest.mark.parametrize("code", [1000, 1006])
def test_a_socket_that_keeps_dying_costs_no_typing_and_no_red_bar_and_is_used_again(room, code):
    table, sockets = Table.started(room.server), []
    phone = phone_with(room, table.gold, lambda socket: (socket.connect_to_server(), sockets.append(socket)))
    phone.get_by_role("button", name="Menu").click()
    phone.get_by_label("Name", exact=True).fill("Half ty")
    phone.evaluate(
        "new MutationObserver(() => window.barred ||= !offline.hidden).observe(offline, {attributes: true}); 0"
    )
    for name in ("Cleo", "Dora"):
        on_transport(phone, "socket")
        sockets[-1].close(code=code)
        on_transport(phone, "http")
        table.green.do("rename_seat", name=name)
        expect(phone.get_by_label("Log", exact=True)).to_contain_text(f"now called {name}")
    on_transport(phone, "socket")
    expect(phone.get_by_label("Name", exact=True)).to_have_value("Half ty")
    assert not phone.evaluate("window.barred")


def test_a_socket_that_falls_silent_is_replaced(room):
    table, sockets = Table.started(room.server), []
    phone = phone_with(room, table.gold, lambda socket: sockets.append(socket.connect_to_server()))
    on_transport(phone, "socket")
    sockets[0].on_message(lambda _: None)
    table.green.do("pick", dragon="sun")
    expect(phone.get_by_text("Your move")).to_be_visible()
    on_transport(phone, "socket")
    assert len(sockets) == 2


def test_a_browser_that_forbids_sockets_plays_on(room):
    table = Table.started(room.server)
    phone = room.seated(table.gold)
    phone.add_init_script("window.WebSocket = function () { throw new DOMException('', 'SecurityError') }")
    phone.goto(f"{room.url}/t/{table.code}")
    tap_dragon(phone, "moon")
    table.green.do("pick", dragon="sun")
    phone.get_by_role("button", name="Pick Moon").click()
    expect(phone.locator("#grid-moon")).to_contain_text("taken by Gold")


def test_no_socket_is_tried_during_an_outage_and_a_tap_made_meanwhile_lands(own_room):
    table, sockets = Table.started(own_room.server), []
    phone = own_room.seated(table.green)
    phone.on("websocket", lambda socket: sockets.append(socket))
    phone.goto(f"{own_room.url}/t/{table.code}")
    on_transport(phone, "socket")
    own_room.server.kill()
    pick(phone, "sun")
    expect(phone.locator("#offline")).to_have_text("Offline. Reconnecting… 1 tap is waiting.")
    for _ in range(2):
        phone.wait_for_event("requestfailed", lambda request: "/healthz" in request.url)
    assert len(sockets) == 1
    own_room.server.start()
    expect(phone.locator("#grid-sun")).to_contain_text("taken by Green")
    on_transport(phone, "socket")
    expect(phone.locator("#offline")).to_be_hidden()


def test_a_screen_past_the_limit_says_so_and_gets_in_when_there_is_room(room):
    table = Table.started(room.server)
    with ExitStack() as stack:
        for _ in range(63):
            stack.enter_context(table.public.socket("tv")).recv(10)
        with table.public.socket("tv") as last:
            last.recv(10)
            phone = room.device(PHONE, f"/t/{table.code}")
            expect(phone.locator("#offline")).to_contain_text("limit of 64 screens")
        expect(phone.locator("#offline")).to_be_hidden()
        table.green.do("rename_seat", name="Cleo")
        expect(phone.locator("#seated")).to_contain_text("Cleo")
