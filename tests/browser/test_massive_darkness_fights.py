"""Massive Darkness 2's attacks and Enemy Phase, played by tapping."""

from playwright.sync_api import expect

from tests.browser.test_massive_darkness_two_heroes import choose, two_heroes
from tests.games.massive_darkness.in_a_browser import QuestNight
from tests.support.browser import button


def body(page, name):
    return page.locator(".enemy .body", has_text=name)


def in_panel(page, name):
    return page.locator("#attack").get_by_role("button", name=name, exact=True)


def weapon(page):
    return page.locator("#wound-pad .weapon .primary:visible").first


def pick(scope, group, count):
    scope.get_by_role("radiogroup", name=group).get_by_text(str(count), exact=True).click()


def answer_dice(night, page, question, **dice):
    expect(page.locator("#attack .question")).to_contain_text(question)
    for colour, count in dice.items():
        pick(page.locator("#attack"), colour, count)
    night.tap(in_panel(page, "Save"))


def enter_real_dice(night, page, **rolled):
    in_panel(page, "Real dice").click()
    for symbol, count in rolled.items():
        pick(page.locator("#real-dice-sheet"), symbol, count)
    night.tap(button(page, "Enter the roll"))


def roll_and_apply(night, page):
    taps = night.taps(in_panel(page, "Roll"))
    expect(night.tv.locator("#attack .result")).to_be_visible()
    taps += night.taps(in_panel(page, "Apply"))
    expect(page.locator("#attack")).to_have_count(0)
    return taps


def sturdy(night):
    for hero in night.view["heroes"]:
        night.table.host.do(
            "edit_hero", hero["id"], name=hero["name"], hero_class="none", max_health=90, max_mana=4
        )


def numbers(night):
    view = night.view
    return [(hero["health"], hero["mana"], hero["xp"]) for hero in view["heroes"]], view["enemies"]


def test_three_phones_and_the_tv_fight_two_rounds_and_then_a_boss(own_room):
    night = QuestNight(own_room, seed=4, draconic=False, quest="dark-ride").start()
    (ann, bo, cy), host, tv, api = night.phones, night.host, night.tv, night.table.host
    sturdy(night)
    night.next(host, "Begin round 1")
    assert night.taps(button(ann, "Spawn"), ann.get_by_role("button", name="Undead")) == 2
    api.do("edit_enemy", name="Undead", health=30, minions=3, wounds=0)

    for round in (1, 2):
        for phone in night.phones:
            taps = night.taps(body(phone, "Undead"), weapon(phone))
            if round == 1:
                answer_dice(night, phone, "Attack dice", Yellow=1, Orange=1)
            expect(phone.locator("#attack .chances")).to_contain_text("to wound")
            assert taps + roll_and_apply(night, phone) == 4
        night.next(bo, "Enemy Phase")
        expect(tv.locator(".activation")).to_contain_text("2 actions")
        taps = night.taps(
            button(ann, "Attack: Undead"), ann.locator("#target-pad").get_by_role("button", name="Cy")
        )
        if round == 1:
            answer_dice(night, cy, "Item dice of Undead", Yellow=1)
            answer_dice(night, cy, "Defence dice of Cy", Blue=1)
            own_room.server.restart()
        expect(ann.locator("#attack")).to_have_count(0)
        assert taps + roll_and_apply(night, cy) == 4
        night.tap(button(bo, "Move: Undead"))
        expect(tv.locator(".enemy.done")).to_be_visible()
        for label in ("Level Up", "Darkness", "Begin round"):
            night.next(host, label)
    assert night.view["enemies"][0]["left"] < 120

    api.do("adjust_souls", "saved", by=6)
    for command in ("start_boss_fight", "use_stand_in", "use_stand_in", "next"):
        api.do(command)
    night.taps(body(ann, "Charon"), weapon(ann))
    answer_dice(night, ann, "Defence dice of Charon", Blue=2, Black=1)
    roll_and_apply(night, ann)
    night.next(host, "Enemy Phase")
    night.taps(button(host, "Attack: Charon"), host.locator("#target-pad").get_by_role("button", name="Bo"))
    night.tap(in_panel(bo, "Death Ride"))
    enter_real_dice(night, bo, Swords=2)
    night.tap(in_panel(bo, "Apply"))
    expect(tv.locator("#quest-panel")).to_contain_text("Bo rides")
    while not night.view["outcome"]:
        night.taps(body(cy, "Charon"), weapon(cy))
        in_panel(cy, "Real dice").click()
        button(cy, "Higher numbers…").click()
        cy.locator("#form-sheet").get_by_label("Swords").fill("30")
        night.tap(cy.get_by_role("button", name="Done: Enter the roll"))
        night.tap(in_panel(cy, "Apply"))
    expect(tv.locator("#ending")).to_contain_text("Charon is dead")


