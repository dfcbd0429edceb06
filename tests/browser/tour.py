"""A walk past every screen. The tests inspect each stop, and running this file photographs them:

python -m tests.browser.tour FOLDER [LEG ...]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser.any_tour import any_game
from tests.browser.battle_tour import battle
from tests.browser.box_tour import my_box
from tests.browser.cards_tour import cards
from tests.browser.darkest_tour import campaign
from tests.browser.descent_tour import delve
from tests.browser.group_tour import group_night
from tests.browser.map_tour import mapped
from tests.browser.massive_darkness_tour import bosses, fights, full_quest, real_pieces
from tests.browser.setup_tour import box_setup
from tests.support.browser import (
    LAPTOP,
    PHONE,
    TV,
    DraftNight,
    Room,
    chromium,
    confirm,
    lock,
    pick,
    tap_dragon,
)
from tests.support.server import Server
from tests.support.twin import Twin

GREENS = ["hydra", "moon", "blood", "ice", "turtle", "star", "lava", "deep-sea", "ruby", "clockwork"]
GOLDS = [
    "platinum",
    "sun",
    "shadow",
    "celestial",
    "earth",
    "forest",
    "undead",
    "rainbow",
    "polar",
    "bloodhorn",
]


def everyone(night, name):
    yield f"{name}-phone", night.green
    yield f"{name}-laptop", night.host
    yield f"{name}-tv", night.tv


def sheet(page, button, name):
    page.get_by_role("button", name=button, exact=True).click()
    expect(page.locator("dialog[open] .sheet-body :is(form, nav)").first).to_be_attached()
    yield name, page
    page.keyboard.press("Escape")


def sideways(phone, name):
    phone.set_viewport_size({"width": 640, "height": 360})
    yield f"{name}-sideways-phone", phone
    phone.set_viewport_size(PHONE["viewport"])


def on_its_side(phone):
    """An iPhone, with its notch and home bar, and then a small Android phone. Yields the unsafe margins."""
    size, devtools = phone.viewport_size, phone.context.new_cdp_session(phone)
    for width, height, notch, bar in ((844, 340, 47, 21), (640, 360, 0, 0)):
        insets = {"left": notch, "right": notch, "bottom": bar}
        phone.set_viewport_size({"width": width, "height": height})
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        yield insets
    phone.set_viewport_size(size)


def face_up_draft(room, names=("Ann", "Bo")):
    yield "code-phone", room.device(PHONE, "/")
    night = DraftNight(room, names=names)
    night.green = night.phones[0]
    yield from everyone(night, "lobby")
    night.host.get_by_text("Phone can't connect?").click()
    night.host.locator("#seat-1 summary").click()
    yield "checklist-laptop", night.host
    night.start()
    for turn, (green, gold) in enumerate(zip(GREENS, GOLDS, strict=True)):
        if turn == 4:
            for wish in ("star", "ruby"):
                tap_dragon(night.green, wish)
                night.green.get_by_role("button", name="Star", exact=True).click()
                expect(night.green.locator(f"#grid-{wish} .starred")).to_be_visible()
            tap_dragon(night.green, "turtle")
            expect(night.green.locator("#gist")).to_contain_text("Turtle")
            expect(night.tv.locator(".effect")).to_have_count(0)
            yield from everyone(night, "draft")
            yield "waiting-phone", night.gold
            yield from sideways(night.green, "draft")
            for button in ("Seats", "Corrections", "Rewind", "Table"):
                yield from sheet(night.host, button, f"{button.lower()}-laptop")
            for button in ("Notes", "Menu"):
                yield from sheet(night.green, button, f"{button.lower()}-phone")
        pick(night.green, green)
        pick(night.gold, gold)
    expect(night.green.get_by_label("Pull list")).to_be_visible()
    expect(night.tv.locator(".effect")).to_have_count(0)
    yield from everyone(night, "decks")
    night.green.get_by_role("button", name="(Green) won").click()
    yield "confirm-phone", night.green
    confirm(night.green)
    expect(night.tv.get_by_text("Winner", exact=True)).to_be_visible()
    yield from everyone(night, "result")
    yield from sideways(night.gold, "result")
    night.host.goto(room.url)
    yield "home-laptop", night.host


def secret_drafts(room, names=("Ann", "Bo")):
    night = DraftNight(room, "Closed", names=names).start()
    lock(night.gold, GOLDS)
    for dragon in GREENS[:7]:
        tap_dragon(night.green, dragon)
    yield from everyone(night, "closed")
    yield "locked-phone", night.gold
    night.green.get_by_role("button", name="Cover", exact=True).click()
    yield "covered-phone", night.green

    stranger = room.device(PHONE, f"/t/{night.code}")
    yield "door-phone", stranger
    stranger.get_by_role("button", name="Ask for this seat").first.click()
    expect(night.host.get_by_role("button", name="Approve")).to_be_visible()
    expect(stranger.locator("#asking")).to_be_visible()
    yield "asking-phone", stranger
    yield "asking-laptop", night.host

    night = DraftNight(room, "Secret (house variant)", names=names).start()
    for dragon in GREENS + GOLDS[:2]:
        tap_dragon(night.green, dragon)
    yield "wishes-phone", night.green


def invitation(host, newcomer, name):
    host.get_by_role("button", name="Invite a friend at home").click()
    yield "invite-laptop", host
    host.get_by_label("The laptop's address from outside").fill("https://games.example")
    host.get_by_role("button", name="Make the link").click()
    expect(host.locator("#invitation-link")).to_be_visible()
    yield "invited-laptop", host
    host.keyboard.press("Escape")
    newcomer.get_by_label("Your name").fill(name)
    newcomer.get_by_role("button", name="Ask to join").click()
    expect(newcomer.locator("#asking")).to_be_visible()
    yield "newcomer-phone", newcomer


def no_draft(room, names=("Ann", "Bo")):
    yield from everyone(DraftNight(room, "Random", names=names).start(), "random")
    night = DraftNight(room, "Complete", names=names).start()
    yield from everyone(night, "complete")
    night.host.set_viewport_size(PHONE["viewport"])
    yield "complete-narrow", night.host
    host, code = room.new_table()
    yield "empty-laptop", host
    yield "join-phone", (newcomer := room.device(PHONE, f"/t/{code}"))
    yield from invitation(host, newcomer, names[0])
    host.set_viewport_size(PHONE["viewport"])
    yield "lobby-narrow", host
    host.goto(room.url)
    yield "home-narrow", host
    yield "error-phone", room.device(PHONE, "/t/XXXXX")
    yield "reference-laptop", room.device(LAPTOP, "/games/draco-magi/reference")
    yield "credits-laptop", room.device(LAPTOP, "/credits")


def afterwards(room, names=("Ann", "Bo")):
    table = Twin(room.server, "descent", 5, {}).play(250).table
    for seat, name in enumerate(names, 1):
        table.host.do("rename_seat", seat, name=name)
    tv = room.device(TV, f"/t/{table.code}/tv")
    table.host.do("declare_result", winner="heroes")
    recap = tv.locator(".tv-recap")
    expect(recap).to_contain_text("Cy")
    table.host.do("rename_seat", 3, name="Christopher")
    expect(recap).to_contain_text("Christopher")
    expect(recap).to_be_hidden()
    # A reconnect brings the whole screen again.
    room.server.restart()
    room.phone_of(table.players[0])
    expect(tv.locator(".presence.on")).to_have_count(1)
    recap.evaluate(
        "recap => { recap.getAnimations()[0].currentTime = 25000; recap.getAnimations()[0].pause() }"
    )
    expect(recap.locator(".luck-rows")).to_be_in_viewport(ratio=1)
    expect(recap).to_be_visible()
    yield "recap-tv", tv
    table.host.do("undo")
    expect(recap).to_have_count(0)


LEGS = [
    face_up_draft,
    secret_drafts,
    no_draft,
    battle,
    full_quest,
    fights,
    real_pieces,
    bosses,
    delve,
    cards,
    mapped,
    campaign,
    any_game,
    my_box,
    box_setup,
    afterwards,
    group_night,
]

if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        chromium() as browser,
        Server(folder, public_url="192.168.1.20:8000") as server,
    ):
        PHONE["device_scale_factor"] = 2
        for leg in [leg for leg in LEGS if leg.__name__ in sys.argv[2:]] or LEGS:
            room = Room(browser, server)
            for name, page in leg(room):
                page.wait_for_timeout(250)
                page.evaluate("document.getElementById('notices').replaceChildren()")
                page.evaluate("document.activeElement?.blur()")
                page.screenshot(
                    path=Path(sys.argv[1]) / f"{name}.png",
                    animations="allow" if name == "recap-tv" else "disabled",
                )
                for _ in on_its_side(page) if name.endswith("-phone") else ():
                    page.wait_for_timeout(250)
                    page.screenshot(path=Path(sys.argv[1]) / f"{name}-{page.viewport_size['width']}.png")
            room.close()
            assert not room.faults, room.faults
