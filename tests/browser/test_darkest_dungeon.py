"""Darkest Dungeon by tapping. The decks are stacked and the monsters are frail, to keep the dungeons short."""

import io
import re
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from gamenight.engine import form_of
from tests.games.darkest_dungeon.expedition import GAME
from tests.support.api import Table
from tests.support.box import Host
from tests.support.box_setup import card_picture, take_photo, with_photos
from tests.support.browser import PHONE, TV, Screens, button, on_transport
from tests.support.legibility import CLIPPED

DECK = ["traps.knocking-below", "monsters.ore-beetle", "treasures.wage-packet", "empty", "empty"]
DECK += ["bosses.the-salt-widow", *["empty"] * 4]


def weakened(table, **cards):
    for key, values in cards.items():
        form = {field.name: field.default for field in form_of(GAME.built_in_pack().entry(key))}
        table.host.do("correct_entry", key, **form | values)


FRAIL = {
    "monsters.ore-beetle": {"hp": 1, "speed": 20, "behind": ""},
    "bosses.the-salt-widow": {"hp": 1, "ahead": "Lime Snail"},
}


def attack(night, page):
    """The first ability that reaches a monster, on the rearmost. Returns the taps that it took, if any."""
    view = night.view
    foes = [foe["id"] for foe in view["foes"]]
    aims = [aim for aim in view["fight"]["aims"] if aim["unit"] in foes and aim["high"]]
    aim = max(aims, key=lambda aim: foes.index(aim["unit"]))
    tile, target = (
        page.locator(f"label:has(.a{aim['slot']})"),
        page.locator(f"#u{aim['unit']} .aim.a{aim['slot']}"),
    )
    expect(tile).to_be_in_viewport(ratio=0.95)
    if not view["real_dice"]:
        expect(target).to_be_hidden()
    if picks := not tile.locator("input").is_checked():
        tile.click()
    page.keyboard.press("Shift")
    expect(target).to_contain_text("%")
    return picks + night.taps(target)


def test_a_dungeon_from_the_shop_to_the_boss_on_two_phones_with_the_tv(own_room):
    own_room.motion = "no-preference"
    table = Table.started(own_room.server, "darkest-dungeon")
    weakened(table, **FRAIL)
    night = Screens(own_room, table, table.players, tv=False)
    ann, bo = night.phones
    ann.get_by_role("button", name="Bellringer").first.click()
    ann.locator("dialog[open] label", has_text="Dead Knell").click()
    night.tap(ann.locator("dialog[open] label", has_text="Full Peal"))
    bo.get_by_text("Shop", exact=True).click()
    night.tap(bo.get_by_role("button", name="Buy").first)
    night.tap(bo.locator(".equipment .takers button").first)
    assert (night.view["party"][0]["chosen"], len(night.view["party"][0]["gear"])) == ([1, 3, 4, 5], 1)
    assert night.taps(button(bo, "Enter dungeon 1"), bo.locator("#confirm-yes")) == 2
    own_room.close()

    night = Screens(own_room, table := table.rearranged(lambda state: state.update(deck=DECK)), table.players)
    ann, bo = night.phones
    night.tv.clock.install()
    night.tv.clock.pause_at(time.time() + 5)
    assert night.taps(button(ann, "Flip")) == 1
    expect(night.tv.locator(".animation .caption")).to_have_text("Card 1: Trap, Knocking Below")
    expect(night.tv.locator(".animation .stress-meter b").first).to_have_text("0")
    night.tv.clock.run_for(1400)
    expect(night.tv.locator('.big-moment[data-name="trap"]')).to_be_visible()
    night.tv.clock.run_for(3700)
    expect(night.tv.locator(".animation .caption")).to_contain_text("+1 Stress (the Torch is at 9)")
    night.tv.clock.resume()
    expect(night.tv.locator(".animation")).to_have_count(0)
    expect(night.tv.locator(".stress-meter b").first).to_have_text("3")
    assert (
        night.taps(
            bo.locator("#u2-figure"), bo.get_by_role("group", name="Stress of Ferryman").get_by_text("−2")
        )
        == 2
    )

    night.tap(button(bo, "Flip"))
    assert [line for line in night.table.public.log if "Ore Beetle uses" in line]
    button(ann, "Skip").click()
    expect(ann.locator(".animation")).to_have_count(0)
    while (view := night.view)["scene"] != "cleared":
        if view["fight"]:
            (hero,) = [hero for hero in view["party"] if hero["id"] == view["fight"]["acting"]]
            page = night.phones[hero["seat"] - 1]
            expect(page.locator("#prompt")).to_have_text(f"Your move: play {hero['name']}")
            assert attack(night, page) == 2
        else:
            expect(ann.locator("#prompt")).to_have_text(f"Flip card {len(view['delve']['seen']) + 1}")
            night.tap(button(ann, "Flip"))
    night.settled(".room:has-text('The Salt Widow is dead')")
    night.tap(button(bo, "Make camp"))
    expect(night.tv.locator("#camp-head")).to_contain_text("level 2 of 5")


