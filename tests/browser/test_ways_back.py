"""Every dead end shows the way back."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import PHONE, Screens, button, pick


def ask(room, table, name):
    phone = room.device(PHONE, f"/t/{table.code}")
    button(phone, f"Ask for this seat: {name}").click()
    expect(phone.locator("#asking")).to_be_visible()
    return phone


def test_a_phone_that_slept_through_next_game_finds_its_seat_and_a_request_moves_along(room):
    table = Table.started(room.server)
    asleep, asking = room.phone_of(table.players[0]), ask(room, table, "Bo")
    asleep.goto(f"{room.url}/credits")
    table.host.do("next_game", game="descent")
    there = Table(room.server, table.public.read()["moved_to"])
    asleep.goto(f"{room.url}/t/{there.code}")
    expect(asleep.locator("h1")).to_have_text("Ann")
    asking.wait_for_url(f"**/t/{there.code}")
    expect(asking.locator("#asking")).to_contain_text("Bo")
    there.host.do("approve_claim")
    expect(asking.locator("h1")).to_have_text("Bo")


def test_a_phone_that_loses_its_cookie_is_led_to_the_door_and_its_tap_waits(room):
    table = Table.started(room.server)
    phone, name = room.phone_of(table.green), "Ann" if table.green.seat == 1 else "Bo"
    expect(room.device(PHONE, f"/t/{table.code}/tv").locator(".presence.on")).to_have_count(1)
    phone.context.clear_cookies()
    pick(phone, "sun")
    expect(phone.get_by_role("alert")).to_contain_text("has forgotten its seat")
    button(phone, f"Ask for this seat: {name}").click()
    expect(phone.locator("#asking")).to_be_visible()
    table.host.do("approve_claim")
    expect(phone.locator("#grid-sun")).to_contain_text("taken by Green")


def test_offline_a_tap_waits_with_no_call_to_try_again_and_sheets_fill_in_later(own_room):
    table = Table.started(own_room.server)
    phone = own_room.phone_of(table.green)
    own_room.server.kill()
    pick(phone, "sun")
    expect(phone.locator("#offline")).to_contain_text("1 tap is waiting")
    for name in ("Menu", "Notes"):
        phone.keyboard.press("Escape")
        button(phone, name).click()
        expect(phone.locator("dialog[open] .when-offline")).to_be_visible()
    expect(phone.get_by_role("alert")).to_have_count(0)
    own_room.server.start()
    expect(phone.locator("#reference .note").first).to_be_visible()
    expect(phone.locator("dialog[open] .when-offline")).to_be_hidden()


def test_a_request_shows_over_any_sheet_and_a_refused_phone_is_told(room):
    table = Table.started(room.server)
    host = Screens(room, table, tv=False).host
    button(host, "Rewind").click()
    stranger = ask(room, table, "Ann")
    expect(host.get_by_role("alert")).to_contain_text("asks for the seat of Ann")
    host.keyboard.press("Escape")
    button(host, "Seats").click()
    seats = host.locator("#seats-sheet")
    seats.locator("#seat-1 summary").click()
    expect(seats.locator("#seat-1")).not_to_contain_text("new phone")
    button(seats, "Refuse").click()
    expect(stranger.locator("#refused")).to_contain_text("did not give you a seat")
    button(stranger, "Ask for this seat: Ann").click()
    button(seats, "Approve").click()
    expect(stranger.locator("h1")).to_have_text("Ann")


def test_after_an_import_the_dashboard_says_that_phones_must_ask(room):
    table = Table.imported(room.server, Table.started(room.server).export())
    host = Screens(room, table, tv=False).host
    expect(host.locator("#awaiting-phones")).to_contain_text("No phone yet for Ann, Bo")
    button(host, "Show the code").click()
    expect(host.get_by_alt_text("QR code to join this table")).to_be_visible()
    table.reclaimed()
    expect(host.locator("#awaiting-phones")).to_have_count(0)
    table.host.do("hand_over", 2, to="phone")
    assert table.public.log[-1] == "The host frees the seat of Bo for a new phone to ask for"
    expect(host.locator("#awaiting-phones")).to_contain_text("No phone yet for Bo")


def test_a_number_after_a_hebrew_name_is_drawn_after_it(room):
    table = Table.started(room.server)
    host = Screens(room, table, tv=False).host
    table.host.do("rename_seat", 2, name="דנה 2")
    line = host.locator("#log li", has_text="דנה 2")
    expect(line).to_have_text("Bo is now called דנה 2")
    name_ends, digit_starts = line.evaluate("""line => {
        const range = document.createRange();
        range.selectNode(line.firstChild.lastChild);
        return [line.querySelector("bdi bdi").getBoundingClientRect().right, range.getBoundingClientRect().left];
    }""")
    assert name_ends <= digit_starts + 1


def test_two_tabs_that_correct_one_entry_keep_each_others_fields(room):
    table = Table.started(room.server, "massive-darkness")
    host = Screens(room, table, tv=False).host
    button(host, "My box").click()
    host.locator("#kind-icons > summary").click()
    entry = host.locator("#entry-icons-3")
    entry.locator("summary").click()
    entry.get_by_role("spinbutton").fill("5")
    table.host.do("correct_entry", "icons.3", skill=True, marks=1, manipulation=True)
    expect(entry.locator(".badge")).to_have_text("My box")
    with host.expect_response("**/commands*"):
        entry.get_by_role("button").click()
    icons = table.public.view["track"][2]["icons"]
    assert (icons["marks"], icons["skill"], icons["manipulation"]) == (5, True, True)
