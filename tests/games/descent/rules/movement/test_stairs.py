"""Stairs."""

from tests.games.descent.maps import Mapped, thing
from tests.games.descent.situations import monster_turn
from tests.games.descent.tables import BO, LORD


def test_stairs_reveal_their_other_end_and_then_are_one_step():
    game = Mapped("1S#bb", things=[thing("stairs", 3, 0)]).declare().go("1,0")
    game.do(BO, "take_stairs")
    assert (game.at(), game.reach()["0,0"]) == ((3, 0), "2")
    assert monster_turn("MS#S").put("h1", 3, 0).go("1,0", LORD).choices(LORD, "attack") == ["h1"]
