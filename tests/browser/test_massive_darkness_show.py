"""Massive Darkness 2's big moments fill the TV, and a phone plays on meanwhile."""

from playwright.sync_api import expect

from tests.games.massive_darkness.in_a_browser import QuestNight
from tests.support.browser import button
from tests.support.show import big_moment, go_on


def test_each_big_moment_appears_and_a_tap_lands_meanwhile(own_room):
    own_room.show, own_room.painted = True, False
    night = QuestNight(own_room, ["Ann"], seed=2, quest="e").start()
    (ann,), tv, api = night.phones, night.tv, night.table.host

    def see(name):
        moment = big_moment(tv, name)
        expect(moment.locator(".picture").first).to_be_visible()
        marks = night.view["heroes"][0]["marks"]
        night.tap(ann.locator("#mine .gauge.marks .more"))
        assert night.view["heroes"][0]["marks"] == marks + 1
        expect(moment).to_be_visible()
        expect(tv.locator("#track")).to_be_attached()
        tv.evaluate("window.isShowHeld = false")

    night.hurry(lambda view: view["scene"] == "darkness")
    see("marker")
    night.hurry(lambda view: view["scene"] == "manipulation")
    see("manipulation")
    night.tap(button(ann, "1 claw"))
    see("claws")
    api.do("adjust", "1-marks", by=-9)
    night.hurry(lambda view: view["scene"] == "lair")
    see("nightmare")
    api.do("place_dragon", edge="north")
    night.hurry(lambda _: "enter_claws" in api.commands)
    go_on(tv)
    api.do("enter_claws", claws=1)
    see("fire-breath")
    if "destroy_stone" in api.commands:
        api.do("destroy_stone", stone=api.choices("destroy_stone")[-1])
    see("crumbling")
    while night.view["scene"] == "lair":
        if "destroy_stone" in api.commands:
            api.do("destroy_stone", stone=api.choices("destroy_stone")[-1])
        else:
            api.do("roll" if "roll" in api.commands else "skip")
    api.do("adjust", "1-marks", by=-9)
    night.hurry(lambda view: view["clock"]["round"] == 6)
    api.do("start_boss_fight")
    api.do("use_stand_in")
    see("dragon-boss")
    api.do("kill", hero="1")
    expect(big_moment(tv, "boss-death")).to_contain_text("The Demon Dragon is dead")
    tv.keyboard.press("Shift")
    expect(big_moment(tv, "victory")).to_contain_text("The quest is won")