def test_a_dungeon_on_the_laptop_alone_with_real_dice_and_a_restart_at_deaths_door(own_room):
    table = Table.create(own_room.server, "darkest-dungeon", deck="table", dice="table")
    table.host.do("add_seat", name="Ann")
    table.host.do("start")
    weakened(table, **FRAIL)
    night = Screens(own_room, table, tv=False)
    page = night.host

    def enter(label, result):
        return night.taps(page.get_by_role("group", name=label).get_by_role("button").nth(result - 1))

    def flip(kind, card):
        night.tap(button(page, kind))
        page.get_by_label("Which").select_option(card)
        night.tap(button(page, "This one"))

    expect(page.locator("#recipe")).to_contain_text("3 traps and 9 monsters")
    night.tap(button(page, "Enter dungeon 1"))
    for about, by in (("1-hp", -22), ("2-stress", 18), ("3-stress", 8)):
        table.host.do("adjust", about, by=by)
        if "roll" in table.host_as(1).commands:
            night.tap(button(page, "Draw for me"))
    table.host.do("set_trait", hero="2", card="virtues.furious")
    flip("Monster", "monsters.ore-beetle")
    assert enter("The ability of Ore Beetle", 1) == 1
    enter("Ram: d8", 7)
    enter("Bellringer dodges", 20)
    expect(page.locator("#prompt")).to_contain_text("Death's Door")
    own_room.server.restart()
    enter("Death's Door", 5)
    expect(page.get_by_label("Affliction or Virtue of Fowler")).to_be_visible()
    own_room.server.restart()
    page.get_by_label("Affliction or Virtue of Fowler").select_option("afflictions.leaden")
    night.tap(button(page, "This one"))
    assert [(hero["name"], hero["hp"], hero["stress"]) for hero in night.view["party"]] == [
        ("Fowler", 17, 10),
        ("Bellringer", 1, 1),
        ("Beekeeper", 17, 2),
    ]

    assert night.taps(page.locator("label", has_text="Swap"), page.locator(".aim.a0")) == 2
    expect(page.locator("#prompt")).to_contain_text("play Beekeeper")
    page.keyboard.press("Shift")
    assert night.taps(page.locator("#u5 .aim:visible")) + enter("Loose the Swarm", 3) == 2
    for _ in range(4):
        night.tap(button(page, "Empty room"))
    flip("Boss", "bosses.the-salt-widow")
    assert night.taps(button(page, "Roll for me")) == 1
    assert [line for line in table.public.log if "The Salt Widow uses" in line or "Lime Snail uses" in line]
    while night.view["scene"] == "fight":
        laptop = table.host_as(1)
        if "pass" not in laptop.commands:
            night.tap(button(page, "Roll for me"))
        elif any(aim["high"] for aim in night.view["fight"]["aims"]):
            attack(night, page)
            night.tap(page.locator(".faces .succeeds").last)
        else:
            night.tap(button(page, "Pass"))
    night.tap(button(page, "Make camp"))
    expect(page.locator("#stores")).to_contain_text("Dead: Ferryman")


def test_a_late_guest_is_approved_in_one_tap_plays_that_character_and_sits_out(room):
    room.painted = False
    table = Table.started(room.server, GAME.id, ["Ann"], deck="table")
    (ann,) = table.players
    ann.do("enter")
    ann.do("flip", "monsters")
    ann.do("enter_card", card="monsters.ore-beetle")
    night = Screens(room, table, tv=False)
    hero = next(hero for hero in night.view["party"] if hero["id"] == night.view["fight"]["acting"])
    guest = room.device(PHONE, f"/t/{table.code}")
    guest.get_by_label("Your name").fill("Zed")
    button(guest, "Ask to join").click()
    assert night.taps(button(night.host, f"Approve: as {hero['name']}, from Ann")) == 1
    expect(guest.locator("#prompt")).to_have_text(f"Your move: play {hero['name']}")
    assert attack(night, guest) == 2
    assert [line for line in table.public.log if line.startswith(f"{hero['name']} uses")]

    player = night.host.locator(f"#u{hero['id']} .player")
    guest.keyboard.press("Shift")
    button(guest, "Sit out…").click()
    night.tap(button(guest, "Sit out"))
    expect(player).to_have_text("Ann, for Zed")
    expect(button(night.host, "Bring Zed back")).to_be_in_viewport()
    assert night.taps(button(guest, "Rejoin")) == 1
    expect(player).to_have_text("Zed")


