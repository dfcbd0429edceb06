"""A friend arrives in the middle of a quest on a map."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, Screens, button
from tests.support.descent_night import arranged
from tests.support.descent_taps import double_tap


def test_a_late_guest_is_approved_in_one_tap_sets_up_plays_sits_out_and_comes_back(room):
    room.painted = False
    table = arranged(room.server, map="starter")
    lord, *heroes = table.players
    for player in table.players:
        player.do("ready")
    heroes[0].do("declare", action="run")
    night, phone = Screens(room, table), room.device(PHONE, f"/t/{table.code}")
    phone.get_by_label("Your name").fill("Di")
    phone.get_by_role("button", name="Ask to join").click()
    night.taps(night.host.get_by_role("button", name="as a new hero"))
    on_tv, on_laptop = (page.locator("#party-h3") for page in (night.tv, night.host))
    expect(on_tv).to_contain_text("Getting ready")

    night.tap(phone.get_by_role("button", name="Buy Sword"))
    night.taps(button(phone, "I am ready"))
    phone.goto("about:blank")
    heroes[0].do("end_turn")
    heroes[1].do("declare", action="run")
    heroes[1].do("end_turn")
    phone.go_back()
    expect(phone.locator("#away li").first).to_be_visible()
    assert phone.locator("#away").bounding_box()["width"] > 0.9 * PHONE["viewport"]["width"]
    night.taps(phone.get_by_role("button", name="Run move"))
    night.tap(phone.locator(".mode-layer.shown [data-value]").first)
    figure = night.tv.locator('#map [data-figure="h3"]')
    expect(figure).to_have_count(1)
    night.taps(button(phone, "End turn"))
    lord.do("collect")
    lord.do("end_turn")
    assert night.view["standing"]["threat"] == 3

    expect(phone.get_by_role("button", name="Run move")).to_be_visible()
    button(phone, "Hero").click()
    double_tap(phone.get_by_role("button", name="Sit out"), by_touch=True)
    for card in (on_tv, on_laptop, phone.locator("#mine")):
        expect(card).to_contain_text("Sitting out")
    expect(figure).to_have_count(0)
    night.taps(phone.locator("#answers").get_by_role("button", name="Come back"))
    expect(figure).to_have_count(1)
    assert [held["item"]["name"] for held in night.view["heroes"][2]["gear"]] == ["Sword"]
