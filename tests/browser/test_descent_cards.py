"""Descent's cards and the phone round its map, played by tapping."""

import re

from playwright.sync_api import expect

from tests.browser.cards_tour import HAND, begin, dealt, show
from tests.browser.test_descent_map import light
from tests.support.browser import Screens, button, confirm
from tests.support.descent_night import DescentNight
from tests.support.descent_taps import double_tap

SHARE = """() => {
    const {width, height} = document.querySelector("#map-panel .window").getBoundingClientRect();
    return width * height / innerWidth / innerHeight;
}"""
IS_CUT = """card => [...card.querySelectorAll(":scope > span")].some((part) =>
    part.scrollHeight > part.clientHeight + 2 || part.offsetTop + part.offsetHeight > card.clientHeight)"""


def night_of(room, skills=(), heroes=("grey-ker", "mordrog"), seat=2, starts=True, **arrangement):
    """One player runs both heroes, and the first has these skills. `seat` has the phone."""
    table = dealt(room, ("Ann", "Bo"), heroes, [skills, ["mighty"]], **arrangement)
    if starts:
        begin(table)
    night = Screens(room, table, [table.players[seat - 1]], tv=False)
    return night, *table.players, night.phones[0]


def use(page, name):
    return page.locator("button.use:visible", has_text=name)


def close_the_story(page):
    for close in page.locator(".area-story + button").all():
        close.click()


def test_the_map_has_most_of_the_phone_in_a_turn_and_half_of_it_beside_four_cards(room):
    gear = ["treasures.crystal-of-tival", "treasures.amulet-of-healing"]
    night, _lord, bo, phone = night_of(room, ["knight"], ["red-scorpion", "mordrog"], gear=gear)
    bo.do("adjust", "h1-wounds", by=-2)
    bo.do("adjust", "h1-fatigue", by=-1)
    close_the_story(phone)
    night.taps(phone.get_by_role("button", name="Advance"))
    expect(phone.locator(".use:visible")).to_have_count(4)
    assert phone.evaluate(SHARE) > 0.55

    bo.do("move", to="3,1")
    expect(button(phone, "Open the copper chest (2)")).to_be_in_viewport(ratio=1)
    assert phone.evaluate(SHARE) >= 0.65
    assert phone.evaluate("document.documentElement.scrollHeight") == phone.viewport_size["height"]
    expect(phone.locator(".vitals:visible")).to_contain_text(re.compile(r"10/12\s*Wounds\s*3/4\s*Fatigue"))
    expect(phone.locator("#turn-left")).to_have_text("2 to move 1 attack")


def test_a_page_outlives_pushes_dialogs_and_a_reload_and_gives_way_to_a_prompt_on_the_map(room):
    night, lord, bo, phone = night_of(room, ["alertness"], gear=["shop.axe"])
    night.taps(button(phone, "Hero"), button(phone, "Wounds of Grey Ker −1"))
    night.tap(button(phone, "Alertness: make monsters wait for my answer"))
    show(phone, "monsters")
    phone.locator("button.figure").click()
    phone.keyboard.press("Escape")
    bo.do("adjust", "conquest", by=-1)
    expect(phone.locator("#standing b")).to_have_text("19")
    phone.reload()
    expect(phone.locator("#monsters")).to_be_visible()

    for hero in ("h1", "h2"):
        bo.do("declare", hero, action="battle")
        bo.do("end_turn")
    night.table.host.do("put_figure", figure="h1", x=3, y=3)
    lord.do("collect")
    lord.do("activate", target=lord.choices("activate")[0])
    expect(phone.locator("#latest")).to_contain_text("activates")
    show(phone, "quest")
    lord.do("move", to="4,3")
    expect(phone.locator("#map")).to_be_visible()
    expect(button(phone, "Let it go on")).to_be_in_viewport(ratio=1)
    assert night.taps(use(phone, "Alertness")) == 1
    expect(phone.locator("#attack")).to_contain_text("Grey Ker Axe")


def test_a_cards_button_shows_its_price_keeps_to_its_hero_and_acts_once(room):
    night, _lord, bo, phone = night_of(room, ["knight"])
    other_tab = room.phone_of(bo)
    night.taps(phone.get_by_role("button", name="Battle"))
    expect(use(other_tab, "Knight")).to_contain_text("2 fatigue")
    button(other_tab, "Mordrog").click()
    expect(use(other_tab, "Knight")).to_have_count(0)
    button(other_tab, "Grey Ker").click()

    double_tap(use(phone, "Knight"))
    for page in (phone, other_tab):
        expect(page.locator("#turn-left")).to_have_text("2 to move 3 attacks")
        expect(use(page, "Knight")).to_have_count(0)
    assert night.view["heroes"][0]["fatigue"] == 3


