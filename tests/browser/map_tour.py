"""The tour's walk through Descent on a map, and through its editor."""

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, button
from tests.support.descent_night import DescentNight

HAND = ["skeleton-patrol", "spiked-pit", "rage", "doom", "explosive-door"]
HEROES = ["silhouette", "mordrog", "spiritspeaker-mok", "ronan-of-the-wild"]


def showing(name, page, waits_for):
    expect(page.locator(waits_for).first).to_be_attached()
    page.evaluate("document.getElementById('effects').replaceChildren()")
    yield f"map-{name}", page


def mapped(room, names=("Ann", "Bo")):
    night = DescentNight(
        room, (*names, "Cy", "Dee", "Eli"), 2, hand=HAND, threat=9, heroes=HEROES, map="starter"
    )
    (lord, bo, *others), (lord_phone, phone) = night.table.players, night.phones
    bo.do("buy", "h1-crossbow")
    for player in night.table.players:
        player.do("ready")
    bo.do("declare", action="advance")
    bo.do("move", to="7,2")
    yield from showing("move-phone", phone, "#answers [data-offer^=open_door]")
    for _ in range(2):
        bo.do("spend_fatigue")
    bo.do("open_door")
    bo.do("move", to="9,1")
    expect(phone.locator("[data-figure^=m]")).to_have_count(3)
    button(phone, "Attack: Crossbow").click()
    yield from showing("aim-phone", phone, ".target-list.shown")
    phone.locator("[data-figure^=m]:not(.lit)").first.tap()
    yield from showing("no-target-phone", phone, ".sightline.blocked")
    yield from showing("turn-laptop", night.host, ".master-piece, .normal-piece")
    bo.do("attack", target=bo.choices("attack")[0])
    yield from showing("attack-tv", night.tv, ".struck")
    bo.do("enter_roll", **{f["name"]: f["choices"][0]["value"] for f in bo.offer("enter_roll")["fields"]})
    bo.do("end_turn")
    night.table.host.do("put_figure", figure="h2", x=8, y=3)
    for player in others:
        player.do("declare", action="battle")
        player.do("end_turn")
    bo.do("set_order", order="guard")
    lord.do("collect")
    lord.do("play_card", card="skeleton-patrol")
    yield from showing("spawn-phone", lord_phone, "[data-mode^=place_monster]")
    while "place_monster" in lord.commands:
        lord.do("place_monster", to=lord.choices("place_monster")[0])
    lord_phone.locator("[data-finds]").first.click()
    yield from showing("yet-to-act-phone", lord_phone, ".reach")
    lord.do("activate", target="m2")
    expect(lord_phone.locator("[data-mode^=move]")).to_be_in_viewport(ratio=0.95)
    yield from showing("monster-phone", lord_phone, "[data-mode^=move]")
    lord_phone.set_viewport_size(LAPTOP["viewport"])
    yield from showing("overlord-wide", lord_phone, "[data-mode^=move]")
    lord.do("move", to="10,2")
    yield from showing("guard-phone", phone, "[data-offer^=let_pass]")
    for _ in range(3):
        lord.do("reveal_area")
    yield from showing("whole-tv", night.tv, "[data-name='The Bellwarden']")

    night.host.goto(f"{room.url}/games/descent/editor")
    button(night.host, "Open…").click()
    button(night.host, "The starter quest").click()
    night.host.get_by_role("radiogroup").get_by_text("Monster").click()
    expect(night.host.locator("#picture .piece").first).to_be_attached()
    yield "map-editor-laptop", night.host
