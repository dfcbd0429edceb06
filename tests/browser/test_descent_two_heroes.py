"""One phone runs two heroes. It has one row of tabs, and the hero on show is the one who acts."""

import json

from playwright.sync_api import expect

from tests.games.descent.maps import quest
from tests.support.browser import Screens, button, confirm
from tests.support.descent_night import arranged

HEROES = ["grey-ker", "silhouette"]


def night_of_two(room, file=None):
    table = arranged(room.server, ("Ann", "Bo"), heroes=HEROES, rules="rulebook")
    if file:
        table.players[0].do("load_preparation", prepared=json.dumps(file))
    return Screens(room, table, table.players[1:], tv=False)


def choose(phone, hero):
    phone.locator(f'[data-shows-hero="{hero}"]').click()


def shown(page, name):
    return page.get_by_role("button", name=name)


def expect_on_show(phone, name):
    expect(phone.locator(".hero-tabs:visible")).to_have_count(1)
    expect(phone.locator("#mine article:visible")).to_have_attribute("aria-label", name)


def test_the_hero_on_show_shops_takes_the_turn_and_sells(room):
    night = night_of_two(room)
    (lord, bo), (phone,) = night.table.players, night.phones
    choose(phone, "h2")
    expect_on_show(phone, "Silhouette")
    night.tap(shown(phone, "Buy Dagger"))
    expect(shown(phone, "Sell Dagger for 25")).to_be_visible()
    assert [hero["coins"] for hero in night.view["heroes"]] == [300, 275]
    lord.do("add_monsters", breed="beastman", normals=1, masters=0)
    for player in (lord, bo):
        player.do("ready")

    night.tap(shown(phone, "Run move"))
    assert night.view["turn"]["figure"] == "h2"
    choose(phone, "h1")
    expect(button(phone, "End turn")).to_have_count(0)
    phone.locator("button.figure").click()
    expect(phone.locator("#monster-pad").get_by_role("group", name="Damage")).to_have_count(0)
    phone.keyboard.press("Escape")
    choose(phone, "h2")
    bo.do("travel")
    bo.do("go_shopping")
    shown(phone, "Sell Dagger for 0").click()
    expect(phone.locator("#confirm")).to_contain_text("pays nothing")
    confirm(phone)
    expect(phone.locator(".owned")).to_have_count(0)
    night.tap(button(phone, "End turn"))
    expect_on_show(phone, "Grey Ker")
    night.tap(shown(phone, "Battle"))
    assert night.view["turn"]["figure"] == "h1"


def test_on_the_map_the_hero_on_show_moves_and_each_guard_is_asked_in_turn(room):
    night = night_of_two(room, quest(".....", ".G..B", ".....", B="beastman"))
    (lord, bo), (phone,) = night.table.players, night.phones

    def places():
        return {piece["id"]: piece["at"][:2] for piece in night.view["map"]["pieces"]}

    def light(value):
        return phone.locator(f'.mode-layer.shown [data-value="{value}"]')

    first = places()["h1"]
    choose(phone, "h2")
    button(phone, "Map").click()
    night.tap(light("2,2"))
    assert (places()["h1"], places()["h2"]) == (first, [2, 2])
    for player in (lord, bo):
        player.do("ready")
    night.tap(shown(phone, "Ready move"))
    choose(phone, "h1")
    expect(phone.locator(".mode-layer.shown")).to_have_count(0)
    choose(phone, "h2")
    night.tap(light("3,2"))
    assert (places()["h1"], places()["h2"]) == (first, [3, 2])
    night.tap(button(phone, "Guard"))
    night.tap(button(phone, "End turn"))
    night.taps(shown(phone, "Ready move"))
    night.tap(light("3,0"))
    night.tap(button(phone, "Guard"))
    night.tap(button(phone, "End turn"))

    lord.do("collect")
    lord.do("activate", target=lord.choices("activate")[0])
    choose(phone, "h2")
    lord.do("move", to="3,1")
    for name in ("Grey Ker", "Silhouette"):
        expect(phone.locator("#prompt")).to_contain_text(f"({name})")
        expect(phone.locator(".vitals:visible")).to_contain_text(name)
        night.tap(button(phone, "Let it go on"))
        assert f"{name} stays on Guard" in bo.log


def test_the_choice_follows_a_hero_who_must_dodge_and_defend(room):
    night = night_of_two(room)
    (lord, bo), (phone,) = night.table.players, night.phones
    bo.do("buy", "h2-iron-shield")
    expect_on_show(phone, "Grey Ker")
    lord.do("damage", target="h2", damage=4)
    expect_on_show(phone, "Silhouette")
    night.tap(button(phone, "Take 3 wounds"))
    assert [hero["wounds"] for hero in night.view["heroes"]] == [12, 9]


def test_a_treasure_and_a_guard_show_whichever_hero_is_on_show(room):
    night = night_of_two(room)
    (lord, bo), (phone,) = night.table.players, night.phones
    lord.do("add_monsters", breed="beastman", normals=1, masters=0)
    for player in (lord, bo):
        player.do("ready")
    bo.do("declare", "h1", action="ready")
    bo.do("place_order", order="guard")
    bo.do("end_turn")
    bo.do("declare", "h2", action="run")
    bo.do("open_chest")
    lord.do("fill_chest", grade="copper", coins=0, treasures=1, conquest=0, curses=0)
    bo.do("take_loot")
    expect_on_show(phone, "Silhouette")
    expect(shown(phone, "draw a copper treasure")).to_contain_text(["Grey Ker", "Silhouette"])

    bo.do("end_turn")
    lord.do("collect")
    lord.do("activate", target=lord.choices("activate")[0])
    expect_on_show(phone, "Grey Ker")
    choose(phone, "h2")
    expect(phone.get_by_text("Grey Ker is on Guard: tap a monster")).to_be_visible()
    phone.locator("button.figure").click()
    damage = phone.locator("#monster-pad").get_by_role("group", name="Damage")
    expect(damage).to_contain_text("Grey Ker")
    night.tap(damage.get_by_role("button", name="Miss"))
    assert not night.view["heroes"][0]["order"]


def test_a_number_shown_by_its_icon_alone_keeps_its_word_for_a_screen_reader(room):
    night = night_of_two(room)
    for page in (night.host, *night.phones):
        hero = page.get_by_role("article", name="Grey Ker")
        expect(hero.locator("button.coins")).to_have_accessible_name("300 Coins")
        expect(hero.locator("button.value").first).to_have_accessible_name("12/12 Wounds")
