"""Massive Darkness 2, played by tapping."""

from playwright.sync_api import expect

from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from tests.games.massive_darkness.in_a_browser import QuestNight
from tests.support.browser import button, confirm


def seat_of(night, in_lair):
    return next(hero["seat"] for hero in night.view["heroes"] if hero["id"] == in_lair["pawn"]["hero"])


def act_in_the_lair(night, phone, in_lair, lair):
    """One action on the shortest way out."""
    exits = [Zone(stone["rune"]) for stone in in_lair["carries"]]
    if in_lair["place"] in exits:
        return night.taps(button(phone, "Escape"))
    verb, label = ("move", "Move") if exits else ("pick_up", "Pick up")
    seat = night.table.host_as(seat_of(night, in_lair))
    zones = {str(stone["id"]): zone["id"] for zone in lair["zones"] for stone in zone["stones"]}
    targets = {t: Zone(zones.get(t, t)) for t in seat.choices(verb)} if verb in seat.commands else {}
    if not targets:
        return night.taps(button(phone, "End turn"))
    target = min(targets, key=lambda t: sum(targets[t].steps_to(exits[0])) if exits else 0)
    return night.taps(phone.locator(f'.lair input[value="{target}"]'), button(phone, label))


def test_a_quest_from_setup_through_the_nightmare_and_a_restart_to_victory(own_room):
    night = QuestNight(own_room, seed=2).start()
    (ann, bo, cy), host, tv = night.phones, night.host, night.tv
    ann.locator("button.who").click()
    ann.get_by_label("Class").select_option("Wizard")
    ann.get_by_label("Max Health").fill("20")
    night.tap(ann.get_by_role("button", name="Done: Hero sheet"))
    button(bo, "Name and objectives").click()
    bo.get_by_label("Objectives, one to a line").fill("Open the <gate>")
    night.tap(bo.get_by_role("button", name="Done: Name and objectives"))
    night.next(host, "Begin round 1")
    expect(tv.locator("#quest")).to_contain_text("Open the <gate>")
    expect(tv.locator("#party-1")).to_contain_text("Wizard")

    assert night.taps(button(ann, "Spawn"), button(ann, "Spawn the Cultists")) == 2
    assert night.taps(button(ann, "Health −1")) == 1
    assert night.taps(ann.locator(".value.health").first, button(ann, "−9")) == 2
    assert night.taps(button(ann, "+1 Mark")) == night.taps(host.get_by_role("button", name="+1 to all")) == 1
    assert (
        night.taps(
            bo.locator(".enemy .body"), bo.get_by_role("group", name="Bo").get_by_text("3", exact=True)
        )
        == 2
    )
    assert (
        night.taps(host.locator(".enemy .body"), host.get_by_role("group", name="Cy").get_by_text("Kill"))
        == 2
    )
    numbers = [(hero["health"], hero["marks"], hero["xp"]) for hero in night.view["heroes"]]
    assert numbers == [(10, 2, 2), (8, 1, 3), (8, 1, 5)]

    assert night.taps(button(bo, "Next: Enemy Phase")) == 1
    night.next(cy, "Level Up")
    night.tap(button(cy, "Level up Cy"))
    night.next(ann, "Darkness")
    night.next(host, "a skill")
    for phone in (cy, ann, bo):
        phone.locator(f"#picking-row-{night.view['skill_row'][0]['id']} label").click()
        night.tap(phone.get_by_role("button", name="Take"))
    expect(tv.locator("#clock")).to_contain_text("Nightmare in 3 rounds")
    night.hurry(lambda view: view["scene"] == "lair")

    night.tap(button(host, "West"))
    restarted = False
    while (view := night.view)["scene"] == "lair":
        lair, commands = view["lair"], night.table.host.commands
        if "enter_claws" in commands:
            assert night.taps(ann.get_by_role("button", name="Fire Breath")) == 1
            expect(tv.locator("#lair-status")).to_contain_text("Fire Breath")
        elif "destroy_stone" in commands:
            expect(host.locator("button.stone")).to_have_count(len(night.table.host.choices("destroy_stone")))
            night.tap(host.locator("button.stone:not(:has(.pawn))").first)
        else:
            in_lair = next(in_lair for in_lair in lair["raiders"] if in_lair["actions"])
            assert act_in_the_lair(night, night.phones[seat_of(night, in_lair) - 1], in_lair, lair) <= 2
        if not restarted:
            restarted = own_room.server.restart()
            assert night.view["lair"]["raiders"][0]["carries"]
    assert [in_lair["place"] for in_lair in view["lair"]["raiders"]] == ["escaped"] * 3

    night.hurry(lambda view: view["scene"] == "loot")
    expect(tv.locator(".loot")).to_have_count(3)
    night.next(bo, "On to the Manipulation")
    for phone in night.phones:
        expect(phone.locator("#prompt")).to_have_text("Your move: roll for the Manipulation")
    assert night.taps(button(ann, "1 claw")) == night.taps(button(bo, "0 claws")) == 1
    night.tap(button(cy, "0 claws"))
    for skill in reversed(night.view["heroes"][0]["skills"]):
        night.tap(ann.locator(".drawback-row", has_text=skill["name"]))
    night.next(host, "Begin round 6")
    assert [hero["marks"] for hero in night.view["heroes"]] == [0, 0, 0]

    cy.get_by_role("button", name="Open the <gate>").click()
    expect(cy.locator("#confirm-yes")).to_have_text("Yes")
    confirm(cy)
    for page in (ann, bo, cy, host, tv):
        expect(page.get_by_role("heading", name="Victory")).to_be_visible()


def test_the_laptop_alone_corrects_the_track_rolls_dice_and_plays_a_seat(own_room):
    night = QuestNight(own_room, names=())
    host = night.host
    night.table.host.do("add_seat", name="Ann")
    night.tap(button(host, "Start the game"))
    host.locator(".space button").nth(1).click()
    host.get_by_label("Draconic Marks").fill("4")
    host.get_by_text("Rare treasure").click()
    night.tap(host.get_by_role("button", name="Done: Correct Icons of space 2"))
    night.tap(host.get_by_role("button", name="Done: Correct Top of space 2"))
    expect(night.tv.locator("#log")).to_contain_text("Top effect “Rare treasure”")
    night.tap(host.get_by_role("button", name="Undo"))
    night.tap(button(host, "Move the marker forward"))
    expect(host.locator(".space[aria-current] .top i")).to_have_text("2")
    night.tap(button(host, "Move the marker back"))

    button(host, "My box").click()
    host.locator("#kind-levels > summary").click()
    host.locator("#entry-levels-2 summary").click()
    host.locator("#entry-levels-2").get_by_label("XP it costs").fill("7")
    night.tap(host.get_by_role("button", name="Save: Correct Level 2"))
    expect(host.locator("#entry-levels-2 .badge")).to_have_text("My box")
    host.keyboard.press("Escape")

    button(host, "Dice").click()
    host.get_by_role("radiogroup", name="Orange die").get_by_text("2", exact=True).click()
    night.tap(button(host, "Roll"))
    expect(host.locator(".tray .die.orange")).to_have_count(2)
    host.keyboard.press("Escape")

    for label in ("Begin round 1", "Enemy", "Level Up", "Darkness", "a skill, 4 Marks"):
        night.next(host, label)
    host.locator("label.skill .ability").first.click()
    night.tap(button(host, "Ann takes it"))
    view = night.view
    assert (view["heroes"][0]["marks"], view["bag"][1], view["clock"]["round"]) == (4, ["Rare", 5], 2)
