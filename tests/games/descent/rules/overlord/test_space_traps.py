"""Traps on a space of a map."""

from gamenight.testing.api import refusal
from tests.games.descent.maps import thing
from tests.games.descent.situations import trapped, two_rooms
from tests.games.descent.tables import BO, ENH, LORD
from tests.support.descent_night import arranged


def test_an_armed_pit_stops_the_move_at_the_space_where_it_was_hidden():
    game = trapped("spiked-pit", "1....")
    game.do(LORD, "arm", card="spiked-pit")
    game.do(LORD, "set_trap", card="spiked-pit", x=2, y=0)
    game.declare().go("4,0").roll(ENH)
    assert (game.at(), game.hero.wounds, game.view().turn.movement, game.marks("pit")) == (
        (2, 0),
        10,
        2,
        {(2, 0)},
    )


def test_a_trap_played_after_a_move_takes_back_what_lay_beyond_its_space():
    game = two_rooms(thing("glyph", 5, 0), hand=["spiked-pit"], threat=9).declare()
    game.do(BO, "open_door")
    assert (game.playable(), game.go("6,0").standing.conquest, game.hero.fatigue) == ([], 23, 3)
    assert game.play("spiked-pit").spaces(LORD, "spring_trap") == {(3, 0), (4, 0), (6, 0)}
    game.do(LORD, "spring_trap", to="3,0")
    assert (game.at(), game.standing.conquest, game.hero.fatigue, game.view().turn.movement) == (
        (3, 0),
        20,
        5,
        1,
    )
    game.roll("blank").do(BO, "push", to="4,1")
    assert (game.at(), game.hero.wounds) == ((4, 1), 12)


def test_a_crushing_block_falls_away_from_obstacles_and_narrow_ways_and_the_overlord_moves_the_hero():
    game = trapped("crushing-block", "1......", "#~###..")
    game.do(LORD, "arm", card="crushing-block")
    game.declare("run").go("6,0").roll("surge")
    assert (game.marks("rubble"), game.spaces(LORD, "push")) == ({(5, 0)}, {(4, 0), (6, 0), (5, 1), (6, 1)})


def test_an_undo_never_moves_a_later_move_or_a_sprung_trap(server):
    table = arranged(server, hand=["spiked-pit"], threat=9, map="starter")
    lord, bo, _ = table.players
    for player in table.players:
        player.do("ready")
    bo.do("declare", action="run")
    table.host.do("put_figure", figure="h1", x=4, y=2)
    lord.do("arm", card="spiked-pit")
    lord.do("set_trap", card="spiked-pit", x=6, y=2)
    bo.do("move", to="7,2")
    assert [refusal(actor.attempt("undo")) for actor in (lord, table.host)] == ["undo_too_late"] * 2
