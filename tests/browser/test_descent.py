"""Descent, played by tapping."""

from playwright.sync_api import expect

from tests.support.browser import button, confirm
from tests.support.descent_night import DescentNight
from tests.support.descent_taps import double_tap


def card(page, name):
    return page.locator(".hand .card", has=page.get_by_text(name, exact=True)).first


def figure(page, name):
    return page.locator(f'button.figure[data-title="{name}"]')


def damage(page, amount):
    return page.get_by_role("group", name="Damage").get_by_role("button", name=str(amount), exact=True)


def enter_dice(night, page, *faces):
    button(page, "Enter real dice").click()
    for place, face in enumerate(faces, 1):
        page.locator(f'#roll-sheet label:has([name="die{place}"][value="{face}"])').click()
    night.tap(button(page, "Enter the roll"))


def test_every_quick_tap_on_step_counts_a_space(room):
    night = DescentNight(room, heroes=["mordrog", "grey-ker"])
    for page in night.phones:
        night.tap(button(page, "I am ready"))
    bo = night.phones[1]
    night.tap(bo.get_by_role("button", name="Advance"))
    speed = night.view["turn"]["movement"]
    double_tap(button(bo, "Step"))
    expect(bo.locator("p.left")).to_contain_text(f"{speed - 2} to move")
    assert bo.evaluate("String(getSelection())") == ""


def test_rounds_with_a_spawn_a_trap_an_attack_each_way_a_death_and_an_ending(room):
    night = DescentNight(
        room, hand=["skeleton-patrol", "spiked-pit", "doom"], threat=5, heroes=["mordrog", "grey-ker"]
    )
    (lord, bo, cy), host, tv = night.phones, night.host, night.tv
    night.tap(bo.get_by_role("button", name="Buy Axe"))
    button(lord, "Prepare an area").click()
    lord.get_by_label("To read aloud").fill("Bones <stir>.")
    night.tap(lord.get_by_role("button", name="Done"))
    button(lord, "Monsters").click()
    stock = lord.locator("form", has=lord.locator("[data-offer^=stock_area]"))
    stock.get_by_label("Beastman").check()
    night.tap(stock.get_by_role("button", name="Done"))
    card(lord, "Spiked Pit").click()
    for page in night.phones:
        night.tap(button(page, "I am ready"))
    assert night.taps(card(lord, "Spiked Pit"), button(lord, "Arm")) == 2

    assert night.taps(bo.get_by_role("button", name="Advance")) == 1
    assert night.taps(button(bo, "Door, chest…"), button(bo, "Open a door (2)")) == 2
    button(lord, "Reveal Area 1").click()
    confirm(lord)
    expect(tv.locator("#news")).to_contain_text("Bones <stir>.")
    night.taps(figure(bo, "Beastman 1"), button(bo, "Attack: Axe"))
    expect(tv.locator("#attack")).to_contain_text("83.3% hit")
    enter_dice(night, bo, "0/4", "1/1", "surge", "blank", "blank")
    night.tap(button(bo, "Deal 6 damage"))
    expect(figure(host, "Beastman 1")).to_have_count(0)
    night.tap(button(bo, "Step"))
    expect(tv.locator("#news")).to_contain_text("Spiked Pit")
    night.tap(lord.get_by_role("button", name="Done: Spring the trap"))
    night.tap(bo.get_by_role("button", name="1 enhancement"))
    expect(tv.locator("#party-h1")).to_contain_text("In a pit")
    assert night.taps(button(bo, "Fatigue −1")) == night.taps(button(bo, "Wounds −1")) == 1
    assert night.taps(button(bo, "End turn")) == 1

    assert night.taps(cy.get_by_role("button", name="Ready")) + night.taps(button(cy, "Guard")) == 2
    assert night.taps(figure(cy, "Beastman 2"), damage(cy, 3)) == 2
    night.tap(button(cy, "End turn"))
    assert night.taps(lord.get_by_role("button", name="Collect 2 threat")) == 1
    assert night.taps(card(lord, "Skeleton Patrol"), button(lord, "Play")) == 2
    for page in (bo, cy, host, tv):
        expect(page.locator("#monsters")).to_contain_text("Master Skeleton")
    night.tap(button(lord, "Activate Beastman 2"))
    night.taps(lord.locator("#hero-targets button").first, button(lord, "Attack: Beastman"))
    enter_dice(night, lord, "0/4", "0/3")
    night.tap(button(lord, "Deal 8 damage"))
    assert [hero["wounds"] for hero in night.view["heroes"]] == [16 - 2 - 1 - 6, 12]
    assert night.taps(host.locator("#party-h1 .armor"), damage(host, 9)) == 2
    expect(tv.locator("#party-h1")).to_contain_text("In town")
    expect(tv.locator(".conquest b")).to_have_text("1")
    night.tap(button(lord, "End turn"))

    for page in (cy, bo):
        night.tap(page.get_by_role("button", name="Battle"))
        night.tap(button(page, "End turn"))
    night.tap(lord.get_by_role("button", name="Collect"))
    night.tap(button(lord, "End turn"))
    night.tap(cy.get_by_role("button", name="Battle"))
    night.taps(figure(cy, "Skeleton 1"), button(cy, "Attack: Bare hands"))
    night.tap(button(cy, "Roll"))
    assert night.taps(lord.locator("#hero-targets button").last, damage(lord, 18)) == 2
    for page in (lord, bo, cy, host, tv):
        expect(page.get_by_role("heading", name="The Overlord wins")).to_be_visible()