def test_a_card_with_one_answer_takes_one_tap_even_offline_and_one_with_several_takes_two(room):
    night, _lord, bo, phone = night_of(room, gear=["treasures.minor-healing"])
    bo.do("adjust", "h1-wounds", by=-3)
    bo.do("declare", "h1", action="advance")
    assert night.taps(use(phone, "Change your action"), phone.get_by_role("button", name="Run")) == 2
    expect(phone.locator("#turn-left")).to_have_text("8 to move 0 attacks")

    phone.context.set_offline(True)
    use(phone, "Minor Healing").click()
    expect(phone.locator("#offline")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.locator("#turn-left")).to_have_text("7 to move 0 attacks")
    assert night.view["heroes"][0]["wounds"] == 10


def test_the_dashboard_plays_the_card_of_a_hero_with_no_phone(room):
    night, _lord, bo, _phone = night_of(room, gear=["treasures.crystal-of-tival"], seat=1)
    bo.do("adjust", "h1-wounds", by=-7)
    expect(night.host.locator("#party-h1 .wounds b")).to_have_text("5")
    expect(use(night.host, "Crystal of Tival")).to_have_count(0)
    night.table.host.do("hand_over", 2, to="laptop")
    night.taps(use(night.host, "Grey Ker: Crystal of Tival"))
    expect(night.host.locator("#party-h1 .wounds b")).to_have_text("11")


def test_skills_come_first_in_setup_and_each_hero_swaps_one(room):
    night, lord, bo, phone = night_of(room, ["knight", "swift"], starts=False)
    other_tab, skills = room.phone_of(bo), phone.locator("#skills-h1")
    expect(skills.get_by_text("+2 speed")).to_be_in_viewport(ratio=1)
    double_tap(button(phone, "Swap Swift"))
    confirm(phone)
    for page in (phone, other_tab):
        expect(page.locator("#skills-h1 .title")).to_have_count(2)
        expect(page.get_by_role("button", name="Swap")).to_have_count(0)
    kept, drawn = (skill["name"] for skill in night.view["heroes"][0]["skill_cards"])
    assert (kept, drawn == "Swift") == ("Knight", False)

    button(phone, "Mordrog").click()
    expect(button(phone, "Swap Mighty")).to_be_visible()
    button(phone, "To the shop").click()
    night.taps(phone.get_by_role("button", name="Buy Dagger"))

    overlord = room.phone_of(lord)
    show(overlord, "party")
    button(overlord, "Skills and gear of Mordrog").click()
    expect(overlord.get_by_role("dialog")).to_contain_text(re.compile("Mighty.*2 damage.*Dagger", re.DOTALL))


def test_real_skills_are_chosen_from_a_list_and_typed_only_one_tap_further(room):
    night = DescentNight(room, phones=2, heroes=["mordrog", "grey-ker"])
    phone = night.phones[1]
    expect(button(phone, "Type their names")).to_be_hidden()
    button(phone, "Choose your cards").click()
    phone.locator("#form-sheet").get_by_text("Mighty", exact=True).first.click()
    night.tap(phone.get_by_role("button", name="Done"))
    expect(phone.locator("#skills-h1")).to_contain_text("Melee attacks: +2 damage")
    phone.locator("#skills-h1 summary").click()
    button(phone, "Type their names").click()
    expect(phone.locator("#form-sheet [name=skill1]")).to_have_value("Mighty")


