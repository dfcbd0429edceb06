"""A stepper's number moves under the finger, and ends as the laptop's."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_massive_darkness_two_heroes import choose, two_heroes
from tests.browser.test_pushes import differences
from tests.games.massive_darkness.in_a_browser import QuestNight
from tests.support.api import Table
from tests.support.browser import Screens, on_transport
from tests.support.twin import Twin, send


class Health:
    def __init__(self, phone):
        self.gauge = phone.locator("#mine .gauge.health:visible")
        self.number = self.gauge.locator(".amount")
        self.less, self.more = self.gauge.locator(".less"), self.gauge.locator(".more")

    def expects(self, value):
        expect(self.number).to_have_attribute("data-expected", str(value))
        expect(self.number.locator("b")).to_be_hidden()
        assert self.number.evaluate("each => getComputedStyle(each, '::before').content") == f'"{value}"'

    def is_confirmed_at(self, value):
        expect(self.number.locator("b")).to_have_text(str(value))
        expect(self.number.locator("b")).to_be_visible()


def quest(room):
    table = Table.started(room.server, "massive-darkness")
    table.host.do("next")
    return table, room.phone_of(table.players[0]), table.public.view["heroes"][0]["health"]


def held_back(phone):
    routes = []
    phone.route("**/commands", lambda route: routes.append(route))
    return routes


def let_through(phone, routes):
    while not routes:
        phone.wait_for_timeout(20)
    routes.pop(0).continue_()


def test_quick_taps_add_up_before_the_laptop_has_any_and_never_step_back(room):
    table, phone, full = quest(room)
    health, second_tab, routes = Health(phone), Health(room.phone_of(table.players[0])), held_back(phone)
    for taps in (1, 2, 3):
        health.less.tap()
        health.expects(full - taps)
    second_tab.is_confirmed_at(full)
    for landed in (1, 2):
        let_through(phone, routes)
        expect(health.number.locator("b")).to_have_text(str(full - landed))
        health.expects(full - 3)
    let_through(phone, routes)
    for each in (health, second_tab):
        each.is_confirmed_at(full - 3)


def test_answers_that_outrun_their_pushes_do_not_make_it_step_back(room):
    table = Table.started(room.server, "massive-darkness")
    table.host.do("next")
    phone, held = room.phone_of(table.players[0]), []

    def hold_pushes(socket):
        def pass_on(message):
            if held and "hx-partial" in message:
                held.append(lambda: socket.send(message))
            else:
                socket.send(message)

        socket.connect_to_server().on_message(pass_on)

    phone.route_web_socket("**/socket*", hold_pushes)
    phone.reload()
    on_transport(phone, "socket")
    health, full = Health(phone), table.public.view["heroes"][0]["health"]
    held.append(None)
    for taps in (1, 2):
        with phone.expect_response("**/commands"):
            health.less.tap()
        while len(held) <= taps:
            phone.wait_for_timeout(20)
    held[1]()
    phone.wait_for_function(f"document.querySelector('#mine .health b').textContent == {full - 1}")
    health.expects(full - 2)
    held[2]()
    health.is_confirmed_at(full - 2)


def test_a_question_follows_the_number_on_show(room):
    night = QuestNight(room, ["Ann"]).start()
    night.hurry(lambda view: view["scene"] == "lair")
    night.table.host.do("adjust", "1-health", by=2 - night.view["heroes"][0]["health"])
    phone = night.phones[0]
    health = Health(phone)
    health.is_confirmed_at(2)
    held_back(phone)
    health.less.tap()
    health.expects(1)
    health.less.tap()
    expect(phone.locator("#confirm")).to_contain_text("leaves the Lair")
    health.expects(1)


def test_it_promises_nothing_past_the_maximum(room):
    _table, phone, full = quest(room)
    health, routes = Health(phone), held_back(phone)
    health.more.tap()
    health.less.tap()
    health.expects(full - 1)
    for _ in range(2):
        let_through(phone, routes)
    health.is_confirmed_at(full - 1)


def test_a_refused_tap_springs_back_with_the_reason(room):
    _table, phone, full = quest(room)
    health, routes = Health(phone), held_back(phone)
    health.less.tap()
    health.expects(full - 1)
    routes.pop().fulfill(status=409, json={"error": "blocked", "message": "Not while the Dragon sleeps."})
    health.is_confirmed_at(full)
    expect(phone.locator("#notices")).to_have_text("Not while the Dragon sleeps.")


def test_when_a_tap_crosses_anothers_the_laptops_number_wins(room):
    table, phone, full = quest(room)
    health, routes = Health(phone), held_back(phone)
    health.less.tap()
    table.host.send(health.less.get_attribute("data-offer"), {"by": -2})
    expect(health.number.locator("b")).to_have_text(str(full - 2))
    let_through(phone, routes)
    for _ in range(20):
        table.host.do("adjust", "2-xp", by=1)
        phone.wait_for_timeout(200)
        if not health.number.get_attribute("data-expected"):
            break
    else:
        pytest.fail("Taps on other counters kept the wrong number on show")
    health.is_confirmed_at(full - 3)


def test_taps_stay_unconfirmed_through_a_restart_and_land_once(own_room):
    _table, phone, full = quest(own_room)
    health = Health(phone)
    own_room.server.kill()
    health.less.tap()
    health.less.tap()
    expect(phone.locator("#offline")).to_contain_text("2 taps are waiting")
    health.expects(full - 2)
    own_room.server.start()
    health.is_confirmed_at(full - 2)


def test_only_the_tapped_one_of_two_heroes_moves(room):
    night, phone, _host = two_heroes(room)
    first, second = night.view["heroes"]
    choose(phone, first["name"])
    health, routes = Health(phone), held_back(phone)
    health.less.tap()
    health.expects(first["health"] - 1)
    choose(phone, second["name"])
    health.is_confirmed_at(second["health"])
    let_through(phone, routes)
    choose(phone, first["name"])
    health.is_confirmed_at(first["health"] - 1)


@pytest.mark.parametrize(("game", "options"), [("massive-darkness", {}), ("descent", {"map": "starter"})])
def test_pages_that_have_applied_counters_between_moves_equal_fresh_ones(room, game, options):
    room.painted = False
    twin = Twin(room.server, game, 3, options, seed=3).play(40)
    table = twin.table
    screens = Screens(room, table, table.players[:2])
    counters = [offer["key"] for offer in table.players[1].read()["offers"] if offer["command"] == "adjust"]
    for key in counters[:6]:
        for by in (-1, 1):
            twin.referee.perform(2, key, {"by": by})
            assert table.players[1].send(key, {"by": by}).status_code == 200
        assert send(*twin.next_command()).status_code == 200
    assert table.players[1].send(counters[0], {"by": -1}).status_code == 200
    assert [differences(page) for page in (*screens.phones, screens.host, screens.tv)] == [[]] * 4
