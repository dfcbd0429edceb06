"""The host's photos of Descent's cards, on the phones and the TV."""

from playwright.sync_api import expect

from tests.browser.cards_tour import begin, photographed_table, show
from tests.browser.test_descent_cards import SHARE, close_the_story
from tests.support.browser import TV, Night, button
from tests.support.descent_photos import pictured
from tests.support.descent_taps import double_tap
from tests.support.show import big_moment, go_on


def test_a_photo_opens_on_a_tap_reaches_the_tv_when_played_and_is_fetched_by_nobody_before(room):
    room.painted, room.show = False, True
    table, photos = photographed_table(room)
    (lord, bo), lord_phone = table.players, room.phone_of(table.players[0])
    phone, tv, fetched = room.seated(bo), room.device(TV), []
    for page, path in ((phone, ""), (tv, "/tv")):
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(f"{room.url}/t/{table.code}{path}")

    def shows(place, key):
        expect(place.locator(f'img[src*="{photos[key]}"]')).to_be_visible()

    def opens(page, place, name, key):
        double_tap(button(place, f"Look at {name}"), by_touch=True)
        shows(page.locator("#large-card"), key)
        expect(page.locator("#large-card h2")).to_contain_text(name)
        button(page.locator("#large-card"), "Close").click()

    opens(phone, phone.locator("#skills-h1"), "Knight", "skills.knight")
    opens(phone, phone.locator("#skills-h1"), "Grey Ker", "heroes.grey-ker")
    begin(table)
    bo.do("declare", "h1", action="run")
    bo.do("move", to="3,1")
    close_the_story(phone)
    expect(button(phone, "Open the copper chest (2)")).to_be_visible()
    assert phone.evaluate(SHARE) >= 0.65
    bo.do("open_chest")
    bo.do("take_loot")
    shows(big_moment(tv, "card"), "treasures.great-bow")
    tv.keyboard.press("Shift")
    shows(big_moment(tv, "card"), "treasures.plate-mail")
    go_on(tv)
    shows(tv.locator("#finds"), "treasures.great-bow")
    opens(phone, phone.locator("#news-list"), "Great Bow", "treasures.great-bow")
    bo.do("end_turn")
    bo.do("declare", "h2", action="battle")
    bo.do("end_turn")
    lord.do("collect")
    for card in ("doom", "crushing-block"):
        lord.do("discard", card=card)
    lord.do("activate", target=lord.choices("activate")[0])
    expect(lord_phone.locator("#turn-left")).to_contain_text("Beastman")
    show(lord_phone, "hand")
    rage = lord_phone.locator(".in-hand", has_text="Rage")
    opens(lord_phone, rage, "Rage", "cards.rage")
    expect(lord_phone.locator(".card :checked")).to_have_count(0)
    assert [key for key in pictured(photos, fetched) if key.startswith("cards")] == []

    assert Night().taps(rage.locator(".card-name"), button(lord_phone, "Play")) == 2
    shows(big_moment(tv, "overlord"), "cards.rage")
    shows(phone.locator(".effect .card"), "cards.rage")
    expect(tv.locator(".played-card")).to_contain_text("Discards for 1")
    assert [key for key in pictured(photos, fetched) if key.startswith("cards")] == ["cards.rage"]
