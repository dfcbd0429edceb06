"""Each big moment is logged where it happens, for everyone, and has a scene."""

import re

import pytest

from gamenight import resources
from gamenight.engine import HOST, Highlight
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from tests.games.massive_darkness.boss_quests import QUESTS, at_the_door, boss, entered, fight
from tests.games.massive_darkness.draconic_track import manipulating
from tests.support.quest import CENTRE, N, Quest, nightmare

SHOW = (resources.TEMPLATES / "massive_darkness/show.html").read_text("utf-8")
SCENES = " ".join(re.findall('data-scene="([^"]*)"', SHOW)).split()


def moments(game):
    found = []
    for line in game.lines:
        event = line.event
        if moment := event if isinstance(event, Highlight) else event and event.highlight:
            assert (line.to, moment.name in SCENES) == (None, True)
            found.append(moment)
    return found


def names(game):
    return [moment.name for moment in moments(game)]


def test_the_marker_shows_where_it_goes_and_the_icons_to_come():
    (moment,) = moments(Quest(2, {2: {"marks": 2}}).to_darkness(1))
    assert (moment.name, moment.values, moment.parts) == ("marker", {"left": 1, "reached": 2}, ("2 Marks",))


@pytest.mark.parametrize(("claws", "name", "drawn"), [(0, "no-claws", 0), (3, "claws", 3), (9, "claws", 8)])
def test_claws_land_one_by_one(claws, name, drawn):
    game = manipulating(9, Quest().state.skills.row[0])
    assert names(game)[-1] == "manipulation"
    game.lines = []
    game.do(1, "enter_claws", claws=claws)
    assert (names(game)[0], len(moments(game)[0].parts)) == (name, drawn)


@pytest.mark.parametrize(("claws", "attack"), list(enumerate(["earthquake", "fire-breath", "dragon-leap"])))
def test_the_dragon_comes_and_attacks_and_a_hero_falls_with_a_stone(claws, attack):
    game = nightmare([CENTRE, CENTRE], stones={CENTRE: 2, N: 1})
    game.roll(claws)
    game.destroy(CENTRE)
    assert names(game)[-4:] == ["nightmare", attack, "crumbling", "knock-out"]
    assert moments(game)[-2].parts == ("2 stones are left",)


def test_a_hero_escapes_by_the_corners_rune():
    game = nightmare([Zone.NORTH_WEST, CENTRE], real=True).hand(1, ("north-west", "none"))
    game.do(1, "escape")
    assert (names(game)[-1], moments(game)[-1].icon) == ("escape", "north-west")


@pytest.mark.parametrize("quest", [*QUESTS, "e"])
def test_a_boss_arrives_and_only_its_last_wound_is_a_big_moment(quest):
    game = entered(at_the_door(quest, draconic=quest == "e")).next()
    game.do(1, "wound", boss(game).id, wounds=1, hero="1")
    game.do(1, "kill", boss(game).id, hero="1")
    assert names(game) == ["dragon-boss" if quest == "e" else "boss", "boss-death", "victory"]


def test_the_boss_tracks_marker_moves_and_hades_seizes():
    game = fight("hades", 1).next(3)
    game.do(HOST, "move_marker", space="3")
    game.next().do(HOST, "declare_result", result="lost")
    assert names(game) == ["boss", "marker", "seizure", "defeat"]
