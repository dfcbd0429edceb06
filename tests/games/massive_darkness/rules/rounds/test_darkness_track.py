"""The Darkness track and its marker."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal
from tests.support.quest import Quest


def test_the_marker_loops_on_the_back_of_the_track_and_the_host_can_move_it():
    game = Quest(draconic=False).to_darkness(13)
    assert game.state.quest.marker == 10
    game.do(HOST, "move_marker", space="3")
    assert game.to_darkness(14).state.quest.marker == 4
    with pytest.raises(Illegal):
        game.send(1, "move_marker", space="1")


def test_a_marker_moved_during_the_darkness_phase_brings_its_spaces_token_and_takes_it_back():
    game = Quest().to_darkness(2)
    rare = game.state.bag["Rare"]
    game.do(HOST, "move_marker", space="4")
    assert "a Rare token goes into the Treasure bag" in game.referee.awaited[0].task
    assert game.state.bag["Rare"] == rare + 1
    game.do(HOST, "move_marker", space="3")
    assert (game.state.bag["Rare"], len(game.said("Rare token comes back out"))) == (rare, 1)


def test_a_marker_moved_in_another_phase_resolves_nothing():
    game = Quest().next()
    bag = dict(game.state.bag)
    game.do(HOST, "move_marker", space="4")
    assert (game.state.bag, game.said("Rare")) == (bag, [])


def test_the_track_spawns_as_the_base_game_does_and_its_back_has_four_spaces():
    track = Quest().view().track
    assert {space.number: space.top.effect for space in track if space.top.effect != "nothing"} == {
        **dict.fromkeys((3, 9, 13), "roaming-monster"),
        **dict.fromkeys((5, 7, 11), "mobs"),
        **dict.fromkeys((6, 8), "epic-treasure"),
        4: "rare-treasure",
    }
    assert [space.number for space in track if space.top.loop] == [10, 11, 12, 13]
