import json

import pytest
from pydantic import ValidationError

from gamenight.engine import HOST
from gamenight.engine.referee import Referee
from gamenight.engine.snapshots import Snapshot
from tests.games.draco_magi.battles import GAME, Battle
from tests.games.draco_magi.drafts import GOLD, GREEN
from tests.support.api import Table
from tests.support.server import ROOT


def test_a_table_from_before_the_game_had_a_pack_is_imported_exported_and_played_on(server):
    file = json.loads((ROOT / "tests/fixtures/draco-magi-closed-1.json").read_bytes())
    assert "pack" not in file
    table = Table.imported(server, Table.imported(server, json.dumps(file)).export())
    table.host.do("skip")
    table.host.do("record_winner", winner="gold")
    assert table.public.read()["status"] == "over"


def saved_in_format_1(game):
    """That format holds each reminder as a bare line."""
    saved = json.loads(game.referee.snapshot().json)
    saved["state"]["battle"]["reminders"] = [str(each.text) for each in game.state.battle.reminders]
    game.referee = Referee.load(GAME, Snapshot(1, json.dumps(saved).encode()), game.names)
    return game


def test_a_shots_numbers_from_format_1_give_way_to_the_next_shots_while_other_reminders_stay():
    game = Battle(["red"], sites=["lake"]).put(GOLD, 1, "gold", "green")
    game.enter("red", breath=2).enter("green", shield=3).enter("gold", shield=1).place(GREEN, "red", 1)
    assert saved_in_format_1(game).board.reminders == (
        "Lake: no bonus and no penalty",
        "Breath 2 against shield 3, before modifiers",
    )
    assert game.shot("Hit").board.reminders == (
        "Lake: no bonus and no penalty",
        "Breath 2 against shield 1, before modifiers",
        "Red attacks a second dragon only as its card allows",
    )


@pytest.mark.parametrize(("site", "lasts"), [("ruins", True), ("salt-flats", True), ("jungle", False)])
def test_of_the_reminders_from_format_1_only_a_reordering_lasts_into_the_melee(site, lasts):
    game = Battle(["black"], sites=[site]).place(GREEN, "black", 1)
    (reminder,) = game.board.reminders
    assert (reminder in saved_in_format_1(game).to_melee().board.reminders) is lasts


def test_a_reminder_from_format_1_is_not_said_twice():
    game = Battle(["black"], sites=["canyon"]).put(GOLD, 1, "platinum").place(GREEN, "black", 1)
    assert len(saved_in_format_1(game).shot("Miss").board.reminders) == 1
    assert game.can(HOST, "shoot_back")


@pytest.mark.parametrize("reminders", [None, 7, [7], [["Breath "]]], ids=str)
def test_damaged_reminders_in_format_1_fail_validation_and_not_the_upgrade(reminders):
    game = Battle()
    saved = json.loads(game.referee.snapshot().json)
    saved["state"]["battle"]["reminders"] = reminders
    with pytest.raises(ValidationError, match="reminders"):
        Referee.load(GAME, Snapshot(1, json.dumps(saved).encode()), game.names)
