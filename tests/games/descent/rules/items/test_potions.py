"""Potions."""

import pytest

from tests.games.descent.tables import BO, DescentGame


def test_potions_heal_poison_first_and_only_one_a_turn():
    game = (
        DescentGame(gear=["healing-potion", "vitality-potion"])
        .adjust(wounds=-5, poison=2, fatigue=-3)
        .declare()
    )
    game.do(BO, "drink")
    assert (game.hero.wounds, game.tokens(), game.offer(BO, "drink").blocked) == (8, {}, "One potion a turn.")
    game.next_round().declare().do(BO, "drink")
    assert game.hero.fatigue == 5


@pytest.mark.parametrize(("potion", "lost"), [("healing-potion", "wounds"), ("vitality-potion", "fatigue")])
def test_a_potion_is_not_drunk_for_nothing(potion, lost):
    game = DescentGame(gear=[potion]).declare()
    assert (game.can(BO, "drink"), game.adjust(**{lost: -1}).can(BO, "drink")) == (False, True)