def test_a_chests_news_brings_its_equip_button_and_stays_away_until_there_is_more(room):
    night, lord, bo, phone = night_of(room, gear=["shop.axe"], treasures=["great-bow", "plate-mail"])
    bo.do("declare", "h1", action="run")
    bo.do("move", to="3,1")
    night.taps(button(phone, "Open the copper chest (2)"))
    night.taps(button(phone, "Take the loot"))
    first, second = (phone.get_by_label(f"What happened to {name}") for name in ("Grey Ker", "Mordrog"))
    expect(first.get_by_text("The copper chest held 100 coins")).to_be_in_viewport(ratio=1)
    expect(second).to_contain_text("You found Plate Mail")
    expect(first.locator("li:has-text('You found Great Bow') + .find")).to_be_in_viewport(ratio=1)

    double_tap(button(phone, "Equip Great Bow instead of Axe"))
    expect(first.locator(".find")).to_have_count(0)
    assert [held["equipped"] for held in night.view["heroes"][0]["gear"]] == [False, True]
    double_tap(button(first, "Put this news away"))
    expect(first).to_be_hidden()
    other_tab = phone.locator('[data-shows-hero="h2"]')
    expect(other_tab).to_contain_class("has-news")
    other_tab.click()
    expect(second).to_be_visible()
    expect(phone.locator(".has-news")).to_have_count(0)
    button(phone, "Grey Ker").click()

    phone.reload()
    expect(first).to_be_hidden()
    lord.do("damage", target="h1", damage=23)
    expect(first.get_by_text("You died. The party lost 3 conquest")).to_be_in_viewport(ratio=1)
    expect(first.get_by_text("chest")).to_be_hidden()


def test_a_treasure_with_no_room_warns_and_leads_to_its_heros_gear(room):
    night, _lord, bo, phone = night_of(room, starts=False, treasures=["plate-mail", "great-bow"])
    bo.do("adjust", "h2-coins", by=500)
    for ware in ("axe", "sword", "dagger", "crossbow"):
        bo.do("buy", f"h2-{ware}")
    begin(night.table)
    bo.do("declare", "h1", action="run")
    bo.do("move", to="3,1")
    bo.do("open_chest")
    bo.do("take_loot")
    expect(phone.locator(".no-room")).to_contain_text("you lose Great Bow")
    button(phone, "Make room").click()
    expect(phone.locator("#gear-h2 h2")).to_be_in_viewport()


def test_a_move_puts_a_chests_news_away_but_not_its_equip_button(room):
    night, _lord, bo, phone = night_of(room, gear=["shop.axe"], treasures=["great-bow", "plate-mail"])
    bo.do("declare", "h1", action="run")
    bo.do("move", to="3,1")
    bo.do("open_chest")
    bo.do("take_loot")
    expect(phone.get_by_text("You found Great Bow")).to_be_visible()
    night.tap(light(phone, "2,1"))
    expect(phone.get_by_text("You found Great Bow")).to_be_hidden()
    expect(button(phone, "Equip Great Bow instead of Axe")).to_be_in_viewport(ratio=1)


def test_the_way_to_the_shop_leads_to_the_hero_with_no_weapon(room):
    _night, _lord, _bo, phone = night_of(room, starts=False, gear=["shop.axe"])
    expect(phone.get_by_text("Mordrog has no weapon yet.")).to_be_visible()
    button(phone, "To the shop").click()
    expect(phone.get_by_label("Shop for Mordrog")).to_be_in_viewport()


def test_the_hand_is_read_without_a_tap_and_a_playable_card_stands_under_the_map(room):
    night, lord, bo, phone = night_of(room, seat=1, hand=HAND, threat=6)
    close_the_story(phone)
    expect(phone.locator(".card:visible")).to_have_count(0)
    button(phone, "Hand").click()
    expect(phone.locator(".card:visible")).to_have_count(8)
    assert [card.evaluate(IS_CUT) for card in phone.locator(".card").all()] == [False] * 8
    door = phone.locator(".card", has_text="Explosive Door")
    expect(door).to_contain_text(re.compile("9 threat.*4 wounds.*just opened a door.*Trap.*for 3", re.DOTALL))
    door.click()
    night.tap(button(phone, "Arm"))
    expect(door).to_contain_text("Armed")
    button(phone, "Map").click()

    for hero in ("h1", "h2"):
        bo.do("declare", hero, action="battle")
        bo.do("end_turn")
    night.taps(phone.get_by_role("button", name="Collect"))
    expect(phone.locator(".card:visible")).to_have_count(10)
    for name in ("Doom!", "Crushing Block"):
        phone.locator(".card", has_text=name).first.click()
        night.tap(button(phone, "Discard"))

    lord.do("activate", target=lord.choices("activate")[0])
    rage = phone.locator(".card:visible", has_text="Rage")
    expect(rage).to_be_in_viewport(ratio=1)
    expect(phone.locator(".card:visible:not(.playable)")).to_have_count(0)
    assert phone.evaluate(SHARE) > 0.6
    assert night.taps(rage, button(phone, "Play")) == 2
    expect(phone.locator("#turn-left")).to_contain_text("2 attacks")
    expect(button(phone, "End turn")).to_be_in_viewport(ratio=1)
