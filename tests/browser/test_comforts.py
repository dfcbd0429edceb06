"""A demo, keyboard shortcuts, the searches, the recap, and the call to a player whose move it is."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import Screens, accessibility_faults, button, confirm


def test_a_demo_is_played_by_keyboard_and_its_rules_log_and_recap_are_searched(room):
    host = room.laptop()
    button(host, "Darkest Dungeon demo").click()
    expect(host.get_by_role("dialog")).to_contain_text("a bot plays the other two")
    button(host, "Play").click()
    host.locator("#prompt a").click()
    expect(host.locator("#note-camp")).to_be_focused()
    host.get_by_label("Search the notes").fill("death’s D10")
    expect(host.locator(".note:visible h2")).to_have_text(["Death's Door"])
    host.get_by_role("dialog").get_by_label("Close").click()
    host.keyboard.press("n")
    confirm(host)
    expect(host.locator("#log")).to_contain_text("lights the Torch")
    host.keyboard.press("l")
    host.keyboard.type("JOINS as")
    expect(host.locator("#found-lines li")).to_have_text(["1 line", "Bot 1 joins as a bot"])
    assert accessibility_faults(host) == []
    host.get_by_role("dialog").get_by_label("Close").click()
    button(host, "Flip").click()
    expect(host.locator("#log")).to_contain_text("Card 1")
    host.keyboard.press("Shift")
    button(host, "Recap").click()
    expect(host.locator("#recap figure").first).to_be_visible()
    assert accessibility_faults(host) == []


def test_a_phone_vibrates_and_chimes_when_its_move_comes_if_its_player_wants(room):
    table = Table.started(room.server)
    waiting = next(player for player in table.players if "pick" not in player.commands)
    phone = room.phone_of(waiting)
    phone.clock.install()
    phone.evaluate(
        "calls = []; navigator.vibrate = () => calls.push('buzz'); OscillatorNode.prototype.start = () => calls.push('tone'); OscillatorNode.prototype.stop = () => {}; 0"
    )
    for label in ("Menu", "Chime on my move", "Vibrate on my move"):
        button(phone, label).click()
    phone.evaluate("calls.length = 0")
    phone.clock.fast_forward(1500)
    table.pick_out(1)
    expect(phone.locator("#prompt")).to_contain_text("Your move")
    phone.wait_for_function("() => calls.join() === 'buzz,tone,tone'")


def test_the_next_key_never_chooses_between_answers(room):
    table = Table.started(room.server, "descent")
    table.host.do("hand_over", 2, to="laptop")
    table.players[0].do("ready")
    table.host_as(2).do("ready")
    host = Screens(room, table, tv=False).host
    expect(host.get_by_role("button", name="Advance").first).to_be_visible()
    sent = []
    host.on("request", lambda request: sent.append(request.url))
    host.keyboard.type("ns")
    expect(host.get_by_role("dialog", name="Seats")).to_be_visible()
    assert [url for url in sent if "/commands" in url] == []


def test_a_characters_sheet_closes_when_somebody_else_leaves_camp(room):
    table = Table.started(room.server, "darkest-dungeon")
    phone = room.phone_of(table.players[0])
    expect(phone.locator("#prompt[data-calls]")).to_be_visible()
    phone.locator('[data-open^="unit-"]').first.click()
    expect(phone.get_by_role("dialog")).to_be_visible()
    table.players[1].do("enter")
    expect(phone.get_by_role("dialog")).to_have_count(0)
