"""The tour's walk through Darkest Dungeon."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.box_setup import with_photos
from tests.support.browser import TV, Screens, button, opened
from tests.support.legibility import TWELVE_LETTERS

WARES = ("items.pepper-snuff", "items.quicklime", "equipment.grinding-wheel", "equipment.hobnail-boots")


def everyone(night, name, waits_for):
    night.settled(waits_for)
    yield f"dd-{name}-phone", night.phones[0]
    yield f"dd-{name}-laptop", night.host
    yield f"dd-{name}-tv", night.tv


def deep_in_the_dark(state):
    seen = ["empty", "monsters.seep", "traps.bad-air", "treasures.lunch-tin"] * 2
    state.update(torch=3, level=4, hoard=7, seen=seen, bag=["items.clean-linen", "items.quicklime"])
    state["deck"] = ["traps.firedamp", "bosses.the-eel-mother", *["empty"] * 8]
    for hero, stress in zip(state["party"], (4, 12, 7, 15), strict=True):
        hero.update(stress=stress, tested=stress > 9, seat=1 + (hero["id"] == 4))
    state["party"][1]["trait"], state["party"][3]["trait"] = "virtues.hearth-warm", "afflictions.hollow-eyed"


def campaign(room, names=("Ann", "Bo")):
    table = Table.started(room.server, "darkest-dungeon", names)
    night = Screens(room, table, table.players[:1])
    phone = night.phones[0]
    table.host.do("buy", table.public.view["shop"][5]["key"], hero="1")
    yield from everyone(night, "camp", ".worn")
    yield from opened(phone, phone.locator(".sheet-of").first, "dd-abilities-phone")
    phone.get_by_text("Shop", exact=True).click()
    yield "dd-shop-phone", phone
    table.host.do("enter")

    night = Screens(room, table := table.rearranged(deep_in_the_dark), table.players[:1])
    phone, ann = night.phones[0], table.players[0]
    ann.do("flip")
    yield from everyone(night, "trap", ".room.traps")
    ann.do("flip")
    while "pass" not in ann.commands:
        table.host.do("skip")
    for unit, effect in ((1, "bleed"), (1, "armour"), (table.public.view["foes"][0]["id"], "stun")):
        ann.do("apply_effect", unit, effect=effect, amount=2, rounds=2)
    night.settled('[aria-label^="Stunned"]')
    phone.locator("label.tile").first.click()
    yield from everyone(night, "fight", ".unit.bosses")
    yield from opened(phone, phone.locator("#u3-figure"), "dd-unit-phone")
    yield from opened(phone, button(phone, "Bag 2"), "dd-bag-phone")
    ann.do("switch_dice")
    ann.do("adjust", "1-hp", by=-99)
    night.settled(".rising, .unit")
    expect(phone.locator(".faces")).to_be_visible()
    phone.keyboard.press("Shift")
    yield "dd-roll-phone", phone

    with_photos(room.server, "darkest-dungeon", ["monsters.shaft-bat", "monsters.seep", "characters.fowler"])
    table = Table.create(room.server, "darkest-dungeon", deck="table", dice="table", difficulty="hard")
    table.host.do("add_seat", name=names[0])
    table.host.do("start")
    table.host.do("enter")
    night = Screens(room, table, tv=False)
    yield "dd-real-deck-laptop", night.host
    table.host.do("flip", None)
    night.settled(".naming")
    yield from opened(night.host, button(night.host, "By its photo…"), "dd-by-photo-laptop")
    table.host.do("enter_card", card="monsters.shaft-bat")
    night.settled(".faces")
    yield "dd-real-dice-laptop", night.host
    yield "dd-photos-tv", room.device(TV, f"/t/{table.code}/tv")

    with_photos(room.server, "darkest-dungeon", WARES)
    table = Table.started(room.server, "darkest-dungeon", (*names, *TWELVE_LETTERS[2:4]))
    table.players[1].do("sit_out")
    yield "dd-sitting-out-phone", room.phone_of(table.players[1])
    yield "dd-four-players-tv", room.device(TV, f"/t/{table.code}/tv")
