"""The Overlord names a monster in a prepared area, on a phone."""

from playwright.sync_api import expect

from tests.support.browser import accessibility_faults, button
from tests.support.descent_night import DescentNight


def test_a_named_monster_is_added_read_back_and_removed(room):
    night = DescentNight(room, phones=1)
    (lord,) = night.phones
    night.table.players[0].do("add_area", name="Crypt", story="", note="")
    button(lord, "Monsters").click()
    form = lord.locator("form", has=lord.locator("[data-offer^=add_named_monster]"))
    form.get_by_label("Name", exact=True).fill("Grim")
    form.get_by_role("searchbox").fill("og")
    form.get_by_label("Ogre").check()
    form.get_by_text("Yes").click()
    form.get_by_label("Extra wounds").fill("6")
    form.get_by_label("Extra abilities").fill("fear 1")
    assert accessibility_faults(lord) == []
    night.tap(form.get_by_role("button", name="Done"))
    expect(lord.locator(".area")).to_contain_text("Grim (Master Ogre, the final foe, wounds +6, Fear 1)")

    button(lord, "Monsters").click()
    lord.locator("#form-sheet").get_by_text("Grim").click()
    night.tap(button(lord, "Done: Remove a named monster"))
    expect(lord.locator(".area")).to_contain_text("No monsters")
