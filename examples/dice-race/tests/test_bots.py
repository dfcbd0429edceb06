import pytest

from dice_race.game import DiceRace
from gamenight.testing.bots import play_out


@pytest.mark.parametrize("real", [False, True])
def test_bots_finish_every_race_and_meet_no_unmarked_words(real):
    assert play_out(DiceRace(), games=5, real=real).total() == 5
