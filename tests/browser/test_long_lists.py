"""A generic form's long choice, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Screens, accessibility_faults, button
from tests.support.descent_night import arranged

OPEN = """form => {
    const opener = document.body.appendChild(document.createElement("button"));
    Object.assign(opener.dataset, { form, title: "Monsters" });
    opener.click();
    opener.remove();
}"""


@pytest.fixture
def night(room):
    """The Overlord's phone, with a form open that chooses among thirteen monsters."""
    table = arranged(room.server)
    table.players[0].do("add_monsters", breed="beastman", normals=6, masters=0)
    table.players[0].do("add_monsters", breed="hell-hound", normals=6, masters=1)
    night = Screens(room, table, table.players[:1], tv=False)
    night.phones[0].evaluate(OPEN, "remove_monster")
    return night


def test_typing_narrows_it_and_a_push_keeps_the_words_the_focus_and_the_tick(night):
    (phone,), lord = night.phones, night.table.players[0]
    sheet = phone.locator("#form-sheet")
    radios, search = sheet.get_by_role("radio"), sheet.get_by_role("searchbox", name="Search: Monster")
    expect(radios).to_have_count(13)
    assert min(row.bounding_box()["height"] for row in sheet.locator(".rows > label").all()) >= 44
    expect(sheet.get_by_role("button", name="Done")).to_be_in_viewport(ratio=1)
    search.fill("HOUND h")
    expect(radios).to_have_count(7)
    sheet.get_by_text("Hell Hound 3").tap()
    search.focus()
    for target in ("m1", "m7"):
        lord.do("remove_monster", target=target)
    lord.do("add_monsters", breed="naga", normals=1, masters=0)
    expect(sheet.locator(".list-search [role=status]")).to_have_text("6 of 12")
    expect(radios).to_have_count(6)
    expect(search).to_be_focused()
    phone.keyboard.type("ell")
    expect(search).to_have_value("HOUND hell")
    expect(sheet.get_by_label("Hell Hound 3")).to_be_checked()
    assert accessibility_faults(phone) == []
    night.tap(sheet.get_by_role("button", name="Done"))
    assert lord.log[-1] == "Hell Hound 3 is taken off the board"


def test_the_keyboard_alone_chooses_and_nothing_is_sent_without_a_choice(night):
    (phone,), lord = night.phones, night.table.players[0]
    sheet = phone.locator("#form-sheet")
    search = sheet.get_by_role("searchbox")
    search.fill("zzz")
    expect(sheet.get_by_role("radio")).to_have_count(0)
    sheet.get_by_role("button", name="Done").click()
    expect(sheet.get_by_role("radio")).to_have_count(13)
    search.fill("master")
    search.press("Enter")
    expect(sheet.get_by_label("Master Hell Hound 1")).to_be_checked()
    search.fill("beast")
    expect(sheet.get_by_role("radio")).to_have_count(7)
    for key in ("ArrowDown", "ArrowDown"):
        phone.keyboard.press(key)
    expect(sheet.get_by_label("Beastman 2")).to_be_checked()
    assert not any("off the board" in line for line in lord.log)
    night.tap(button(phone, "Done: Take a monster off the board"))
    assert lord.log[-1] == "Beastman 2 is taken off the board"
