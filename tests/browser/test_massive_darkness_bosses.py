"""Darkbringer's quests, played by tapping. Steps that only repeat a tap go through the API."""

from playwright.sync_api import expect

from tests.games.massive_darkness.in_a_browser import QuestNight
from tests.support.browser import button, confirm


def begun(room, quest):
    night = QuestNight(room, ("Ann", "Bo"), quest=quest, draconic=False).start()
    night.next(night.host, "Begin round 1")
    return night, night.phones[0], night.table.host


def strike(night, page, name, key):
    row = page.locator(".enemy .body", has_text=name).first
    return night.taps(row, page.locator(".attacker").first.get_by_text(key, exact=True))


def finish_the_boss(night, name):
    page = night.phones[0]
    page.locator(".enemy .body", has_text=name).click()
    page.locator(".attacker").first.get_by_text("Kill").click()
    confirm(page)
    for page in (*night.phones, night.host, night.tv):
        expect(page.get_by_role("heading", name="Victory")).to_be_visible()


def take_back_the_end(night):
    night.tap(night.phones[0].get_by_role("button", name="Undo"))
    expect(night.phones[0].locator("#latest")).to_contain_text("takes back")


def test_the_scorpion_king_is_won(room):
    night, ann, api = begun(room, "scorpion-king")
    assert night.taps(button(ann, "Poison Chamber")) == 1
    button(ann, "Spawn").click()
    ann.get_by_text("Darkbringer's enemies").click()
    night.tap(ann.get_by_role("group", name="Nagas").get_by_text("4", exact=True))
    expect(night.tv.locator(".enemy")).to_contain_text("Poisonous")
    assert strike(night, night.host, "Nagas", "Kill") == 2
    for _ in range(3):
        api.do("open_poison_chamber")
        api.do("spawn_mob", name="", health=1)
        api.do("kill", hero="nobody")
    for label in ("Locked Door", "Enter the Desert Lair", "Use the stand-in", "Begin the fight"):
        night.tap(button(ann, label))
    assert night.taps(button(ann, "Trap")) == night.taps(button(night.phones[1], "Oasis")) == 1
    assert strike(night, ann, "Scorpion King", "7") == 2
    assert ([hero["extras"][0][1] for hero in night.view["heroes"]], night.view["enemies"][0]["left"]) == (
        [2, 0],
        33,
    )

    api.do("spawn_known", "monster", card="amon-7")
    night.next(ann, "Enemy Phase")
    for label in ("Activate Amon", "Yes", "Bo", "1"):
        night.tap(button(night.host, label))
    expect(night.tv.locator("#instruction")).to_contain_text("Bo discards 1 of 3 tokens")
    finish_the_boss(night, "Scorpion King")


def test_hades_is_lost_to_final_judgement_and_then_won(own_room):
    night, ann, api = begun(own_room, "hades")
    assert night.taps(button(ann, "Zone 1")) == 1
    for about in ("1-2", "1-3", "1-4", "2-1", "2-2", "2-3", "2-4"):
        api.do("collect_judgement", about)
    expect(night.tv.locator(".cell.on")).to_have_count(8)
    for label in ("Locked Door", "Enter the Chamber"):
        night.tap(button(ann, label))
    button(ann, "Enter the real ones").click()
    ann.get_by_role("spinbutton", name="Health per hero").fill("20")
    ann.get_by_role("textbox", name="Boss track").fill("j, -")
    night.tap(ann.get_by_role("button", name="Done"))
    for phone in night.phones:
        night.tap(button(phone, "1 claw"))
    for label in ("Begin the fight", "Bo"):
        night.tap(button(ann, label))
    expect(night.tv.locator("#quest-panel")).to_contain_text("Final Judgement: 1 Soul left")
    for _ in range(3):
        api.do("next")
    button(ann, "Begin round 3").click()
    expect(ann.locator("#confirm")).to_contain_text("loses the quest")
    confirm(ann)
    expect(night.tv.get_by_role("heading", name="Defeat")).to_be_visible()
    take_back_the_end(night)
    assert strike(night, ann, "Lingering Soul", "5") == 2
    night.next(ann, "Begin round 3")
    finish_the_boss(night, "Hades")


def test_dark_ride_is_lost_at_river_end_and_then_won(room):
    night, ann, api = begun(room, "dark-ride")
    for _ in range(6):
        api.do("spawn_mob", name="", health=1)
        api.do("kill", hero="nobody")
    for label in ("Ring the Bell (1 action)", "Use the stand-in", "Use the stand-in", "Begin the fight"):
        night.tap(button(ann, label))
    assert night.taps(ann.get_by_role("button", name="+1 Shield")) == 1
    assert night.taps(ann.get_by_role("button", name="Strip a Soul")) == 1
    assert strike(night, ann, "Charon", "5") == 2
    assert (
        night.taps(
            button(night.host, "More…"),
            night.host.get_by_role("group", name="attack on Bo").get_by_text("2", exact=True),
        )
        == 2
    )
    assert night.taps(ann.locator("#quest-panel").get_by_text("Row 1")) == 1
    night.tap(button(ann, "Release"))
    assert (night.view["heroes"][1]["health"], night.view["enemies"][0]["left"]) == (5, 32)
    for _ in range(2):
        assert night.taps(button(ann, "More…"), button(ann, "Row 6")) == 2
    expect(night.tv.locator("#quest-panel")).to_contain_text("3 Zones left: a Row of 4 loses")
    button(ann, "More…").click()
    button(ann, "Row 4").click()
    confirm(ann)
    expect(night.tv.get_by_role("heading", name="Defeat")).to_be_visible()
    take_back_the_end(night)
    finish_the_boss(night, "Charon")
