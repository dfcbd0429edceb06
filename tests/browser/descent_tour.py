"""The tour's walk through Descent."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import LAPTOP, PHONE, Screens, button, opened
from tests.support.descent_night import DescentNight

HAND = ["skeleton-patrol", "spiked-pit", "explosive-door", "rage", "doom", "curse-of-the-monkey-god"]
HEROES = ["mordrog", "silhouette", "spiritspeaker-mok", "ronan-of-the-wild"]


def everyone(night, name, waits_for):
    for page in (*night.phones, night.host, night.tv):
        expect(page.locator(waits_for).first).to_be_attached()
        expect(page.locator(".effect")).to_have_count(0)
    yield f"de-{name}-overlord-phone", night.phones[0]
    yield f"de-{name}-phone", night.phones[1]
    yield f"de-{name}-laptop", night.host
    yield f"de-{name}-tv", night.tv


def delve(room, names=("Ann", "Bo")):
    waiting = Table.create(room.server, "descent")
    lobby = Screens(room, waiting, [waiting.join(name) for name in (*names, "Benedikt", "Cy", "Dee")][:1])
    expect(lobby.tv.locator(".pill.overlord")).to_be_visible()
    yield from {
        "de-lobby-phone": lobby.phones[0],
        "de-lobby-laptop": lobby.host,
        "de-lobby-tv": lobby.tv,
    }.items()
    night = DescentNight(room, (*names, "Cy", "Dee", "Eli"), phones=2, hand=HAND, threat=9, heroes=HEROES)
    (lord, bo, *others), (lord_phone, phone) = night.table.players, night.phones
    for ware in ("axe", "chain-mail", "healing-potion"):
        bo.do("buy", f"h1-{ware}")
    others[0].do("buy", "h2-crossbow")
    lord.do(
        "add_area", name="The flooded crypt", story="Black water laps at the steps. Bones stir.", note="Key!"
    )
    lord.do("stock_area", breed="beastman", normals=3, masters=1)
    lord.do("hide_chest", grade="copper", coins=100, treasures=1, conquest=2, curses=1)
    yield from everyone(night, "setup", "#setup")
    for player in night.table.players:
        player.do("ready")
    lord.do("add_monsters", breed="hell-hound", normals=2, masters=0)
    expect(button(phone, "Run move 6")).to_be_visible()
    yield "de-declare-phone", phone
    bo.do("declare", action="advance")
    bo.do("open_door")
    expect(lord_phone.locator("#door")).to_be_visible()
    yield "de-door-phone", lord_phone
    lord.do("reveal_area")
    yield from everyone(night, "turn", ".troop.master")
    yield from opened(phone, phone.locator("button.figure").first, "de-pad-phone")
    bo.do("attack", target=bo.choices("attack")[2], distance=1)
    yield from everyone(night, "odds", "#attack")
    yield from opened(phone, button(phone, "Enter real dice"), "de-dice-phone")
    bo.do("enter_roll", die1="1/3+S", die2="0/2+S", die3="enhancement", die4="surge", die5="blank")
    expect(button(phone, "1 fatigue: another die")).to_be_visible()
    expect(phone.locator(".effect")).to_have_count(0)
    yield "de-spend-phone", phone
    bo.do("finish_attack")
    bo.do("adjust", "h1-burn", by=1)
    yield from opened(phone, button(phone, "Door, chest…"), "de-deeds-phone")
    phone.locator("#gear-h1").scroll_into_view_if_needed()
    yield "de-gear-phone", phone
    yield from opened(phone, button(phone, "Add a treasure or relic"), "de-treasure-phone")
    bo.do("end_turn")
    for player, order in zip(others, ("guard", "dodge", "rest"), strict=True):
        player.do("declare", action="ready")
        player.do("place_order", order=order)
        if order == "dodge":
            player.do("fall_in_pit")
        player.do("end_turn")
    lord.do("collect")
    lord.do("play_card", card="skeleton-patrol")
    lord.do("activate", target=lord.choices("activate")[0])
    lord_phone.locator(".hand .card").first.click()
    yield from everyone(night, "overlord", ".figure.active")
    lord_phone.set_viewport_size(LAPTOP["viewport"])
    yield "de-overlord-wide", lord_phone
    night.host.set_viewport_size(PHONE["viewport"])
    yield "de-narrow", night.host
    for breed in lord.choices("add_monsters"):
        lord.do("add_monsters", breed=breed, normals=2, masters=1)
    expect(night.tv.locator(".troop")).to_have_count(24)
    yield "de-crowd-tv", night.tv
    bo.do("adjust", "conquest", by=-9)
    expect(night.tv.locator("#ending")).to_be_visible()
    yield "de-over-tv", night.tv
    yield "de-over-phone", phone
    real = DescentNight(room, names, phones=2, deck="table")
    yield "de-real-deck-phone", real.phones[0]
    real.phones[0].locator("#switch").click()
    yield "de-whole-hand-phone", real.phones[0]
    yield "de-two-heroes-phone", real.phones[1]
    for player in real.table.players:
        player.do("ready")
    real.table.players[0].do("add_monsters", breed="ogre", normals=1, masters=0)
    expect(real.tv.locator(".troop")).to_be_visible()
    yield "de-two-heroes-tv", real.tv
    yield "de-notes-phone", room.device(PHONE, "/games/descent/reference")
