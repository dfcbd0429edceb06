"""The tour's walk through Massive Darkness 2."""

from playwright.sync_api import expect

from tests.games.massive_darkness.in_a_browser import QuestNight
from tests.support.box_setup import card_picture, take_photo, with_photos
from tests.support.browser import LAPTOP, PHONE, button, confirm, opened
from tests.support.legibility import TWELVE_LETTERS


def everyone(night, name, waits_for):
    for page in (night.phones[0], night.host, night.tv):
        expect(page.locator(waits_for).first).to_be_attached()
    expect(night.tv.locator(".effect")).to_have_count(0)
    yield f"md-{name}-phone", night.phones[0]
    yield f"md-{name}-laptop", night.host
    yield f"md-{name}-tv", night.tv


def full_quest(room, names=("Ann", "Bo")):
    night = QuestNight(room, names, seed=3)
    ann, host, api = night.phones[0], night.host, night.table.host
    for name in TWELVE_LETTERS[2:]:
        api.do("add_seat", name=name)
    yield "md-lobby-laptop", host
    yield "md-lobby-tv", night.tv
    night.start()
    yield from everyone(night, "setup", "#setup")
    for hero, kind in enumerate(["wizard", "rogue", "paladin", "ranger", "shaman"], 1):
        name = night.view["heroes"][hero - 1]["name"]
        api.do("edit_hero", hero, name=name, hero_class=kind, max_health=7 + hero, max_mana=4)
    api.do(
        "describe_quest",
        name="The Ashen Gate",
        objectives="Find both keys\nOpen the gate\nLeave by the stairs",
    )
    api.do("spawn_cultists")
    night.hurry(lambda view: view["scene"] == "darkness")
    yield from opened(host, host.locator(".space button").nth(1), "md-space-laptop")
    yield "md-darkness-laptop", host
    api.do("next")
    ann.locator("label.skill").first.click()
    yield from everyone(night, "skills", "#picking")
    night.hurry(lambda view: view["clock"]["round"] == 3)
    api.do("spawn_mob", name="Gargoyles", health=3)
    api.do("spawn_roaming", name=max("Cave Troll", names[0], key=len), health=7)
    api.do("wound", 7, wounds=5, hero="1")
    api.do("adjust", "2-health", by=-3)
    api.do("adjust", "1-fire", by=1)
    api.do("roll_dice", yellow=2, orange=1, purple=1, blue=2, black=1)
    yield from everyone(night, "dungeon", ".enemy.roaming")
    for page, size in ((ann, "phone"), (host, "laptop")):
        yield from opened(page, page.locator(".enemy .body").first, f"md-wound-{size}")
        yield from opened(page, button(page, "Dice"), f"md-dice-{size}")
    yield from opened(ann, ann.locator(".value.health").first, "md-amount-phone")
    yield from opened(ann, ann.locator("button.who"), "md-sheet-phone")
    yield from opened(ann, button(ann, "Spawn"), "md-spawn-phone")
    yield from opened(host, button(host, "My box"), "md-box-laptop")
    ann.get_by_role("button", name="Next space").click()
    yield "md-track-phone", ann
    ann.keyboard.press("Escape")
    ann.locator("#others").scroll_into_view_if_needed()
    yield "md-scrolled-phone", ann
    for _ in range(9):
        api.do("spawn_mob", name="", health=4)
    expect(night.tv.locator(".enemy")).to_have_count(12)
    yield "md-crowd-tv", night.tv

    night.hurry(lambda view: view["scene"] == "lair")
    yield from everyone(night, "lair-setup", "#lair-setup")
    night.tap(button(ann, "North"))
    ann.locator(".zone.west input").first.click()
    night.tap(button(ann, "Pick up"))
    ann.locator(".zone.north input").first.click()
    yield from everyone(night, "lair", ".carried")
    night.tap(button(ann, "Move"))
    night.hurry(lambda _: "enter_claws" in api.commands)
    expect(ann.locator(".claws")).to_be_visible()
    yield "md-dragon-phone", ann
    night.tap(ann.get_by_role("button", name="Fire Breath"))
    yield "md-breath-phone", ann
    while night.view["scene"] == "lair":
        if "destroy_stone" in api.commands:
            api.do("destroy_stone", stone=api.choices("destroy_stone")[-1])
        else:
            api.do("roll" if "roll" in api.commands else "skip")
    night.hurry(lambda view: view["scene"] == "loot")
    yield from everyone(night, "loot", "#lair-heroes")
    api.do("adjust", "1-health", by=9)
    api.do("next")
    yield from everyone(night, "manipulation", "#manipulation")
    night.tap(ann.locator(".claws button").nth(2))
    expect(ann.locator(".drawback-row").first).to_be_visible()
    yield "md-drawbacks-phone", ann
    api.do("declare_result", result="won")
    yield from everyone(night, "won", "#ending")


