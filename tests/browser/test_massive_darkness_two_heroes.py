"""Massive Darkness 2 with two heroes on one phone: the hero on show is the one who acts."""

import pytest
from playwright.sync_api import expect

from tests.games.massive_darkness.in_a_browser import QuestNight
from tests.support.browser import button, confirm

ANN, SECOND = "Ann", "Ann 2"


def two_heroes(room, **options):
    night = QuestNight(room, ("Ann",), **options).start()
    night.tap(button(night.phones[0], "Run another hero"))
    return night, night.phones[0], night.table.host


def tab(page, name):
    return page.get_by_role("group", name="Hero", exact=True).get_by_role("button", name=name, exact=True)


def expect_on_show(phone, name):
    expect(tab(phone, name)).to_have_attribute("aria-pressed", "true")
    expect(phone.locator("#mine .hero:visible .title")).to_have_text([name])


def choose(phone, name):
    tab(phone, name).click()
    expect_on_show(phone, name)


def each(night, number):
    return [hero[number] for hero in night.view["heroes"]]


def test_in_the_lair_the_hero_on_show_acts_and_the_choice_follows_the_turn(room):
    night, phone, api = two_heroes(room)
    night.hurry(lambda view: view["scene"] == "lair")
    night.tap(button(phone, "North"))
    expect(button(phone, "End turn")).to_be_visible()
    expect(phone.locator(".hero-tabs, .tabs")).to_have_count(1)

    choose(phone, SECOND)
    assert night.taps(phone.locator(".zone.west input").first, button(phone, "Move")) == 2
    assert [in_lair["place"] for in_lair in night.view["lair"]["raiders"]] == ["centre", "west"]
    choose(phone, ANN)
    expect(phone.locator("#answers")).to_contain_text("Ann 2 is in the middle of an activation")
    expect(phone.locator(".lair input:enabled")).to_have_count(0)
    expect(button(phone, "End turn")).to_have_count(0)

    choose(phone, SECOND)
    night.tap(button(phone, "End turn"))
    expect_on_show(phone, ANN)
    night.taps(phone.locator(".zone.south input").first, button(phone, "Pick up"))
    assert [len(in_lair["carries"]) for in_lair in night.view["lair"]["raiders"]] == [1, 0]
    night.tap(button(phone, "End turn"))

    api.do("enter_claws", claws=0)
    api.do("destroy_stone", stone=api.choices("destroy_stone")[0])
    choose(phone, SECOND)
    night.tap(button(phone, "End turn"))
    expect_on_show(phone, ANN)
    assert [in_lair["actions"] for in_lair in night.view["lair"]["raiders"]] == [2, 0]


def test_in_the_dungeon_marks_wounds_and_levels_go_to_the_hero_on_show(room):
    night, phone, api = two_heroes(room)
    api.do("next")
    api.do("spawn_cultists")
    choose(phone, SECOND)
    night.tap(button(phone, "+1 Mark"))
    phone.locator(".enemy .body").click()
    expect(phone.locator(".attacker:visible > p")).to_have_text([SECOND, "No hero"])
    night.tap(phone.get_by_role("group", name=SECOND).get_by_text("Kill"))
    assert (each(night, "marks"), each(night, "xp")) == ([0, 1], [2, 5])

    api.do("spawn_roaming", name="Gryphon", health=9)
    night.tap(phone.get_by_role("button", name="Done"))
    expect_on_show(phone, ANN)

    api.do("next")
    phone.locator(".enemy .body").click()
    expect(phone.locator("#wound-pad")).to_contain_text("close this and choose that hero first")
    api.do("next")
    expect(phone.locator("#hero-tabs .acting")).to_contain_text(SECOND)
    expect(phone.locator(".attacker:visible > p")).to_have_text([ANN, "No hero"])
    phone.keyboard.press("Escape")
    expect_on_show(phone, SECOND)
    night.tap(button(phone, "Level up Ann 2"))
    assert each(night, "level") == [1, 2]


@pytest.mark.parametrize("deck", ["app", "table"])
def test_the_hero_on_show_takes_the_skill(room, deck):
    night, phone, _ = two_heroes(room, skills=deck)
    night.hurry(lambda view: view["scene"] == "picking")
    choose(phone, SECOND)
    if deck == "app":
        name = night.view["skill_row"][1]["name"]
        phone.locator("label.skill", has_text=name).click()
        night.tap(button(phone, "Ann 2 takes it"))
    else:
        phone.get_by_role("textbox", name="Its name").fill(name := "Scales")
        night.tap(button(phone, "I took one"))
    assert [[skill["name"] for skill in skills] for skills in each(night, "skills")] == [[], [name]]
    expect_on_show(phone, ANN)


def test_the_hero_on_show_rolls_and_has_dice_at_hand_for_mind_control(room):
    night, phone, api = two_heroes(room)
    night.hurry(lambda view: view["scene"] == "picking")
    night.hurry(lambda view: view["scene"] != "picking")
    for hero in night.view["heroes"]:
        card = {"name": f"Whispers {hero['id']}", "ability": "", "amount": 1, "other": ""}
        api.do("correct_entry", f"skills.{hero['skills'][0]['id']}", drawback="mind-control", **card)
        api.do("adjust", f"{hero['id']}-marks", by=20)
    night.hurry(lambda view: view["scene"] == "manipulation")

    choose(phone, SECOND)
    phone.get_by_role("spinbutton", name="Claws").fill("1")
    night.tap(button(phone, "Enter"))
    assert [roll["claws"] for roll in each(night, "ordeal")] == [None, 1]
    expect(phone.locator(".drawback-row:visible")).to_contain_text(["Whispers 2"])

    button(phone, "Dice").click()
    phone.get_by_role("radiogroup", name="Orange die").get_by_text("1", exact=True).click()
    night.tap(button(phone, "Roll"))
    expect(phone.locator(".tray .die.orange")).to_have_count(1)
    phone.keyboard.press("Escape")

    choose(phone, ANN)
    expect(phone.locator(".drawback-row:visible")).to_have_count(0)
    choose(phone, SECOND)
    night.tap(phone.locator(".drawback-row:visible"))
    expect_on_show(phone, ANN)
    expect(button(phone, "Roll for Ann")).to_be_visible()


def test_the_hero_on_show_collects_the_judgement(room):
    night, phone, api = two_heroes(room, quest="hades", draconic=False)
    api.do("next")
    choose(phone, SECOND)
    night.tap(button(phone, "Zone 3"))
    assert each(night, "xp") == [0, 5]


def test_the_laptop_chooses_among_its_own_seats_in_the_lair(room):
    night = QuestNight(room, names=())
    for name in ("Cy", "Di"):
        night.table.host.do("add_seat", name=name)
    night.start().hurry(lambda view: view["scene"] == "lair")
    host = night.host
    night.tap(button(host, "North"))
    tab(host, "Di").click()
    night.tap(button(host, "End turn"))
    assert [in_lair["actions"] for in_lair in night.view["lair"]["raiders"]] == [2, 0]
    expect(host.locator("#answers .lair-hero:visible .title")).to_have_text(["Cy"])


def test_facing_the_dragon_early_says_first_what_it_ends(room):
    night, phone, api = two_heroes(room, quest="e")
    api.do("next")
    api.do("spawn_cultists")
    expect(phone.locator(".enemy")).to_have_count(1)
    button(phone, "Face the Demon Dragon").click()
    expect(phone.locator("dialog[open]")).to_contain_text("the Nightmare will not come")
    assert night.view["fight"] is None
    confirm(phone)
    expect(button(phone, "Use the stand-in")).to_be_visible()
