"""A tap that arrives late is refused, and never lands on what has taken its object's place."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal
from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.support.quest import Quest


def assert_refused(game, offer, **values):
    with pytest.raises(Illegal, match="not on offer"):
        game.send(HOST, offer.key, **values)


@pytest.mark.parametrize("way_back", ["undo", "rewind"])
def test_a_kill_misses_the_enemy_that_was_spawned_after_going_back(server, way_back):
    table = Table.started(server, "massive-darkness")
    host, bo = table.host, table.players[1]
    host.do("spawn_roaming", name="Troll", health=3)
    late = bo.offer("kill")["key"]
    host.do(way_back, **{"before": host.choices("rewind")[0]} if way_back == "rewind" else {})
    host.do("spawn_roaming", name="Ghoul", health=3)
    assert refusal(bo.send(late, {"hero": "2"})) == "not_offered"


def test_an_undo_keeps_the_ids_of_later_figures(server):
    table = Table.started(server, "massive-darkness")
    ann, bo = table.players
    ann.do("spawn_roaming", name="Troll", health=3)
    bo.do("spawn_roaming", name="Ghoul", health=3)
    ghoul = bo.view["enemies"][1]["id"]
    bo.do("wound", ghoul, wounds=2, hero="2")
    ann.do("undo")
    assert [(enemy["id"], enemy["wounds"]) for enemy in bo.view["enemies"]] == [(ghoul, 2)]


def test_clearing_the_tray_misses_a_newer_roll():
    game = Quest().next()
    game.do(1, "enter_face", "yellow", face="blank")
    late = game.offer(HOST, "clear_tray")
    game.do(2, "enter_face", "yellow", face="blank")
    assert_refused(game, late)


def test_an_objective_is_missed_once_another_has_its_place_but_not_when_one_is_added():
    game = Quest().next()
    game.do(1, "describe_quest", name="", objectives="Key\nGate")
    late = game.offer(HOST, "complete_objective")
    game.do(1, "describe_quest", name="Ashes", objectives="Key\nGate\nStairs")
    assert game.offer(HOST, "complete_objective").key == late.key
    game.do(1, "describe_quest", name="Ashes", objectives="Gate")
    assert_refused(game, late)
    assert game.view().quest.objectives[0].about == game.offer(HOST, "complete_objective").about


def test_the_marker_of_the_darkness_track_is_not_that_of_the_boss_track():
    game = Quest(quest="e").next()
    late = game.offer(HOST, "move_marker")
    game.do(HOST, "start_boss_fight")
    assert_refused(game, late, space="2")


def test_a_spawn_of_cultists_misses_another_tiers_card():
    game = Quest().next()
    late = game.offer(HOST, "spawn_cultists")
    game.adjust(1, level=2)
    assert_refused(game, late)


def test_what_was_meant_for_a_quest_misses_the_campaigns_next_one():
    game = Quest(mode="campaign").next()
    values = {
        "describe_quest": {"name": "Ashes", "objectives": ""},
        "set_round": {"round": 4},
        "move_marker": {"space": "3"},
        "declare_result": {"result": "won"},
    }
    late = [game.offer(HOST, verb) for verb in values]
    game.do(HOST, "declare_result", result="won")
    game.next(2)
    for offer in late:
        assert_refused(game, offer, **values[offer.verb])
