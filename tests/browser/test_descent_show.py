"""Descent's big moments on the TV, and the letters on its dice."""

from playwright.sync_api import expect

from tests.browser.cards_tour import begin
from tests.support.browser import TV
from tests.support.descent_night import arranged
from tests.support.legibility import CLIPPED
from tests.support.show import big_moment, go_on

LONGEST_STORY = ("Black water laps at the steps. " * 70)[:2000]
PLAIN = {"wounds": 0, "armor": 0, "speed": 0, "power_dice": 0, "abilities": ""}


def test_each_big_moment_fills_the_tv_whole_while_taps_land(room):
    room.painted, room.show = False, True
    hand, heroes = ["paralyzing-gas", "skeleton-patrol"], ["mordrog", "silhouette"]
    table = arranged(room.server, hand=hand, threat=20, heroes=heroes)
    lord, bo, cy = table.players
    phone, tv = room.phone_of(bo), room.device(TV, f"/t/{table.code}/tv")

    def shown(name, words):
        moment = big_moment(tv, name)
        expect(moment).to_contain_text(words)
        tv.evaluate(
            """() => document.getAnimations()
                .filter(each => each.effect.getTiming().iterations === 1).forEach(each => each.finish())"""
        )
        assert tv.evaluate(CLIPPED) == []
        before = int(tv.locator("#party-h1 .wounds b").text_content())
        phone.locator("#mine .wounds .less").click()
        expect(tv.locator("#party-h1 .wounds b")).to_have_text(str(before - 1))
        expect(moment).to_be_visible()
        letters = moment.locator(".die[data-letter]").evaluate_all(
            "dice => dice.map(die => die.dataset.letter)"
        )
        go_on(tv)
        return letters

    bo.do("buy", "h1-axe")
    lord.do("add_area", name="The flooded crypt", story=LONGEST_STORY, note="")
    lord.do("add_named_monster", name="Grim", breed="ogre", master=False, is_foe=False, **PLAIN)
    begin(table)
    shown("opening", "Our quest")
    bo.do("declare", action="advance")
    bo.do("open_door")
    lord.do("play_card", card="paralyzing-gas")
    expect(phone.locator(".effect .card")).to_contain_text("Paralyzing Gas")
    shown("trap", "Paralyzing Gas")
    bo.do("enter_roll", die1="blank")
    lord.do("reveal_area")
    shown("door", "Black water")

    bo.do("attack", target=bo.choices("attack")[0], distance=1)
    bo.do("enter_roll", die1="1/3+S", die2="0/2+S", die3="enhancement", die4="surge", die5="blank")
    assert shown("attack", "Mordrog attacks") == ["R", "G"]
    expect(phone.locator("#attack .die.green")).to_have_attribute("data-letter", "G")
    bo.do("finish_attack")
    shown("fall", "Grim has fallen")

    bo.do("end_turn")
    cy.do("declare", action="battle")
    cy.do("end_turn")
    lord.do("collect")
    lord.do("play_card", card="skeleton-patrol")
    shown("overlord", "Skeleton Patrol")
    lord.do("damage", target="h2", damage=20)
    shown("death", "Silhouette dies")
    for winner, name in (("heroes", "victory"), ("overlord", "defeat")):
        table.host.do("declare_result", winner=winner)
        expect(big_moment(tv, name)).to_contain_text("win")
        table.host.do("undo")
        expect(tv.locator("#ending")).to_have_count(0)
        expect(tv.locator(".big-moment")).to_be_visible()
        go_on(tv)
    expect(tv.locator("#party")).to_be_visible()
