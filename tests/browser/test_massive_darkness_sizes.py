"""The dashboard's top bar at 1280 px, and the TV's cards at each text size."""

from playwright.sync_api import expect

from gamenight.languages.catalogues import own_languages
from gamenight.web.cookies import LANGUAGE_COOKIE
from tests.support.browser import Screens
from tests.support.legibility import CLIPPED, SET_DISPLAY
from tests.support.twin import Twin, plays_on

SIZE = "each => parseFloat(getComputedStyle(each).fontSize)"


def in_a_fight(room, tv):
    room.painted = False
    return Screens(
        room, Twin(room.server, "massive-darkness", 4, {}, may_take=plays_on).play(45).table, tv=tv
    )


def test_the_top_bar_is_one_line_with_a_fixed_shuffle_in_every_language(room):
    host, heights = in_a_fight(room, tv=False).host, {}
    expect(host.get_by_text("Fixed shuffle", exact=True)).to_be_visible()
    for language in own_languages():
        host.context.add_cookies([{"name": LANGUAGE_COOKIE, "value": language, "url": room.url}])
        host.reload()
        host.evaluate("document.fonts.ready")
        heights[language] = host.locator(".laptop-screen > .bar").bounding_box()["height"]
    assert heights == dict.fromkeys(own_languages(), 60)


def test_the_tvs_cards_grow_with_the_text_size(room):
    tv, sizes = in_a_fight(room, tv=True).tv, []
    for size in ("", "large", "largest"):
        tv.evaluate(SET_DISPLAY, ["dark", size])
        sizes.append([tv.locator(each).first.evaluate(SIZE) for each in (".hero .title", ".enemy .body")])
        assert tv.evaluate(CLIPPED) == []
    for normal, large, largest in zip(*sizes, strict=True):
        assert 1.03 * normal < large < largest / 1.03
