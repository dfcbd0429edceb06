"""Choosing a language, and one phone in the pseudo-locale at an English table."""

from playwright.sync_api import expect

from gamenight.languages.catalogues import PSEUDO
from gamenight.web.cookies import LANGUAGE_COOKIE
from tests.support.api import Table
from tests.support.browser import AT_REST, PHONE, TV, button, tap_dragon
from tests.support.legibility import CLIPPED, SET_DISPLAY
from tests.support.pseudo import unmarked


def in_pseudo_locale(room, player):
    phone = room.device({**PHONE, "locale": PSEUDO})
    phone.context.add_cookies(room.seated(player).context.cookies())
    phone.goto(f"{room.url}/t/{player.table.code}")
    return phone


def test_pushes_refusals_the_scripts_own_words_and_a_log_that_is_read_back_follow_the_phone(own_room):
    table = Table.started(own_room.server)
    typed = ["Ann", "Bo", table.code]
    phone, tv = in_pseudo_locale(own_room, table.gold), own_room.device(TV, f"/t/{table.code}/tv")
    table.green.do("pick", dragon="hydra")
    expect(phone.locator("#latest")).to_contain_text("⟦Hydra ")
    expect(tv.locator("#log")).to_contain_text("Hydra")
    assert "⟦" not in tv.content()
    assert unmarked(phone.content(), typed) == []

    tap_dragon(phone, "sun")
    phone.context.set_offline(True)
    phone.locator("#pick-bar .primary").click()
    expect(phone.locator("#offline")).to_have_text(
        "⟦Offline. Reconnecting… ······⟧ ⟦⟨1⟩ tap is waiting. ······⟧"
    )
    table.gold.do("pick", dragon="moon")
    own_room.server.restart()
    phone.context.set_offline(False)
    expect(phone.locator("#notices .bad")).to_contain_text("⟦")
    expect(phone.locator("#latest")).to_contain_text("⟦Moon ")
    assert unmarked(phone.content(), typed) == []


def at_the_language_buttons(page):
    page.locator("[data-open=display]").click()
    page.wait_for_function(AT_REST, polling=40)
    return page


def test_a_double_tap_on_a_language_has_the_laptop_set_it_once_and_a_second_tab_follows(room):
    phone, asked = at_the_language_buttons(room.device(PHONE, "/")), []
    second = phone.context.new_page()
    second.goto(room.url)
    phone.on("request", lambda request: request.method == "POST" and asked.append(request.post_data))
    button(phone, "Deutsch").dblclick()
    for page in (phone, second):
        expect(page.locator("html")).to_have_attribute("lang", "de")
    assert asked == ["language=de"]
    expect(button(at_the_language_buttons(second), "Deutsch")).to_have_attribute("aria-pressed", "true")
    second.locator("[data-display=language]").first.click()
    for page in (phone, second):
        expect(page.locator("html")).to_have_attribute("lang", "en")
    assert phone.context.cookies() == []


def test_a_language_that_the_laptop_did_not_hear_of_is_not_chosen_and_the_page_stays(room):
    phone = at_the_language_buttons(room.device(PHONE, "/"))
    phone.context.set_offline(True)
    button(phone, "Polski").click()
    expect(phone.locator("#notices")).to_have_text("The laptop did not answer. Try again.")
    expect(button(phone, "Polski")).to_have_attribute("aria-pressed", "false")
    assert phone.context.cookies() == []
    phone.context.set_offline(False)
    button(phone, "Polski").click()
    expect(phone.locator("html")).to_have_attribute("lang", "pl")


def test_of_two_languages_tapped_on_a_slow_network_the_last_is_chosen(room):
    phone, held = at_the_language_buttons(room.device(PHONE, "/")), []
    phone.route("**/language", lambda route: route.continue_() if held else held.append(route))
    button(phone, "Deutsch").click()
    button(phone, "Polski").click()
    held[0].continue_()
    expect(phone.locator("html")).to_have_attribute("lang", "pl")


def test_a_german_phone_has_room_for_a_name_of_twelve_letters_at_every_text_size(room):
    table = Table.started(room.server)
    table.host.do("rename_seat", table.green.seat, name="Wolfgangmann")
    phone = room.seated(table.green)
    phone.context.add_cookies([{"name": LANGUAGE_COOKIE, "value": "de", "url": room.url}])
    phone.goto(f"{room.url}/t/{table.code}")
    phone.evaluate("document.fonts.ready")
    for size in ("", "largest"):
        phone.evaluate(SET_DISPLAY, ["dark", size])
        assert phone.evaluate(CLIPPED) == []
