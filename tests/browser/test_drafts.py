"""Whole drafts, from the join link to the pull list, through a lost connection and a killed server."""

from playwright.sync_api import expect

from tests.browser.tour import GOLDS, GREENS
from tests.support.api import Table
from tests.support.browser import DraftNight, Screens, button, confirm, lock, pick, tap_dragon


def expect_pull_list(phone, dragons):
    names = sorted(dragon.replace("-", " ").title() for dragon in dragons)
    expect(phone.get_by_label("Pull list").locator("label")).to_have_text(names)


def kill_and_restart(room, night):
    screens = [night.host, night.tv, *night.phones]
    room.server.kill()
    for screen in screens:
        expect(screen.locator("#offline")).to_contain_text("Offline")
    room.server.start()
    for screen in screens:
        expect(screen.locator("#offline")).to_be_hidden()


def test_an_asymmetrical_draft(own_room):
    night = DraftNight(own_room).start()
    green, gold, tv = night.green, night.gold, night.tv
    assert green.evaluate("isSecureContext") is False
    places = [card.bounding_box() for card in green.locator(".dragons .card").all()]

    for turn, (greens, golds) in enumerate(zip(GREENS, GOLDS, strict=True)):
        expect(green.get_by_text("Your move")).to_be_visible()
        if turn == 3:
            green.context.set_offline(True)
            pick(green, greens)
            expect(green.locator("#offline")).to_contain_text("1 tap is waiting")
            assert green.locator(".dragons .card").first.bounding_box() == places[0]
            expect(night.host.get_by_text("Not connected")).to_be_visible()
            green.context.set_offline(False)
        else:
            pick(green, greens)
        expect(tv.locator("#side-green li")).to_have_count(turn + 1)
        if turn == 6:
            tap_dragon(green, "white")
            green.get_by_role("button", name="Star", exact=True).click()
            expect(green.locator("#grid-white .starred")).to_be_visible()
            kill_and_restart(own_room, night)
            expect(green.locator("#grid-white .starred")).to_be_visible()
            expect(tv.locator(".starred")).to_have_count(0)
            assert [card.bounding_box() for card in green.locator(".dragons .card").all()] == places
        expect(gold.get_by_text("Your move")).to_be_visible()
        pick(gold, golds)

    expect_pull_list(green, GREENS)
    expect_pull_list(gold, GOLDS)
    expect(tv.locator(".hand .card-name")).to_have_count(20)

    green.get_by_role("button", name="Notes", exact=True).click()
    green.get_by_role("link", name="Salt Flats").click()
    expect(green.locator("#note-salt-flats")).to_be_in_viewport()
    gold.get_by_role("button", name="Note on Earth").click()
    expect(gold.locator("#note-earth")).to_be_in_viewport()
    gold.get_by_role("button", name="Close").click()

    gold.get_by_role("button", name="(Gold) won").click()
    confirm(gold)
    expect(tv.locator(".series")).to_contain_text("0–1")
    gold.get_by_role("button", name="Rematch, same decks").click()
    expect(tv.get_by_text("Asymmetrical draft · Match 2")).to_be_visible()


def test_the_five_commonest_actions_of_a_draft_take_at_most_two_taps(room):
    table = Table.started(room.server)
    night = Screens(room, table, [table.green], tv=False)
    phone = night.phones[0]
    blood, earth = (phone.locator(f'.dragons input[value="{dragon}"]') for dragon in ("blood", "earth"))
    assert night.taps(earth, button(phone, "Star")) == 2
    assert night.taps(blood, button(phone, "Pick Blood")) == 2
    assert night.taps(phone.get_by_role("button", name="Undo")) == 1
    table.pick_out()
    assert night.taps(phone.get_by_role("button", name="(Green) won"), phone.locator("#confirm-yes")) == 2
    assert night.taps(button(phone, "Rematch, same decks")) == 1


def test_a_closed_draft(own_room):
    night = DraftNight(own_room, "Closed").start()
    green, gold = night.green, night.gold
    for dragon in GREENS[:4]:
        tap_dragon(green, dragon)
    green.reload()
    expect(green.get_by_role("button", name="Lock my ten 4/10")).to_be_disabled()

    green.context.set_offline(True)
    expect(green.locator("#offline")).to_be_visible()
    tap_dragon(green, GREENS[4])
    lock(gold, GOLDS)
    expect(night.tv.locator(".side.gold")).to_contain_text("Ready")
    expect(night.tv.locator(".side.green")).to_contain_text("Choosing")
    green.context.set_offline(False)
    expect(green.locator("#versus")).to_contain_text("Ready")
    kill_and_restart(own_room, night)

    lock(green, GREENS[5:])
    expect_pull_list(green, GREENS)
    expect_pull_list(gold, GOLDS)
    expect(night.tv.get_by_text("Play the match")).to_be_visible()
    assert "Hydra" not in night.tv.content() + night.host.content()
    expect(gold.locator(".hand .back")).to_have_count(10)

    green.get_by_role("button", name="Reveal my ten").click()
    confirm(green)
    expect(night.tv.locator(".side.green")).to_contain_text("Hydra")
    expect(night.tv.locator(".side.gold .back")).to_have_count(10)


def test_an_asymmetrical_draft_with_secret_picks(own_room):
    night = DraftNight(own_room, "Secret (house variant)")
    expect(night.phones[0].get_by_text("a missed wish gives a clue")).to_be_visible()
    night.start()
    green, gold = night.green, night.gold

    # Both want Hydra most. Green picks first, so Gold falls back on its eleventh wish.
    for dragon in ["hydra", *GOLDS[:2]]:
        tap_dragon(gold, dragon)
    gold.reload()
    expect(gold.locator(".card.platinum .place")).to_have_text("2")
    green.context.set_offline(True)
    lock(green, [*GREENS, "white"])
    expect(green.locator("#offline")).to_contain_text("1 tap is waiting")
    green.context.set_offline(False)
    expect(night.tv.locator(".side.green")).to_contain_text("Ready")
    kill_and_restart(own_room, night)

    lock(gold, [*GOLDS[2:], "white"])
    expect_pull_list(green, GREENS)
    expect_pull_list(gold, GOLDS)
    expect(gold.locator(".ranked-picks li").first).to_have_text("Hydra")
    expect(night.tv.locator(".back")).to_have_count(20)
    expect(green.locator(".back")).to_have_count(10)
