"""The tour's leg through a group's night: a late guest, a watcher, the replay and the records."""

from playwright.sync_api import expect

from gamenight.testing.api import Actor
from tests.support.api import Table
from tests.support.browser import LAPTOP, PHONE, TV, button
from tests.support.group import match
from tests.support.twin import Twin


def earlier_plays(server, names):
    quest = Twin(server, "descent", 4, {}).play(120).table
    for seat, name in enumerate(names, 1):
        quest.host.do("rename_seat", seat, name=name)
    quest.host.do("declare_result", winner="heroes")
    for winner, loser in (names, names, names[::-1]):
        match(server, winner, loser)


def group_night(room, names=("Ann", "Bo")):
    server, (regular, late) = room.server, names
    earlier_plays(server, names)
    phone = room.join(Table.create(server).code, regular)
    table = Table.create(server, match="battlefields")
    phone.goto(f"{room.url}/t/{table.code}")
    yield "regular-phone", phone
    phone.get_by_role("button", name="Join as").click()
    expect(phone.get_by_text("Waiting for the host to start")).to_be_visible()
    table.host.do("choose_role", 1, role="gold")
    table.host.do("add_bot")
    table.host.do("set_option", "method", value="open")
    table.host.do("start")

    host = room.device(LAPTOP, f"/t/{table.code}/host?key={server.key}")
    guest = room.device(PHONE, f"/t/{table.code}")
    guest.get_by_label("Your name").fill(late)
    expect(guest.get_by_text("has played here before")).to_be_visible()
    yield "late-phone", guest
    button(guest, "Ask to join").click()
    expect(approve := host.get_by_role("button", name="Approve")).to_be_visible()
    yield "late-laptop", host
    approve.click()
    expect(guest.locator("#versus")).to_be_visible()

    phone.goto("about:blank")
    cookies = [{each["name"]: each["value"] for each in page.context.cookies()} for page in (phone, guest)]
    table.players = [Actor(table, each[f"gamenight_{table.code}"], n) for n, each in enumerate(cookies, 1)]
    table.pick_out(20)
    phone.goto(f"{room.url}/t/{table.code}")
    expect(phone.locator("#away li").first).to_be_visible()
    yield "away-phone", phone
    yield "watch-phone", room.device(PHONE, f"/t/{table.code}/watch")

    table.host.do("declare_winner", winner="gold")
    table.players[1].do("open_secrets")
    phone.get_by_role("button", name="Got it").click()
    button(phone, "Recap").click()
    expect(replay := phone.get_by_role("link", name="Watch the replay")).to_be_visible()
    yield "afterwards-phone", phone
    replay.click()
    phone.get_by_label("Step", exact=True).fill("9")
    expect(phone.locator("#timeline")).to_have_attribute("data-at", "9")
    yield "replay-phone", phone
    yield "replay-tv", (tv := room.device(TV, f"/t/{table.code}/replay?screen=tv&at=9"))
    table.host.do("end_night")
    tv.goto(f"{room.url}/t/{table.code}/tv")
    expect(tv.locator(".night .night-standings")).to_be_visible()
    yield "night-tv", tv

    phone.goto(f"{room.url}/me?table={table.code}")
    phone.get_by_text("Colour and emblem").click()
    yield "record-phone", phone
    host.goto(f"{room.url}/group")
    yield "group-laptop", host
    host.goto(f"{room.url}/group/people/3")
    yield "person-laptop", host
    Table.started(server, "descent", names)
    server.request("DELETE", f"/api/tables/{table.code}", server.key)
    host.goto(f"{room.url}/?deleted={table.code}")
    yield "carry-on-laptop", host
