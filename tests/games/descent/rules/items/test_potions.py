"""Potions."""

import pytest

from tests.support.delve import BO, Delve


def test_potions_heal_poison_first_and_only_one_a_turn():
    game = Delve(gear=["healing-potion", "vitality-potion"]).adjust(wounds=-5, poison=2, fatigue=-3).declare()
    game.do(BO, "drink")
    assert (game.hero.wounds, game.tokens(), game.offer(BO, "drink").blocked) == (8, {}, "One potion a turn.")
    game.next_round().declare().do(BO, "drink")
    assert game.hero.fatigue == 5


@pytest.mark.parametrize(("potion", "lost"), [("healing-potion", "wounds"), ("vitality-potion", "fatigue")])
def test_a_potion_is_not_drunk_for_nothing(potion, lost):
    game = Delve(gear=[potion]).declare()
    assert (game.can(BO, "drink"), game.adjust(**{lost: -1}).can(BO, "drink")) == (False, True)
