import pytest

from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


@pytest.mark.parametrize(
    ("dragon", "colour"),
    [("citrine", "yellow"), ("forest", "green"), ("ice", "blue"), ("ruby", "red")],
)
def test_a_gem_dragon_switches_the_moment_its_gem_changes_or_it_moves(dragon, colour):
    game, on = Battle([dragon], gems=[colour, "purple", "none"]).place(GREEN, dragon, 1), []
    id = game.piece(dragon, GREEN).id
    for verb, about, values in (
        ("change_battlefield", 1, {"site": "other", "gem": "purple"}),
        ("change_battlefield", 1, {"site": "other", "gem": colour}),
        ("move_dragon", id, {"to": "3-green"}),
        ("move_dragon", id, {"to": "1-green"}),
    ):
        game.do(GOLD, verb, about, **values)
        on.append(game.piece(dragon, GREEN).active)
    assert (on, len(game.said(" is on:")), len(game.said(" is off:"))) == ([False, True, False, True], 3, 2)
