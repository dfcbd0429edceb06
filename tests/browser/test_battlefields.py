from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import Screens, button, lock


def test_two_phones_and_the_tv_go_from_a_draft_to_a_winner(room):
    table = Table.started(room.server, match="battlefields", method="closed")
    night = Screens(room, table, phones=[table.green, table.gold])
    green, gold = night.phones
    plain = ["battle", "bloodhorn", "blue", "clockwork", "lava", "polar", "rainbow", "undead", "white", "sun"]
    lock(green, plain)
    table.gold.do("lock_picks", dragons=plain)
    green.get_by_label("Card 1 is").select_option("Lake")
    for colour in ("Red", "Blue", "Yellow"):
        assert night.taps(button(green, colour)) == 1
    night.tap(gold.get_by_role("button", name="(Green) starts"))

    def place(phone, field):
        expect(phone.locator("#prompt")).to_have_text("Your move: place a dragon")
        return night.taps(
            phone.locator("#hand input").first,
            phone.get_by_role("button", name=f"Place at battlefield {field}"),
        )

    assert place(green, 1) == 2
    expect(night.tv.locator("#rulings")).to_contain_text("Lake: no bonus")
    assert place(gold, 1) == 2
    assert night.taps(button(gold, "Miss")) == 1
    place(green, 1)
    night.tap(button(green, "Hit"))
    expect(night.tv.locator("#wing-1-gold .piece")).to_have_count(0)

    green.locator("#ground-1").click()
    green.get_by_role("button", name="Its card").first.click()
    for label in ("Breath", "Shield", "Melee"):
        green.get_by_role("spinbutton", name=label).fill("4")
    night.tap(button(green, "Save the card"))
    expect(night.tv.locator("#wing-1-green .total")).to_contain_text("Melee")

    button(gold, "Cards").click()
    gold.get_by_role("button", name="Look at the top").click()
    gold.get_by_role("spinbutton", name="Cards").fill("2")
    night.tap(gold.get_by_role("button", name="Done"))
    button(gold, "Reorder the cards").click()
    for place_in_deck in (1, 0):
        gold.locator("#reorder-sheet input").nth(place_in_deck).click()
    night.tap(gold.get_by_role("button", name="Put them back"))

    while "resolve_melee" not in (commands := table.host.commands):
        table.host.do("hold_fire" if "hold_fire" in commands else "skip")
    for field in (1, 2, 3):
        expect(green.locator("#prompt")).to_contain_text(f"battlefield {field}")
        assert night.taps(button(green, "Green wins")) == 1
    night.settled("#army-green .won")
    assert "with 3 gems of different colours. Series: Green 1, Gold 0" in table.public.log[-1]
    expect(button(gold, "Rematch, same decks")).to_be_visible()
