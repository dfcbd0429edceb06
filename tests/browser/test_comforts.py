"""A demo, keyboard shortcuts, the searches, the recap, and the call to a player whose move it is."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import accessibility_faults, button


def test_a_demo_is_played_by_keyboard_and_its_rules_log_and_recap_are_searched(room):
    host = room.laptop()
    button(host, "Darkest Dungeon demo").click()
    expect(button(host, "Enter dungeon 1")).to_be_visible()
    host.locator("#prompt a").click()
    expect(host.locator("#note-camp")).to_be_focused()
    host.get_by_label("Search the notes").fill("door D10")
    expect(host.locator(".note:visible h2")).to_have_text(["Death's Door"])
    host.get_by_role("dialog").get_by_label("Close").click()
    host.keyboard.press("n")
    expect(host.locator("#log")).to_contain_text("lights the Torch")
    host.keyboard.press("l")
    host.get_by_label("Search the log").fill("JOINS as")
    expect(host.locator("#found-lines li")).to_have_text(["1 line", "Bot 1 joins as a bot"])
    assert accessibility_faults(host) == []
    host.get_by_role("dialog").get_by_label("Close").click()
    button(host, "Recap").click()
    expect(host.locator("#recap figure")).to_have_count(3)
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