def test_a_replay_animates_a_step_on_and_a_jump_ends_the_animation(room):
    room.painted = False
    table = Table.started(room.server, GAME.id, ["Ann"])
    table.host.do("enter")
    table.host.do("flip")
    page = room.device(PHONE, f"/t/{table.code}/replay?screen=watch&at=1")
    page.clock.install()
    page.clock.pause_at(time.time() + 5)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".animation .caption")).to_contain_text("Card 1")
    # Dragging the slider is neither a tap nor a key, either of which would skip it anyway.
    page.locator("#step").fill("1")
    expect(page.locator("#timeline")).to_have_attribute("data-at", "1")
    expect(page.locator(".animation, .animating")).to_have_count(0)


def test_a_refused_card_keeps_what_was_typed(own_room):
    table = Table.started(own_room.server, "darkest-dungeon")
    phone = own_room.phone_of(table.players[0])
    button(phone, "Add a card of your own…").click()
    button(phone, "New monster").click()
    for label, value in (
        ("Name", "Gaunt"),
        ("HP", "7"),
        ("Speed", "3"),
        ("Monsters behind it, by name", "Salt Rta"),
    ):
        phone.locator("#form-sheet").get_by_label(label, exact=True).fill(value)
    phone.get_by_role("button", name="Done").click()
    expect(phone.locator("#notices")).to_contain_text("the nearest is Salt Rat")
    phone.get_by_label("behind it").fill("salt rat")
    phone.get_by_role("button", name="Done").click()
    expect(phone.locator("#form-sheet")).to_be_hidden()
    expect(button(phone, "Ability 1 of Gaunt")).to_be_visible()


@pytest.mark.parametrize("outcome", ["won", "lost"])
def test_no_screen_gives_the_result_away_before_the_last_animation_ends(own_room, outcome):
    def near_the_end(state):
        first = "bosses.the-salt-widow" if outcome == "won" else "traps.firedamp"
        state.update(level=5, deck=[first, *["empty"] * 20, "empty" if outcome == "won" else DECK[5]])
        if outcome == "lost":
            in_party = {hero["card"] for hero in state["party"]}
            state["buried"] = sorted(
                {f"characters.{id}" for id in GAME.built_in_pack().characters} - in_party
            )
            for hero in state["party"]:
                hero.update(stress=19, tested=True)

    table = Table.started(own_room.server, "darkest-dungeon", ("Ann",))
    table.host.do("enter")
    table = table.rearranged(near_the_end)
    if outcome == "won":
        table.host.do("flip")
    night = Screens(own_room, table, table.players)
    pages, result = [night.host, night.tv, *night.phones], re.compile("campaign|Victory|Defeat|^Recap$")
    for page in pages:
        page.clock.install()
        page.clock.pause_at(time.time() + 5)
    if outcome == "won":
        boss = next(foe for foe in night.view["foes"] if foe["card"]["kind"] == "bosses")
        while night.view["scene"] == "fight":
            table.host.do("adjust", f"{boss['id']}-hp", by=-99)
    else:
        table.host.do("flip")
    for page in pages:
        expect(page.locator(f"#room.{outcome}")).to_be_attached()
        expect(page.locator(".animation")).to_be_visible()
        told = page.locator("main, .animation, .prompt, #log").get_by_text(result).filter(visible=True)
        expect(told).to_have_count(0)
        page.keyboard.press("Shift")
        expect(page.locator("#prompt")).to_have_text(f"The campaign is {outcome}")
        expect(page.locator("#prompt")).to_be_visible()


def test_a_photo_is_shown_whole_at_the_table(own_room):
    Image.new("RGB", (300, 420), "tan").save(png := io.BytesIO(), "PNG")
    path = "/box/darkest-dungeon/characters/photo?id=bellringer"
    Host(own_room.server).post(path, files={"file": png.getvalue()})
    phone = own_room.phone_of(Table.started(own_room.server, "darkest-dungeon").players[0])
    expect(phone.locator(".member .photo")).to_have_css("object-fit", "contain")


