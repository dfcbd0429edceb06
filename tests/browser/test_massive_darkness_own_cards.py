"""The host's own Draconic skills, from the guests' phones to a Manipulation."""

from playwright.sync_api import expect

from tests.games.massive_darkness.in_a_browser import QuestNight
from tests.support.box_setup import card_picture, guest_phone, save_and_next, take_photo, tap_value
from tests.support.browser import button
from tests.support.show import big_moment

DRAWBACK = "Drawback, for each claw"


def test_two_guests_enter_skills_at_once_and_a_manipulation_applies_their_drawbacks(own_room):
    own_room.painted = False
    first, second = (guest_phone(own_room, "massive-darkness", "Draconic skills") for _guest in range(2))
    expect(first.locator("h1")).to_have_text("Draconic skill 1")
    expect(second.locator("h1")).to_have_text("Draconic skill 2")
    take_photo(first, card_picture("One"))
    take_photo(second, card_picture("Two"))
    tap_value(first, DRAWBACK, "Take Wounds")
    tap_value(second, DRAWBACK, "Lose Mana")
    tap_value(first, "How many", 2)
    second.get_by_text("Type what it says").click()
    second.get_by_label("Name").fill("Wyrm Eye")
    second.get_by_label("Ability").fill("See in the dark.")
    save_and_next(second)
    save_and_next(first)

    own_room.show = True
    night = QuestNight(own_room, ("Ann", "Bo", "Cy"), skills="table").start()
    (ann, bo, cy), api = night.phones, night.table.host
    night.hurry(lambda view: view["scene"] == "picking")
    expect(ann.locator(".known .card-name")).to_have_text(["Draconic skill 1", "Wyrm Eye"])
    button(bo, "Look at Wyrm Eye").click()
    expect(bo.locator("#large-card")).to_contain_text("See in the dark.")
    bo.keyboard.press("Escape")

    # A half-filled form outlasts the others' picks.
    button(cy, "A new card…").click()
    take_photo(cy, card_picture("Three"))
    ann.locator(".known img").first.click()
    night.tap(button(ann, "Take Draconic skill 1"))
    expect(big_moment(night.tv, "card").locator(".played-card:has(img)")).to_contain_text("Take 2 Wounds.")
    expect(bo.locator(".known")).to_have_count(1)
    bo.locator(".known img").click()
    night.tap(button(bo, "Take Wyrm Eye"))
    night.tap(cy.get_by_role("button", name="Take it, and keep it in My box"))

    night.hurry(lambda view: view["scene"] == "manipulation")
    for phone, claws in ((ann, "2 claws"), (bo, "1 claw"), (cy, "1 claw")):
        night.tap(button(phone, claws))
    expect(cy.locator(".due:has(img)")).to_contain_text("Draconic skill 26: Do what the card says.")
    night.tap(cy.locator(".drawback-row"))
    assert [(hero["health"], hero["mana"]) for hero in night.view["heroes"]] == [(4, 4), (8, 3), (8, 4)]
    assert "next" in api.commands
