"""Where real phones differ from a laptop's Chromium."""

import io
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import LAPTOP, PHONE, button

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
TYPED_SIZES = """() => [...document.querySelectorAll("textarea, select, input:not([type=radio], [type=checkbox], [type=file], [type=hidden])")]
    .map((field) => parseFloat(getComputedStyle(field).fontSize))"""


@pytest.mark.parametrize(
    "older",
    [
        "CSS.supports = (what) => what !== 'container-type'",
        "CSS.supports = (what) => !what.includes(':has')",
        "delete window.CSS; delete window.HTMLDialogElement",
    ],
    ids=["iOS 15", "Firefox 120", "ancient"],
)
def test_an_older_browser_is_told_in_one_line(room, older):
    table = Table.create(room.server)
    phone = room.device(PHONE, f"/t/{table.code}")
    expect(phone.locator(".unsupported")).to_have_count(0)
    # Such a browser may not even parse the other scripts.
    phone.route(lambda url: ".js?" in url and "too-old" not in url, lambda route: route.abort())
    phone.add_init_script(older)
    for path in (f"/t/{table.code}", "/"):
        phone.goto(room.url + path)
        expect(phone.get_by_role("alert").filter(has_text="too old")).to_be_in_viewport(ratio=1)


def test_a_browser_without_scripts_is_told(room):
    phone = room.device(PHONE | {"java_script_enabled": False}, f"/t/{Table.create(room.server).code}")
    line = phone.locator(".unsupported")
    assert "needs JavaScript" in line.text_content()
    assert line.bounding_box()["y"] == 0


def test_a_refusal_shows_above_a_sheet_with_popovers_and_without(room):
    table = Table.started(room.server)
    words = 'No "Zoë" \\ 1 here.'
    laptop = room.device(LAPTOP, f"/t/{table.code}/host?key={room.server.key}")
    phone = room.phone_of(table.green)
    assert [page.evaluate("'showPopover' in document.body") for page in (laptop, phone)] == [True, False]
    for page in (laptop, phone):
        button(page, "Notes").click()
        page.evaluate("words => gamenight.notify(words)", words)
        top = Image.open(io.BytesIO(page.screenshot(clip={"x": 0, "y": 0, "width": 1280, "height": 30})))
        assert top.convert("RGB").getpixel((top.width // 2, 8)) == (0x4A, 0x17, 0x12)
    repeated = "() => getComputedStyle(document.querySelector('dialog[open]'), '::after').content"
    assert phone.evaluate(repeated) == r'"No \"Zoë\" \\ 1 here."'
    phone.evaluate("document.getElementById('notices').replaceChildren()")
    assert phone.evaluate(repeated) == "none"


def test_a_sheet_stays_on_top_when_a_push_moves_it(room):
    table = Table.started(room.server, "darkest-dungeon")
    phone = room.phone_of(table.players[0])
    second = table.public.view["party"][1]
    phone.locator(".sheet-of").first.click()
    table.players[second["seat"] - 1].do("take_rank", second["id"], rank="1")
    expect(phone.locator(".sheet-of").first).to_contain_text(second["name"])
    expect(phone.locator("dialog:modal")).to_be_visible()
    button(phone, "Close").click()
    expect(phone.locator("dialog[open]")).to_have_count(0)


def test_the_screen_is_kept_awake_again_after_a_lock_and_leaves_the_music_on(room):
    phone = room.phone_of(Table.started(room.server).green)
    phone.add_init_script("""navigator.audioSession = {type: "auto"};
        const play = HTMLMediaElement.prototype.play;
        HTMLMediaElement.prototype.play = function () { window.video = this; return play.call(this) }""")
    phone.reload()
    button(phone, "Menu").click()
    button(phone, "Keep this screen awake").click()
    phone.wait_for_function("() => window.video?.currentTime > 0")
    assert phone.evaluate("navigator.audioSession.type") == "ambient"

    phone.evaluate("video.pause()")
    phone.evaluate(HIDE, True)
    phone.evaluate(HIDE, False)
    assert not phone.evaluate("video.paused")
    # A call pauses it with the page in sight.
    phone.evaluate("video.pause()")
    button(phone, "Close").click()
    assert not phone.evaluate("video.paused")

    button(phone, "Menu").click()
    button(phone, "Keep this screen awake").click()
    phone.evaluate(HIDE, False)
    assert phone.evaluate("video.paused")
    expect(phone.locator("#notices")).to_be_empty()


def test_nothing_zooms_on_a_double_tap_or_on_typing_and_a_minus_can_be_typed(room):
    phone = room.phone_of(Table.started(room.server, "descent", map="starter").players[0])
    actions = "() => [...document.querySelectorAll('*')].map((each) => getComputedStyle(each).touchAction)"
    assert set(phone.evaluate(actions)) == {"manipulation", "none"}
    phone.goto(f"{room.url}/?key={room.server.key}")
    for path in (
        "/games/descent/editor",
        "/box/massive-darkness",
        "/box/darkest-dungeon?kind=afflictions&entry=hollow-eyed",
    ):
        phone.goto(room.url + path)
        assert min(phone.evaluate(TYPED_SIZES)) >= 16, path
    expect(phone.locator('[type=number][min^="-"]').first).to_have_attribute("inputmode", "text")


def test_times_are_in_the_browsers_zone(room):
    table = Table.create(room.server)
    zone = "Pacific/Chatham"
    laptop = room.device(LAPTOP | {"timezone_id": zone, "locale": "en-GB"}, f"/?key={room.server.key}")
    saved = laptop.locator(".saved", has_text=table.code)
    played = datetime.fromisoformat(saved.locator("time").get_attribute("datetime")).astimezone(
        ZoneInfo(zone)
    )
    assert abs(datetime.now().astimezone() - played) < timedelta(minutes=10)
    expect(saved.locator("time")).to_contain_text(f", {played:%H:%M}")

    laptop.clock.set_fixed_time(played + timedelta(days=2))
    saved.locator("summary").click()
    button(saved, "Archive").click()
    archived = laptop.locator("#saved > details .saved", has_text=table.code).locator("time")
    played = datetime.fromisoformat(archived.get_attribute("datetime")).astimezone(ZoneInfo(zone))
    expect(archived).to_contain_text(f"{played.year}, {played:%H:%M}")
