"""Line of sight."""

import pytest

from tests.games.descent.maps import Mapped, thing
from tests.games.descent.situations import BEAST
from tests.games.descent.tables import BO, GAME


@pytest.mark.parametrize(
    ("row", "door", "words"),
    [
        ("1.R.B", [], "hidden by rubble"),
        ("1.2.B", [], "hidden by Red Scorpion"),
        ("1.#.B", [], "hidden by a wall"),
        ("1...B", [thing("door", 2, 0, width=1)], "hidden by a closed door"),
        ("1.~.B", [], "in sight, at distance 4"),
        ("1.o.B", [], "in sight, at distance 4"),
    ],
    ids=["82", "44-figure", "44-wall", "44-door", "81", "80"],
)
def test_what_blocks_sight(row, door, words):
    game = Mapped(row, things=door, monsters=BEAST, gear=["bow"]).declare()
    assert GAME.look(game.state, "h1").lines[0].words == f"Beastman 1 is {words}."
    assert game.can(BO, "attack") == ("in sight" in words)


@pytest.mark.parametrize(
    ("rows", "sees"), [(["1R", "RB"], True), (["1#", ".B"], True), (["1#", "#B"], False)]
)
def test_a_grazed_corner_blocks_only_between_two_walls(rows, sees):
    assert Mapped(*rows, monsters=BEAST).declare().can(BO, "attack") == sees


def test_a_gust_of_wind_cuts_the_heroes_sight_to_5():
    game = Mapped("B....1.....B", monsters=BEAST, gear=["bow"], hand=["gust-of-wind"], threat=9)
    assert game.overlords_turn().play("gust-of-wind").next_round().declare().choices(BO, "attack") == [
        game.on(0, 0)
    ]