def test_photos_from_the_shop_to_a_fight_in_which_the_tv_shows_a_card_beside_the_animation(own_room):
    own_room.painted = False
    abilities = [f"abilities.fowler-{slot}" for slot in range(1, 8)]
    photos = with_photos(own_room.server, GAME.id, [*abilities, "monsters.ore-beetle", "monsters.seep"])
    table = Table.create(own_room.server, GAME.id, cards="table")
    ann = table.join("Ann")
    table.host.do("start")
    night = Screens(own_room, table, [ann])
    (phone,), tv = night.phones, night.tv
    assert (
        phone.evaluate("performance.getEntriesByType('resource').filter(r => /photos.*jpg/.test(r.name))")
        == []
    )

    button(phone, "Add a card of your own…").click()
    button(phone, "New item").click()
    phone.locator("#form-sheet").get_by_label("Name", exact=True).fill("Tonic")
    take_photo(phone, card_picture("Tonic"))
    night.tap(phone.get_by_role("button", name="Done"))
    expect(tv.locator(".ware .photo")).to_have_js_property("naturalWidth", 630)
    phone.get_by_text("Shop", exact=True).click()
    button(phone, "Look at Tonic").click()
    expect(phone.locator("#large-card .card-numbers")).to_have_text("Level 11 coin")
    button(phone.locator("#large-card"), "Close").click()

    ann.do("enter")
    deck = ["monsters", *["empty"] * 8, "bosses"]
    own_room.close()
    night = Screens(own_room, table := table.rearranged(lambda state: state.update(deck=deck)), table.players)
    (phone,), tv = night.phones, night.tv
    night.tap(button(phone, "Flip"))
    night.settled(".room.monsters")
    button(phone, "By its photo…").click()
    own_room.server.restart()
    button(phone, "Ore Beetle").dblclick()
    expect(tv.locator("#played")).to_contain_text("Ore Beetle")
    expect(phone.locator("dialog[open]")).to_have_count(0)

    while (view := night.view)["fight"]["acting"] != 3:
        table.players[0].do("pass")
    night.settled("#u3.acting")
    tv.clock.install()
    tv.clock.pause_at(time.time() + 5)
    aim = next(aim for aim in view["fight"]["aims"] if aim["high"])
    table.players[0].do("use_ability", aim["slot"], target=aim["value"])
    photo = tv.locator("#played .photo")
    expect(photo).to_have_attribute("src", f"/photos/{photos[abilities[aim['slot'] - 1]]}.jpg")
    animation = tv.locator(".animation").bounding_box()
    assert animation["x"] + animation["width"] <= photo.bounding_box()["x"]
    expect(tv.locator(".effect")).to_have_count(0)


def test_the_big_moments_fill_the_tv_in_their_turn_and_a_tap_lands_meanwhile(own_room):
    own_room.show, own_room.painted = True, False
    table = Table.started(own_room.server, GAME.id, ("Ann",))
    table.host.do("enter")
    deck = ["traps.cold-draught", "bosses.the-salt-widow", *["empty"] * 8]
    table = table.rearranged(lambda state: state.update(deck=deck, torch=4, level=1, hoard=3, real_dice=True))
    (ann,) = table.players
    phone, tv = own_room.phone_of(ann), own_room.device(TV, f"/t/{table.code}/tv")
    on_transport(tv, "socket")
    tv.evaluate("window.isShowHeld = true")

    def shown(name, words, portrait=None):
        """A key then moves the TV on."""
        moment = tv.locator(f'.big-moment[data-name="{name}"]')
        expect(moment).to_contain_text(words)
        assert tv.evaluate(CLIPPED) == []
        if portrait:
            expect(moment.locator(".bust:visible use")).to_have_attribute("href", re.compile(f"#{portrait}$"))
        tv.keyboard.press("Shift")

    ann.do("flip")
    expect(tv.locator('.big-moment[data-name="trap"]')).to_be_visible()
    phone.keyboard.press("Shift")
    button(phone, "Flip").click()
    expect(tv.locator("#live .unit.bosses")).to_be_attached()
    shown("trap", "Cold Draught")
    shown("torch", "Embers")
    shown("darkness", "The Torch goes out")
    shown("boss", "The Salt Widow", "witch")

    for roll, name, words in (("7", "deaths-door", "lives on 1 HP"), ("2", "death", "Ferryman is dead")):
        ann.do("adjust", "2-hp", by=-99)
        ann.do("enter_roll", die1=roll)
        shown(name, words, "hook")

    table.host.do("end_fight")
    shown("boss-slain", "3 coins to share", "witch")
