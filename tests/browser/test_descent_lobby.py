"""Choosing a map on the dashboard."""

import pytest
from playwright.sync_api import expect

from gamenight.testing.api import Table
from gamenight.web.cookies import LANGUAGE_COOKIE
from tests.browser.layout import LAYOUT_FAULTS
from tests.games.descent.editor.test_editor import ROOM, put
from tests.support.browser import PHONE, Screens, accessibility_faults, button
from tests.support.legibility import CLIPPED, SET_DISPLAY


def option(page, group, name):
    return page.get_by_role("group", name=group, exact=True).get_by_role("button", name=name, exact=True)


def waiting(room):
    table = Table.create(room.server, "descent")
    ann = table.join("Ann")
    table.host.do("add_bot")
    return Screens(room, table, [ann])


def test_a_map_preselects_the_apps_cards_and_every_option_is_in_sight(own_room):
    night = waiting(own_room)
    host, in_the_app = night.host, option(night.host, "Skills and treasures", "In the app")
    expect(night.phones[0].get_by_text("Choose your role")).to_be_in_viewport(ratio=1)
    expect(host.locator("#option-size")).to_have_count(0)
    night.tap(option(host, "Map", "Generated"))
    expect(in_the_app).to_have_attribute("aria-pressed", "true")
    expect(night.phones[0].locator("#settings")).to_contain_text("About an hour")
    for setting in host.locator(".setting").all():
        expect(setting).to_be_in_viewport(ratio=1)
    assert accessibility_faults(host) == []

    night.tap(option(host, "Map", "On the table"))
    expect(in_the_app).to_have_attribute("aria-pressed", "false")
    night.tap(option(host, "Skills and treasures", "On the table"))
    night.tap(option(host, "Map", "The Drowned Bell"))
    expect(option(host, "Map", "The Drowned Bell")).to_have_attribute("aria-pressed", "true")
    expect(in_the_app).to_have_attribute("aria-pressed", "false")


def test_one_of_many_drawn_quests_is_found_and_played_against_the_bot(own_room):
    night = waiting(own_room)
    host, quests = night.host, night.host.get_by_role("group", name="Drawn quests")
    put(own_room.server, "The <Crypt>", ROOM)
    expect(quests.get_by_role("button")).to_have_count(1)
    for number in range(30):
        put(
            own_room.server,
            f"Halls of the Mountain King, part {number}" if number % 3 else f"Well {number}",
            ROOM,
        )
    expect(quests.get_by_role("button")).to_have_count(31)
    quests.get_by_role("searchbox").fill("cry")
    expect(quests.get_by_role("button")).to_have_count(1)
    night.tap(option(host, "Drawn quests", "The <Crypt>"))
    expect(night.phones[0].locator("#settings")).to_contain_text("The <Crypt>")
    assert accessibility_faults(host) == []
    night.tap(button(host, "Start the game"))
    expect(night.phones[0].locator("#standing")).to_be_attached()
    assert night.view["map"]["terrain"]["floor"] == [[0, y, 3, 1] for y in range(3)]


@pytest.mark.parametrize(
    ("language", "words"), [("pl", "Umiejętności i skarby"), ("es", "Habilidades y tesoros")]
)
def test_a_long_options_name_is_spelt_out_and_fits(room, language, words):
    night = waiting(room)
    night.tap(option(night.host, "Map", "Generated"))

    def assert_fits(page):
        page.context.add_cookies([{"name": LANGUAGE_COOKIE, "value": language, "url": room.url}])
        page.reload()
        page.evaluate("document.fonts.ready")
        expect(page.get_by_text(words).first).to_be_visible()
        for size in ("", "largest"):
            page.evaluate(SET_DISPLAY, ["dark", size])
            assert page.evaluate(CLIPPED) + page.evaluate(LAYOUT_FAULTS, "") == []

    for page in (night.phones[0], night.tv, night.host):
        assert_fits(page)
    night.host.set_viewport_size(PHONE["viewport"])
    assert_fits(night.host)
