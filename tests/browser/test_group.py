"""A group over two evenings."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import PHONE, TV, DraftNight, button, confirm, pick
from tests.support.group import match, people, results


def wins(phone):
    faction = phone.locator("#top .pill:is(.green, .gold)").inner_text()
    phone.get_by_role("button", name=f"({faction}) won").click()
    confirm(phone)
    expect(button(phone, "Recap")).to_be_visible()


def test_two_evenings_with_a_restart_between_them_and_the_records_match(own_room):
    room, server = own_room, own_room.server
    room.painted = False
    night = DraftNight(room, "Complete").start()
    (ann, bo), host, tv = night.phones, night.host, night.tv
    wins(ann)
    button(host, "Recap").first.click()
    button(host, "Show tonight's results on the TV").click()
    expect(tv.locator(".night .night-standings li")).to_have_text(["Ann 1 of 1 won", "Bo 0 of 1 won"])
    bo.get_by_role("button", name="Rematch").click()
    expect(tv.locator(".night")).to_have_count(0)
    looks = people(server)

    server.restart()
    host.goto(room.url)
    expect(host.locator("#carry-on a")).to_have_count(1)
    host.locator("#carry-on a").click()
    wins(bo)
    table = Table.create(server, method="complete")
    ann.goto(f"{room.url}/t/{table.code}")
    button(ann, "Join as Ann").dblclick()
    expect(ann.locator("#lobby-seats .avatar")).to_have_attribute("data-colour", looks["Ann"]["colour"])
    new_phone = room.device(PHONE, f"/t/{table.code}")
    new_phone.get_by_label("Your name").fill("bo")
    expect(new_phone.get_by_text("Bo has played here before")).to_be_visible()
    button(new_phone, "Take a seat").click()
    expect(new_phone.locator("#lobby-seats .avatar").last).to_have_attribute(
        "data-colour", looks["Bo"]["colour"]
    )
    table.host.do("start")
    wins(new_phone)
    assert results(server) == [{"Ann": True, "Bo": False}, *[{"Ann": False, "Bo": True}] * 2]

    button(new_phone, "Menu").click()
    new_phone.get_by_role("link", name="My record").click()
    expect(new_phone.locator("#record-title")).to_have_text("2 of 3 won")
    expect(new_phone.get_by_text("2 wins in a row now")).to_be_visible()
    new_phone.get_by_text("Colour and emblem").click()
    button(new_phone, "Teal").click()
    expect(button(new_phone, "Teal")).to_have_attribute("aria-pressed", "true")
    expect(ann.locator('#seats [data-colour="teal"]')).to_be_attached()

    host.goto(f"{room.url}/group")
    expect(host.locator(".one-play")).to_have_count(3)
    expect(host.locator(".rivalries b")).to_have_text("2 : 1")
    host.get_by_role("link", name="Ann").click()
    host.get_by_label("Is the same person as").select_option(label="Bo")
    button(host, "Merge").click()
    confirm(host)
    expect(host.locator("h1")).to_have_text("Bo")
    button(host, "Forget this person").click()
    confirm(host)
    expect(host.locator(".one-play").first).to_contain_text("Somebody")


def test_a_replay_on_the_tv_by_step_by_round_and_by_itself(room):
    room.painted = False
    table = Table.started(room.server)
    table.pick_out(20)
    table.host.do("record_winner", winner="gold")
    table.host.do("redraft")
    table.pick_out(2)
    tv = room.device(TV, f"/t/{table.code}/tv")
    tv.get_by_role("link", name="Replay").click()
    timeline, latest = tv.locator("#timeline"), tv.locator("#log li").first
    button(tv, "One step on").dblclick()
    expect(timeline).to_have_attribute("data-at", "2")
    button(tv, "Next round").click()
    expect(tv.locator("#place")).to_have_text("Match 2Step 23 of 25")
    expect(timeline).to_have_attribute("data-at", "22")
    tv.reload()
    tv.keyboard.press("ArrowLeft")
    expect(latest).to_contain_text("wins match 1")
    tv.locator("#speed").dblclick()
    button(tv, "Play").click()
    expect(latest).to_have_text(table.public.log[-1])
    expect(button(tv, "Play")).to_have_attribute("aria-pressed", "false")

    log = table.public.log
    phone = room.seated(table.green)
    phone.goto(f"{room.url}/t/{table.code}/replay")
    pick(phone, "sun")
    expect(phone.get_by_text("nothing can be played here")).to_be_visible()
    assert table.public.log == log
    button(phone, "Next round").click()
    expect(phone.locator("#timeline")).to_have_attribute("data-at", "22")
    phone.get_by_label("Whose view").select_option(label="The table")
    expect(phone.locator("body.watch #place")).to_have_text("Match 2Step 23 of 25")


def test_a_phone_that_was_offline_shows_what_it_missed_until_its_player_moves(room):
    room.painted = False
    table = Table.started(room.server)
    phone = room.phone_of(table.green)
    expect(phone.locator("body")).to_have_attribute("data-transport", "socket")
    phone.goto("about:blank")
    table.pick_out(4)
    phone.go_back()
    expect(phone.locator("#away li")).to_have_text(table.green.log[:-5:-1])
    pick(phone, table.green.choices("pick")[0])
    expect(phone.locator("#away")).to_be_hidden()
    expect(phone.locator("#latest")).to_have_text(table.green.log[-1])
    phone.reload()
    expect(phone.locator("body")).to_have_attribute("data-transport", "socket")
    expect(phone.locator("#away")).to_be_hidden()


def test_a_table_is_deleted_from_its_dashboard_and_found_and_brought_back_on_the_front_page(room):
    room.painted = False
    table = match(room.server, "Deleta", "Bo")
    host = room.laptop()
    host.goto(f"{room.url}/t/{table.code}/host")
    phone = room.phone_of(table.players[0])
    button(host, "Table").click()
    button(host, "Delete").dblclick()
    expect(phone.get_by_text("No table has that code")).to_be_visible()
    button(host, "Bring it back").click()
    expect(button(host, "Bring it back")).to_have_count(0)
    host.get_by_label("Search the saved tables").fill("deleta")
    expect(host.locator(".saved")).to_have_count(1)
    expect(host.locator(".saved")).to_contain_text("Won by Deleta")
    host.get_by_text("Rename, archive, export or delete").click()
    button(host, "Delete").click()
    button(host, "Bring back").click()
    expect(host.get_by_role("link", name="Open Draco Magi")).to_have_count(1)
    expect(button(phone, "Recap")).to_be_visible()


def test_a_phone_and_the_tv_return_to_a_table_that_is_brought_back_even_after_an_outage(room):
    room.painted = False
    table = Table.started(room.server)
    phone, tv = room.phone_of(table.green), room.device(TV, f"/t/{table.code}/tv")
    assert room.server.request("DELETE", f"/api/tables/{table.code}", room.server.key).is_success
    for page in (phone, tv):
        expect(page.get_by_text("No table has that code")).to_be_visible()
        expect(page.get_by_text("this page returns to it by itself")).to_be_visible()
    with phone.expect_event("requestfailed"):
        phone.context.set_offline(True)
    assert room.server.request("POST", f"/api/tables/{table.code}/restore", room.server.key).is_success
    phone.context.set_offline(False)
    expect(phone.locator("#top .pill.green")).to_be_visible()
    expect(tv.locator(".television")).to_be_visible()
