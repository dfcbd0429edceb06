"""Healing in town."""

import pytest

from tests.games.descent.tables import BO, DescentGame


def test_town_heals_only_a_hero_with_a_wound_or_poison():
    game = DescentGame().declare("run")
    game.do(BO, "travel")
    assert game.offer(BO, "heal_in_town").blocked == "Grey Ker has no wound to heal."
    game.adjust(poison=1).do(BO, "heal_in_town")
    assert not game.can(BO, "heal_in_town")
    assert game.adjust(wounds=-1).can(BO, "heal_in_town")


@pytest.mark.parametrize(("rules", "heals"), [("summary", True), ("rulebook", False)])
def test_only_the_summarys_town_heals_for_movement(rules, heals):
    game = DescentGame(rules=rules).adjust(wounds=-5).declare()
    game.do(BO, "travel")
    assert game.can(BO, "heal_in_town") == heals
    if heals:
        game.do(BO, "heal_in_town")
        assert (game.hero.wounds, game.view().turn.movement) == (8, 2)
