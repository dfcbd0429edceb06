import pytest

from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


@pytest.mark.parametrize(("seat", "field", "bites"), [(GOLD, 1, True), (GOLD, 2, False), (GREEN, 1, False)])
def test_sun_touches_only_the_rivals_shots_on_its_own_battlefield(seat, field, bites):
    game = Battle(["black"]).put(seat, field, "sun").put(GOLD, 1, "gold").place(GREEN, "black", 1)
    assert game.board.reminders == ("Gold's Sun affects this shot: see its card",) * bites