def fights(room, names=("Ann", "Bo")):
    night = QuestNight(room, names, seed=3, draconic=False, pips=True)
    ann, host, api = night.phones[0], night.host, night.table.host
    for name in ("Cy", "Dee"):
        api.do("add_seat", name=name)
    night.start()
    api.do("next")
    yield from opened(ann, button(ann, "Spawn"), "md-decks-phone")
    yield from opened(host, button(host, "Spawn"), "md-decks-laptop")
    for about, card in (("mob", "skeletons-1"), ("monster", "ytheria-1"), ("mob", "fire-entities-1")):
        api.do("spawn_known", about, card=card)
    api.do("attack", 1, target="5")
    expect(ann.locator("#attack .question")).to_be_visible()
    yield "md-first-attack-phone", ann
    api.do("set_attack", 1, name="Long sword", yellow=1, orange=2)
    api.do("set_attack", "1-1", name=names[1], yellow=2, orange=0)
    api.do("attack", "1-0-shadow", target="5")
    yield from everyone(night, "odds", "#attack .chances")
    yield from opened(ann, button(ann, "Real dice"), "md-real-dice-phone")
    api.do("roll")
    api.do("adjust_roll", symbol="claws", by=2)
    yield from everyone(night, "rolled", "#attack .result")
    for page, size in ((ann, "phone"), (host, "laptop")):
        yield from opened(page, button(page, "Change"), f"md-change-{size}")
    api.do("finish_attack")
    api.do("adjust", "1-fire", by=1)
    for page, size in ((ann, "phone"), (host, "laptop")):
        yield from opened(page, page.locator(".enemy .body").first, f"md-weapons-{size}")
        yield from opened(page, button(page, "Explore"), f"md-explore-{size}")
    api.do("adjust_condition", "7-fire", by=2)
    api.do("next")
    yield from everyone(night, "enemy-phase", ".activation")
    yield from opened(ann, button(ann, "Attack: Skeletons"), "md-targets-phone")
    yield from opened(ann, button(ann, "Fire: Fire Entities"), "md-fire-phone")
    api.do("set_defence", 1, blue=2)
    api.do("activate_monster")
    api.do("answer", answer="yes")
    api.do("answer", answer=["1"])
    yield from everyone(night, "defending", "#attack.by-enemy")
    api.do("cancel_attack")
    api.do("kill", 5, hero="1")
    yield from everyone(night, "reminders", "#reminders")
    api.do("sit_out", 1)
    yield from everyone(night, "sitting-out", ".sitting-out")


