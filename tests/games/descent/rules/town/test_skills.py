"""Skills."""

import pytest

from gamenight.engine.refusals import Malformed
from gamenight.testing.rules import Played
from tests.games.descent.tables import BO, CY, GAME


def test_the_sheets_skills_are_named_and_one_may_be_swapped():
    game = Played(GAME, 3, heroes="chosen")
    game.do(BO, "choose_hero", hero="lyssa")
    game.do(BO, "name_skills", skill1="Tough", skill2="", skill3="Swift")
    game.do(BO, "swap_skill", skill="2", name="Lucky")
    assert game.view().heroes[0].skills == (("fighting", "Tough"), ("fighting", ""), ("subterfuge", "Lucky"))
    assert not game.can(BO, "swap_skill")


def test_real_skills_are_chosen_from_their_decks_and_then_applied():
    game = Played(GAME, 3, heroes="chosen")
    game.do(BO, "choose_hero", hero="lyssa")
    with pytest.raises(Malformed, match="Tough is chosen twice"):
        game.do(BO, "choose_skills", skill1="tough", skill2="tough", skill3="swift")
    game.do(BO, "choose_skills", skill1="tough", skill2="unlisted", skill3="swift")
    hero = game.view().heroes[0]
    assert ([skill.name for skill in hero.skills], hero.wounds, hero.speed) == (["Tough", "", "Swift"], 12, 7)
    game.do(CY, "choose_hero", hero="mordrog")
    assert set(game.choices(CY, "choose_skills")) == set(game.state.pack.hero_decks["fighting"]) - {
        "tough"
    } | {"unlisted"}


def test_a_skill_that_is_only_typed_stays_a_reminder():
    game = Played(GAME, 3, heroes="chosen")
    game.do(BO, "choose_hero", hero="lyssa")
    game.do(BO, "name_skills", skill1="Tough", skill2="", skill3="")
    assert game.view().heroes[0].max_wounds == 8
