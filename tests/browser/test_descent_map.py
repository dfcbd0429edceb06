"""A quest is drawn in the editor, saved, and played on phones."""

import json

from playwright.sync_api import expect

from tests.support.browser import Screens, button
from tests.support.descent_night import arranged

ON_SCREEN = """([x, y]) => {
    const point = new DOMPoint(x * 20, y * 20).matrixTransform(document.getElementById("map").getScreenCTM());
    return [point.x, point.y];
}"""


def use(page, tool, start, end=None):
    page.get_by_role("radiogroup", name="Tool").get_by_text(tool).click()
    page.mouse.move(*page.evaluate(ON_SCREEN, [n + 0.4 for n in start]))
    page.mouse.down()
    page.mouse.move(*page.evaluate(ON_SCREEN, [n + 0.4 for n in end or start]))
    with page.expect_response("**/draft?*"):
        page.mouse.up()


def draw_a_quest(room, tmp_path):
    page = room.laptop()
    page.get_by_role("link", name="Draw a quest").click()
    warnings = page.locator("#warnings")
    expect(warnings).to_contain_text("no floor")
    use(page, "Floor", (2, 2), (5, 5))
    use(page, "Glyph", (4, 3))
    button(page, "Add an area").click()
    expect(page.get_by_label("Area name")).to_have_value("Area 2")
    page.get_by_label("Area name").fill("<i>Crypt")
    page.get_by_label("To read aloud").fill("Bones stir.")
    page.get_by_label("Quest name").fill("Two rooms")
    page.get_by_label("Objective").fill("Clear the crypt")
    use(page, "Floor", (6, 2), (11, 5))
    expect(warnings).to_have_text("<i>Crypt cannot be reached.")
    use(page, "Door", (5.9, 3.1))
    use(page, "Rubble", (8, 3))
    use(page, "Monster", (10, 3))
    use(page, "Water", (6, 2), (6, 5))
    button(page, "Undo").click()
    expect(warnings).to_contain_text("Ready to play")

    with page.expect_download() as download:
        button(page, "Export").click()
    file = json.loads(download.value.path().read_text())
    file["map"]["things"].append({"kind": "pit", "x": 0, "y": 0})
    (tmp_path / "bad.json").write_text(json.dumps(file))
    page.locator("#import").set_input_files(tmp_path / "bad.json")
    expect(page.locator("#notices")).to_have_text("The pit at 0,0 is not on the floor.")
    page.reload()
    expect(page.locator("#picture .piece")).to_have_count(1)
    button(page, "Save").click()
    expect(page.locator("#kept")).to_have_text("Saved")


def light(page, value):
    return page.locator(f'.mode-layer.shown [data-value="{value}"]')


def test_a_quest_is_drawn_saved_and_played_through_a_door_a_blocked_shot_and_a_spawn(room, tmp_path):
    room.motion = "no-preference"
    draw_a_quest(room, tmp_path)
    table = arranged(room.server, hand=["skeleton-patrol"], threat=9, heroes=["silhouette", "mordrog"])
    night = Screens(room, table, table.players[:2])
    (lord, bo, cy), (overlord, phone) = table.players, night.phones
    button(overlord, "Open a quest…").click()
    overlord.locator("#form-sheet").get_by_text("Two rooms").click()
    night.tap(overlord.locator("#form-sheet [data-offer=open_preparation]"))
    expect(overlord.locator(".fog .piece")).to_have_count(1)
    bo.do("buy", "h1-crossbow")
    for player in table.players:
        player.do("ready")

    night.taps(button(phone, "Advance move 5, 1 attack"))
    expect(light(phone, "3,1")).to_have_text("1")
    assert night.taps(light(phone, "3,1")) == 1
    expect(night.tv.locator(".piece")).to_have_count(2)
    assert night.taps(button(phone, "Open the door (2)")) == 1
    expect(night.tv.locator(".story")).to_have_text("<i>Crypt. Bones stir.")
    expect(phone.locator("#map-caption")).to_have_text("Bones stir.")
    night.taps(light(phone, "4,1"))

    button(phone, "Attack: Crossbow").click(scroll="none")
    expect(phone.locator(".sightline")).to_have_count(0)
    phone.locator('[data-name="Beastman 1"]').tap(scroll="none")
    expect(phone.locator(".sightline.blocked")).to_have_text("rubble")
    expect(phone.locator("#map-caption")).to_have_text("Beastman 1 is hidden by rubble.")
    button(phone, "Move").click(scroll="none")
    night.taps(light(phone, "5,2"))
    expect(phone.locator(".target-list.shown")).to_contain_text("%")
    night.taps(phone.locator(".mode-layer.shown .target"))
    expect(night.tv.locator("#attack")).to_contain_text("at 3 spaces")
    bo.do("enter_roll", **{f["name"]: f["choices"][0]["value"] for f in bo.offer("enter_roll")["fields"]})
    bo.do("end_turn")
    cy.do("declare", action="battle")
    cy.do("end_turn")

    lord.do("collect")
    overlord.locator(".card", has_text="Skeleton Patrol").first.click()
    night.tap(button(overlord, "Play"))
    night.taps(light(overlord, lord.choices("place_monster")[len(lord.choices("place_monster")) // 2]))
    expect(night.tv.locator('[data-name="Skeleton 1"]')).to_be_visible()

    before = phone.locator("#map").get_attribute("viewBox").split()
    fingers = phone.context.new_cdp_session(phone)
    for kind, spread in (("touchStart", 20), ("touchMove", 40), ("touchMove", 80), ("touchEnd", 0)):
        points = [{"x": 170 + way * spread, "y": 260} for way in (-1, 1) if spread]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    phone.wait_for_function(
        "wide => document.getElementById('map').viewBox.baseVal.width < wide / 1.5", arg=float(before[2])
    )

    button(night.host, "Put a figure").click()
    night.host.locator('[data-figure="h2"]').click()
    with night.host.expect_response("**/commands*"):
        night.host.mouse.click(*night.host.evaluate(ON_SCREEN, [0.5, 3.5]))
    assert [piece["at"] for piece in night.view["map"]["pieces"] if piece["id"] == "h2"] == [[0, 3, 1, 1]]
