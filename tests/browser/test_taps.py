"""A tap does only what the finger chose, and a deliberate one is never swallowed."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import AT_REST, Screens, button


def middle(control):
    control.hover(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def in_slow_motion(page):
    """The page's clock stands still from here on, except as the test moves it."""
    page.wait_for_function(AT_REST)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    sent = []
    page.on("request", lambda request: "/commands" in request.url and sent.append(request.post_data_json))
    return sent


def pushed(page, act):
    """Returns once the page has drawn the push that `act` causes."""
    page.evaluate(
        "window.drawn = false; document.addEventListener('gamenight:pushed', () => (drawn = true)); 0"
    )
    act()
    for _ in range(400):
        page.wait_for_timeout(25)
        page.clock.run_for(1)
        if page.evaluate("drawn"):
            return
    raise AssertionError("No push came")


def quest(room):
    table = Table.started(room.server, "massive-darkness")
    table.host.do("next")
    return table, room.phone_of(table.players[0])


@pytest.mark.parametrize("gap", [150, 300])
def test_a_double_click_approves_one_request_and_not_the_one_that_slides_up(room, gap):
    table = Table.started(room.server)
    for seat in (1, 2):
        table.post("claims", json={"seat": seat})
    host = Screens(room, table, tv=False).host
    point = middle(button(host, "Approve").first)
    sent = in_slow_motion(host)
    pushed(host, lambda: host.mouse.click(*point))
    expect(button(host, "Approve")).to_have_count(1)
    host.clock.run_for(gap)
    host.mouse.click(*point)
    host.clock.run_for(500)
    assert (len(sent), "approve_claim" in table.host.commands) == (1, True)
    pushed(host, lambda: host.mouse.click(*point))
    assert "approve_claim" not in table.host.commands


def test_a_stepper_counts_every_tap_and_stays_live_while_pushes_arrive(room):
    table, phone = quest(room)
    point, before = middle(button(phone, "Health −1")), table.public.view["heroes"][0]["health"]
    in_slow_motion(phone)
    for _ in range(3):
        pushed(phone, lambda: table.players[1].do("adjust", "2-xp", by=1))
        pushed(phone, lambda: phone.touchscreen.tap(*point))
    assert table.public.view["heroes"][0]["health"] == before - 3


def test_a_pad_takes_a_quick_tap_away_from_the_finger_and_none_falls_through_it(room):
    table, phone = quest(room)
    opener = middle(phone.locator("[data-open=amount-pad]").first)
    sent = in_slow_motion(phone)
    phone.touchscreen.tap(*opener)
    phone.clock.run_for(150)
    phone.touchscreen.tap(*opener)
    keys = [key.bounding_box() for key in phone.locator("#amount-pad .pad button").all()]
    points = [(key["x"] + key["width"] / 2, key["y"] + key["height"] / 2) for key in keys]
    farthest = max(points, key=lambda point: abs(point[0] - opener[0]) + abs(point[1] - opener[1]))
    pushed(phone, lambda: phone.touchscreen.tap(*farthest))
    phone.clock.run_for(150)
    phone.touchscreen.tap(*farthest)
    assert (len(sent), phone.locator("dialog[open]").count()) == (1, 0)
    assert "undo" in table.players[0].commands


def test_a_shortcut_pressed_twice_takes_back_one_move(room):
    table = Table.started(room.server)
    for wins in (1, 2):
        table.host.do("set_wins", "gold", wins=wins)
    host = Screens(room, table, tv=False).host
    sent = in_slow_motion(host)
    pushed(host, lambda: host.keyboard.press("u"))
    host.keyboard.press("u")
    host.clock.run_for(500)
    assert len(sent) == 1


def test_a_press_does_nothing_if_its_button_changes_while_it_is_held(room):
    table = Table.started(room.server)
    table.host.do("set_wins", "gold", wins=1)
    host = Screens(room, table, tv=False).host
    host.mouse.move(*middle(host.locator("#undo button")))
    sent = in_slow_motion(host)
    host.mouse.down()
    pushed(host, lambda: table.host.do("set_wins", "gold", wins=2))
    host.clock.run_for(700)
    host.mouse.up()
    host.clock.run_for(100)
    assert sent == []


def test_a_seats_row_stays_live_when_its_phone_connects(room):
    table = Table.create(room.server)
    ann, host = table.join("Ann"), Screens(room, table, tv=False).host
    point = middle(host.locator("#seat-1 summary"))
    in_slow_motion(host)
    pushed(host, lambda: room.phone_of(ann))
    host.mouse.click(*point)
    expect(host.locator("#seat-1 details")).to_have_attribute("open", "")


def test_what_a_closing_sheet_uncovers_is_guarded_before_the_next_frame(room):
    _, phone = quest(room)
    button(phone, "Menu").click()
    phone.wait_for_function(AT_REST)
    guarded = phone.evaluate("""async () => {
        document.querySelector("dialog[open]").close();
        await Promise.resolve();
        return "settling" in document.querySelector("[data-cover]").dataset;
    }""")
    assert guarded
