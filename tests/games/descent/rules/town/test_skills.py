"""Skills."""

from gamenight.testing.rules import Played
from tests.games.descent.tables import BO, GAME


def test_the_sheets_skills_are_named_and_one_may_be_swapped():
    game = Played(GAME, 3, heroes="chosen")
    game.do(BO, "choose_hero", hero="lyssa")
    game.do(BO, "name_skills", skill1="Tough", skill2="", skill3="Swift")
    game.do(BO, "swap_skill", skill="2", name="Lucky")
    assert game.view().heroes[0].skills == (("fighting", "Tough"), ("fighting", ""), ("subterfuge", "Lucky"))
    assert not game.can(BO, "swap_skill")
