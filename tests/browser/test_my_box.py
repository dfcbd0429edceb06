"""A host enters a monster by form and a character by sheet, and meets both in a new game."""

from playwright.sync_api import expect

from tests.browser.box_tour import choose_sheet
from tests.support.api import Table
from tests.support.browser import Screens, button


def upload(page, kind, text, says):
    page.get_by_role("link", name=kind).click()
    button(page, "Upload…").click()
    page.get_by_label("Keep what the sheet leaves out").check()
    choose_sheet(page, text)
    expect(page.locator("#differences")).to_contain_text(says)


def test_a_monster_by_form_and_a_character_by_sheet_are_refereed_in_a_new_game(own_room):
    page = own_room.laptop()
    page.goto(f"{own_room.url}/box/darkest-dungeon?kind=monsters")
    page.get_by_role("link", name="Add").click()
    page.get_by_label("Name", exact=True).fill("Lamp Moth")
    page.get_by_label("Effect", exact=True).select_option("armour")
    expect(page.locator("#error-amount")).to_have_text("Armour needs a number other than 0.")
    page.get_by_label("By (below 0").fill("2")
    page.get_by_label("HP", exact=True).fill("40")
    expect(page.locator("#card")).to_contain_text("+2 Armour.")
    expect(page.locator("#error-amount")).to_be_empty()
    button(page, "Save").click()
    page.get_by_role("link", name="1. Enter it…").click()
    page.get_by_label("Name", exact=True).fill("Dust")
    button(page, "Save").click()
    expect(page.locator("#entry")).to_contain_text("Of Lamp Moth")

    upload(page, "Characters", "Name;HP;Speed\nTinker;twenty;50", "Row 2, column hp")
    choose_sheet(page, "Name;HP;Speed\nTinker;20,0;50")
    button(page, "Apply these changes").click()
    expect(page.locator(".entries")).to_contain_text("Tinker")
    upload(page, "Abilities", "name,owner,effect,amount\nSpanner,Tinker,bleed,3", "1 to add")
    button(page, "Apply these changes").click()
    expect(page.get_by_role("status")).to_contain_text("Saved")

    table = Table.started(own_room.server, "darkest-dungeon", ("Ann",), deck="table")
    table.players[0].do("recruit", 1, card="characters.tinker")
    table.players[0].do("choose_abilities", abilities=["1", "2", "3", "4"])
    night = Screens(own_room, table, table.players, tv=False)
    (phone,) = night.phones
    for label in ("Enter dungeon 1", "Monster"):
        night.tap(button(phone, label))
    phone.get_by_label("Which").select_option(label="Lamp Moth")
    night.tap(button(phone, "This one"))
    expect(phone.locator("#prompt")).to_contain_text("play Tinker")
    phone.keyboard.press("Shift")
    phone.locator("label", has_text="Spanner").click()
    night.tap(phone.locator(".foes .aim.a1"))
    expect(night.host.locator("#log")).to_contain_text("Tinker uses Spanner on Lamp Moth")
    (moth,) = night.view["foes"]
    assert (moth["max_hp"], "Lamp Moth: Bleed 3 (Spanner)" in table.public.log) == (40, True)


def test_a_clash_between_two_tabs_is_told_and_a_second_save_replaces(own_room):
    one, two = own_room.laptop(), own_room.laptop()
    for page, hp in ((one, "30"), (two, "12")):
        page.goto(f"{own_room.url}/box/darkest-dungeon?kind=monsters&entry=salt-rat")
        page.get_by_label("HP", exact=True).fill(hp)
    one.get_by_label("Speed", exact=True).fill("77")
    button(one, "Save").click()
    expect(one.locator("main").get_by_role("status")).to_contain_text("Saved")
    button(two, "Save").click()
    expect(two.locator("#notices")).to_contain_text("Not saved")
    expect(two.locator("#error-hp")).to_contain_text("“HP” was changed to “30”")
    button(two, "Save").click()
    expect(two.get_by_label("Speed", exact=True)).to_have_value("77")
    expect(two.get_by_label("HP", exact=True)).to_have_value("12")
