"""One phone is in the pseudo-locale, and the rest of its table in English."""

from playwright.sync_api import expect

from gamenight.languages.catalogues import PSEUDO
from tests.support.api import Table
from tests.support.browser import PHONE, TV, tap_dragon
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