def real_pieces(room, names=("Ann", "Bo")):
    night = QuestNight(room, names[:1], mode="campaign", skills="table", stones="table", bag="table").start()
    ann, api = night.phones[0], night.table.host
    night.tap(button(ann, "Run another hero"))
    for _ in range(2):
        api.do("declare_result", result="lost")
        api.do("next")
    yield from everyone(night, "campaign", ".record .won")
    night.hurry(lambda view: view["scene"] == "picking")
    expect(button(ann, "I took one")).to_be_visible()
    yield "md-real-skill-phone", ann
    yield "md-real-skill-tv", night.tv
    night.hurry(lambda view: view["scene"] == "lair")
    api.do("place_dragon", edge="east")
    expect(button(ann, "End turn")).to_be_visible()
    ann.locator(".zone.west input").first.click()
    yield "md-two-heroes-phone", ann
    night.tap(button(ann, "Pick up"))
    expect(ann.locator(".stone-faces")).to_be_visible()
    yield "md-real-stone-phone", ann
    night.tap(button(ann, "Sun rune, 2 Treasures"))
    night.tap(button(ann, "Trade"))
    expect(button(ann, "Done trading")).to_be_visible()
    yield "md-trade-phone", ann
    yield "md-trade-tv", night.tv
    night.host.set_viewport_size(PHONE["viewport"])
    yield "md-lair-narrow", night.host

    night = QuestNight(room, names[:1], draconic=False).start()
    night.table.host.do("next")
    yield from everyone(night, "plain", "#track")
    night.host.set_viewport_size(PHONE["viewport"])
    yield "md-plain-narrow", night.host
    night.phones[0].locator(".objectives button").click()
    confirm(night.phones[0])
    yield "md-notes-laptop", room.device(LAPTOP, "/games/massive-darkness/reference")
    yield from own_cards(room, names)


def own_cards(room, names):
    with_photos(room.server, "massive-darkness", ["cultists.1"])
    night = QuestNight(room, names[:1], skills="table").start()
    ann, api = night.phones[0], night.table.host
    api.do("spawn_cultists")
    night.hurry(lambda view: view["scene"] == "picking")
    button(ann, "A new card…").click()
    take_photo(ann, card_picture("Skill"))
    yield "md-new-skill-phone", ann
    night.tap(ann.get_by_role("button", name="Take it, and keep it in My box"))
    api.do("return_skill", skill=api.choices("return_skill")[0])
    api.do("grant_skill")
    ann.locator(".known img").last.click()
    yield "md-known-skill-phone", ann
    night.tap(ann.get_by_role("button", name="Take Draconic skill"))
    night.hurry(lambda view: view["scene"] == "manipulation")
    night.tap(button(ann, "1 claw"))
    expect(night.tv.locator(".effect")).to_have_count(0)
    expect(ann.locator(".due img")).to_be_visible()
    yield "md-photo-drawback-phone", ann
    yield "md-photo-drawback-tv", night.tv


def bosses(room, names=("Ann", "Bo")):
    def begun(quest):
        night = QuestNight(room, names[:1], quest=quest)
        for name in TWELVE_LETTERS[1:]:
            night.table.host.do("add_seat", name=name)
        return night.start(), night.table.host

    night, api = begun("hades")
    yield "md-pull-list-tv", night.tv
    api.do("next")
    zones = [f"{hero}-{zone}" for zone in range(1, 5) for hero in range(1, 7)]
    for about in zones[:14]:
        api.do("collect_judgement", about)
    api.do("spawn_known", "monster", card="gryphon-8")
    api.do("add_construct", card="scout-i")
    api.do("next")
    api.do("activate_monster")
    yield from everyone(night, "judgement", "#companions")
    api.do("answer", answer="no")
    api.do("answer", answer="no")
    for about in zones[14:]:
        api.do("collect_judgement", about)
    api.do("open_locked_door")
    api.do("start_boss_fight")
    expect(button(night.phones[0], "Use the stand-in")).to_be_visible()
    yield "md-boss-numbers-phone", night.phones[0]
    api.do("use_stand_in")
    night.hurry(lambda view: view["clock"]["phase"] == "Darkness Phase")
    api.do("move_marker", space="3")
    api.do("next")
    if "seize" in api.commands:
        api.do("seize", hero=api.choices("seize")[0])
    yield from everyone(night, "final-judgement", ".enemy.soul")

    night, api = begun("dark-ride")
    api.do("next")
    api.do("adjust_souls", "saved", by=6)
    for command in ("start_boss_fight", "use_stand_in", "use_stand_in", "next"):
        api.do(command)
    api.do("death_ride", 2, wounds=1)
    api.do("row", "3-from-0")
    api.do("wound", wounds=30, hero="1")
    yield from everyone(night, "river", ".hero-row.doom")
    yield from opened(night.phones[0], button(night.phones[0], "More…"), "md-charon-phone")
