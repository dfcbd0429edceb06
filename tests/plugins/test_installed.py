"""Dice Race, installed with pip beside Game Night's wheel."""

import json
import shutil

from playwright.sync_api import expect

from gamenight.games import GAMES
from gamenight.testing.api import Table
from tests.support.browser import Room, button, chromium
from tests.support.installing import install, run
from tests.support.plugins import DICE_RACE
from tests.support.server import Server


def plays_two_rounds(room):
    host, code = room.new_table("Dice Race")
    ann = room.join(code, "Ann")
    Table(room.server, code).host.do("set_option", "goal", value=9)
    Table(room.server, code).host.do("set_option", "real", value="true")
    button(host, "Start the game").click()
    button(host, "Next round").click()
    for choice, answer in (("6", "Enter the roll"), ("Bell", "Enter the card")):
        ann.locator("label.button", has_text=choice).click()
        ann.get_by_role("button", name=answer).click()

    spend = button(ann, "Spend the Bell")
    expect(spend).to_be_visible()
    ann.wait_for_function("use => use.getBBox().width > 0", arg=spend.locator("use").element_handle())
    expect(ann.locator(".lane progress")).to_have_css("accent-color", "rgb(143, 211, 255)")
    spend.click()
    expect(host.get_by_text("Ann: 9 steps")).to_be_visible()

    button(host, "Next round").click()
    ann.get_by_role("button", name="Roll for me").click()
    expect(host.locator("#log")).to_contain_text("Ann rolls")


def test_it_is_on_the_front_page_plays_simulates_and_passes_its_own_tests(tmp_path, wheel, monkeypatch):
    """One test, since installing takes longer than all the rest."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    source = shutil.copytree(
        DICE_RACE, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "__pycache__")
    )
    commands = install(tmp_path, wheel, source)
    shutil.rmtree(source / "src")

    with Server(tmp_path, [commands / "gamenight"], cwd=tmp_path) as server, chromium() as browser:
        plays_two_rounds(room := Room(browser, server))
        room.close()
        assert (room.faults, "Traceback" in server.output) == ([], False)

    tally = run(commands / "gamenight", "simulate", "dice-race", "--games", "5", "--json", cwd=tmp_path)
    assert json.loads(tally)["finished"] == 5
    assert " passed" in run(commands / "python", "-m", "pytest", "--basetemp", tmp_path / "own", cwd=source)


def test_it_is_not_built_in():
    assert "dice-race" not in GAMES
