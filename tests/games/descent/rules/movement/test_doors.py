"""Doors and runekeys."""

import pytest

from gamenight.engine.refusals import Illegal
from tests.games.descent.maps import Mapped, thing
from tests.games.descent.situations import monster_turn
from tests.games.descent.tables import BO, LORD, DescentGame


def test_a_door_costs_2_and_a_rune_door_needs_its_key():
    game = DescentGame().declare()
    with pytest.raises(Illegal):
        game.send(BO, "open_door:h1-red")
    game.do(BO, "take_key", "h1-red")
    game.do(BO, "open_door", "h1-red")
    game.do(BO, "move", spaces=1)
    assert "takes 2 movement points" in game.offer(BO, "open_door").blocked
    assert game.referee.perform(BO, "open_door:h1-plain", {}, force=True).lines


def test_a_door_costs_2_and_reveals_its_area_alone():
    things = [thing("door", 1, 0, width=1), thing("door", 3, 0, width=1)]
    things += [thing("monster", x, 0, card="skeleton") for x in (2, 4)]
    game = Mapped("1bbcc", things=things).declare()
    assert (game.figures, game.can(BO, "move")) == ([], False)
    game.do(BO, "open_door")
    assert (len(game.figures), game.view().quest.story, game.view().turn.movement) == (
        1,
        ("Area b", "Story b"),
        2,
    )
    game.do(BO, "close_door")
    assert not game.can(BO, "move")


def test_a_monster_works_a_door_but_not_into_the_fog():
    game = monster_turn(".Mb", things=[thing("door", x, 0, width=1) for x in (1, 2)])
    assert [bool(o.blocked) for o in game.referee.offers(LORD) if o.verb == "work_door"] == [False, True]
    game.do(LORD, "work_door")
    assert (game.reach(LORD), game.view().activation.movement) == ({"0,0": "1"}, 2)


def test_a_rune_door_needs_its_key():
    game = Mapped("K1b", things=[thing("door", 2, 0, width=1, colour="red")]).declare()
    assert game.offer(BO, "open_door").blocked == "It takes the red key."
    game.go("0,0").do(BO, "take_key")
    assert (game.go("1,0").can(BO, "open_door"), game.marks("key")) == (True, set())
