import pytest

from tests.games.darkest_dungeon.expedition import (
    SLASH,
    fighting,
)


@pytest.mark.parametrize(("side", "roll", "hp"), [("allies", 5, 14), ("allies", 7, 10), ("self", 3, 14)])
def test_a_die_on_an_ability_for_ones_own_side_only_says_whether_it_works(side, roll, hp):
    game = fighting(abilities_a_1=SLASH | {"side": side, "effect": "heal", "amount": 4})
    game.adjust(1, hp=-10)
    assert {(aim.low, aim.high) for aim in game.view().fight.aims if aim.slot == 1} == {(0, 0)}
    assert game.use(1, roll).each("hp") == [hp, 20, 20, 20]


def test_a_monster_that_heals_with_a_die_does_not_wound_itself():
    salve = SLASH | {"side": "allies", "effect": "heal", "amount": 4}
    game = fighting(abilities_m_1=salve)
    assert game.adjust(game.foe(1), hp=-10).wait().roll(1, 6).each("hp", "foes") == [24]
