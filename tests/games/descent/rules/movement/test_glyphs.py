"""Glyphs."""

import pytest

from tests.games.descent.maps import thing
from tests.games.descent.situations import in_town, left, monster_turn, two_rooms
from tests.games.descent.tables import BO, LORD


def test_a_glyph_is_used_once_a_turn():
    game = in_town()
    assert (left(game), game.offer(BO, "travel").blocked) == ((7, 0), "A glyph can be used once a turn.")


def test_a_glyph_is_activated_by_walking_across_it_and_leads_to_town():
    game = two_rooms(thing("glyph", 4, 0)).declare("run")
    game.do(BO, "open_door")
    assert not game.go("3,0").can(BO, "travel")
    assert game.go("5,0").standing.conquest == 23
    game.do(BO, "travel")
    assert (game.at(), game.hero.states) == (None, ("In town",))


def test_astarra_activates_a_glyph_six_spaces_away():
    game = two_rooms(thing("glyph", 6, 0), sheets=["runewitch-astarra"]).declare()
    game.do(BO, "open_door")
    assert game.go("1,0").standing.conquest == 23


@pytest.mark.parametrize(("rules", "may_stop"), [("summary", False), ("rulebook", True)])
def test_a_monster_does_not_stop_on_a_glyph(rules, may_stop):
    assert monster_turn("MG.#12", rules=rules).reach(LORD) == {"2,0": "2"}
    game = two_rooms(thing("glyph", 5, 0), thing("monster", 6, 0, card="beastman"), rules=rules).declare()
    game.do(BO, "open_door")
    assert ("5,0" in game.overlords_turn().activate().reach(LORD)) == may_stop
