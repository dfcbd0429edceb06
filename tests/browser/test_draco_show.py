"""Draco Magi's big moments on the TV."""

from playwright.sync_api import expect

from tests.games.draco_magi.battles import dealt
from tests.support.api import Table
from tests.support.browser import TV, button, pick
from tests.support.legibility import CLIPPED, TWELVE_LETTERS
from tests.support.show import big_moment, go_on


def shows(tv, name, words):
    expect(big_moment(tv, name)).to_contain_text(words)
    assert tv.evaluate(CLIPPED) == []


def test_picks_and_the_decks_fill_the_tv_and_so_do_a_hit_a_gem_and_the_victory_while_taps_land(room):
    room.show, room.painted = True, False
    table = Table.started(room.server, names=TWELVE_LETTERS[:2])
    table.pick_out(18)
    tv, phone = room.device(TV, f"/t/{table.code}/tv"), room.phone_of(table.gold)
    table.green.do("pick", dragon="white")
    shows(tv, "green-pick", "10/10")
    pick(phone, "undead")
    expect(phone.get_by_label("Pull list")).to_be_visible()
    shows(tv, "gold-pick", "Undead")
    shows(tv, "decks", "Two decks of 34 dragons")
    expect(button(phone, "Note on Undead")).to_be_visible()

    table = dealt(room.server, ["sun"], ["black"], names=TWELVE_LETTERS[:2])
    table.green.do("place", "1-green", dragon="sun")
    table.gold.do("place", "1-gold", dragon="black")
    tv, phone = room.device(TV, f"/t/{table.code}/tv"), room.phone_of(table.green)
    button(phone, "Hit").click()
    shows(tv, "green-falls", "Green's Sun falls")
    phone.locator('#hand input[value="black"]').first.click()
    button(phone, "Place at battlefield 2").click()
    expect(tv.locator("#wing-2-green")).to_contain_text("Black")
    go_on(tv)
    table.gold.do("change_gems", "gold-1", gem="purple")
    shows(tv, "gold-gem", "Purple")
    table.green.do("declare_winner", winner="gold")
    shows(tv, "gold-victory", "wins match 1")
    button(phone, "Rematch, same decks").click()
    expect(button(phone, "No gem")).to_be_visible()
