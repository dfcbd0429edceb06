"""Putting monsters on the board."""

from tests.games.descent.tables import DescentGame
from tests.support.api import Table


def test_monsters_have_wounds_for_the_player_count():
    assert [DescentGame(players=n).add("ogre").figures[0].wounds for n in (2, 3, 4, 5)] == [5, 5, 6, 7]


def test_an_id_that_was_taken_back_is_not_given_to_a_newcomer(server):
    lord = Table.started(server, "descent").players[0]
    lord.do("add_monsters", breed="beastman", normals=1, masters=0)
    (first,) = lord.choices("remove_monster")
    lord.do("undo")
    lord.do("add_monsters", breed="dragon", normals=1, masters=0)
    assert lord.attempt("remove_monster", target=first).status_code == 422