def test_one_undo_takes_back_all_that_an_entered_attack_did_and_a_double_tap_applies_it_once(room):
    night = QuestNight(room, ["Ann", "Bo"], draconic=False).start()
    ann, api = night.phones[0], night.table.host
    api.do("next")
    api.do("spawn_known", "mob", card="demons-1")
    second_tab = ann.context.new_page()
    second_tab.goto(ann.url)
    before = numbers(night)
    night.taps(body(ann, "Demons"), weapon(ann))
    enter_real_dice(night, ann, Swords=5, Shields=1, Claws=1, Scratches=1)
    expect(second_tab.locator("#attack .result")).to_contain_text("Demons: 4 Wounds, 1 minion falls")
    in_panel(ann, "Apply").dblclick()
    expect(second_tab.locator("#attack")).to_have_count(0)
    assert (numbers(night)[0][0], night.view["clock"]["phase"]) == ((7, 3, 1), "Hero Phase")
    night.tap(ann.locator("#undo button"))
    assert numbers(night) == before
    night.tap(in_panel(ann, "Cancel the attack"))
    assert night.view["attacks"] == []


def test_the_second_hero_of_a_phone_attacks_from_shadow_and_changes_the_roll(room):
    night, phone, _host = two_heroes(room)
    api, second = night.table.host, night.view["heroes"][1]
    api.do("next")
    api.do("spawn_known", "monster", card="ghoul-1")
    api.do("set_attack", second["id"], name="Bow", yellow=2, orange=0)
    choose(phone, second["name"])
    night.taps(body(phone, "Ghoul"), button(phone, "From Shadow: Bow"))
    api.do("attack", 1, target="3")
    night.tap(in_panel(phone, "Also: Ann against The Ghoul"))
    expect(phone.locator("#attack .question")).to_have_text("Attack dice of Ann")
    night.tap(in_panel(phone, "Cancel the attack"))
    in_panel(phone, "Change").click()
    changes = phone.locator("#change-sheet")
    night.tap(button(changes, "Orange +1"))
    night.tap(button(changes, "Roll"))
    in_panel(phone, "Change").click()
    expect(changes.locator(".rerolls button")).to_have_count(7)
    night.tap(changes.locator(".rerolls button").first)
    for _ in range(5):
        night.tap(button(changes, "Swords +1"))
    (attack,) = night.view["attacks"]
    assert (attack["hero"], attack["totals"][0]["bonus"]) == (second["id"], 5)
    night.tap(button(changes, "Apply"))
    expect(phone.locator("dialog[open]")).to_have_count(0)
    assert night.view["attacks"] == []


def test_exploring_fire_and_the_track_are_a_tap_away(room):
    night = QuestNight(room, ["Ann"], pips=True).start()
    ann, api = night.phones[0], night.table.host
    api.do("next")
    api.do("spawn_cultists")
    assert night.taps(button(ann, "Explore"), ann.get_by_role("button", name="Greater Chest")) == 2
    expect(ann.locator("#reminders")).to_contain_text("take 2 cards")
    spikes = ann.get_by_role("button", name="Spike Trap")
    night.taps(button(ann, "Explore"), spikes, button(ann.locator("#hazard-pad"), "2"))
    night.tap(button(ann, "Ann has 3 actions left"))
    assert (night.view["heroes"][0]["health"], night.view["heroes"][0]["actions"]) == (6, 2)
    night.taps(body(ann, "Cultists"), button(ann, "+1 Fire"))
    night.next(ann, "Enemy Phase")
    night.taps(button(ann, "Fire: Cultists"), button(ann.locator("#hazard-pad"), "1"))
    assert (night.view["enemies"][0]["wounds"], night.view["enemies"][0]["fire"]) == (1, 0)
    ann.get_by_role("button", name="Next space").click()
    expect(ann.locator("#track-sheet")).to_contain_text("The next Manipulation of Ann: 2 dice")


def test_mind_control_is_an_attack_from_the_manipulation(own_room):
    night = QuestNight(own_room, ["Ann", "Bo"]).start()
    ann, api = night.phones[0], night.table.host
    night.hurry(lambda view: view["clock"]["round"] == 3)
    card = night.view["heroes"][0]["skills"][0]["id"]
    api.do(
        "correct_entry",
        f"skills.{card}",
        name="Whispers",
        ability="",
        drawback="mind-control",
        amount=1,
        other="",
    )
    night.hurry(lambda view: view["scene"] == "manipulation")
    expect(ann.locator("#manipulation .claw-odds")).to_contain_text("Mind Control")
    night.tap(ann.locator(".claws button").nth(1))
    night.tap(button(ann, "Attack Bo"))
    enter_real_dice(night, ann, Swords=2)
    night.tap(in_panel(ann, "Apply"))
    assert night.view["heroes"][1]["health"] == 6
