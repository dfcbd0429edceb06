import pytest

from gamenight.engine.refusals import Illegal
from tests.games.darkest_dungeon.expedition import (
    SLASH,
    B,
    C,
    fighting,
    order,
)

FOUR = {"behind": "M, M, M"}


def test_two_rows_of_four_ranks_face_each_other():
    game = fighting(monsters_m={"behind": "M, M, M"})
    assert (game.each("name"), game.each("name", "foes")) == (list("ABCD"), ["M A", "M B", "M C", "M D"])


def test_an_ability_names_where_its_user_and_its_target_may_stand():
    game = fighting(
        monsters_m=FOUR, abilities_a_1=SLASH | {"attacker": "XVVX"}, abilities_a_2=SLASH | {"targets": "XVXV"}
    )
    with pytest.raises(Illegal, match="Only from rank 2 or 3"):
        game.use(1)
    assert game.aims(2) == ["M B", "M D"]


def test_linked_ranks_are_all_hit_by_one_roll():
    game = fighting(monsters_m=FOUR, abilities_a_1=SLASH | {"targets": "V-V-VV"})
    assert game.aims(1) == ["M A, M B, M C", "M D"]
    assert (game.use(1, 4).each("hp", "foes"), game.acting) == ([26, 26, 26, 30], "B")


def test_with_one_of_the_linked_ranks_filled_only_that_enemy_is_hit_and_once():
    assert fighting(abilities_a_1=SLASH | {"targets": "V-VXX"}).use(1, 4).each("hp", "foes") == [26]


def test_ranks_close_up_on_both_sides_and_the_rear_is_out_of_bounds():
    game = fighting(
        monsters_m=FOUR, abilities_d_1=SLASH | {"targets": "XXXV"}, abilities_d_2=SLASH | {"attacker": "XXXV"}
    )
    game.wait(3).adjust(game.foe(2), hp=-99).adjust(B, stress=20)
    assert (game.each("name"), game.each("name", "foes")) == (list("ACD"), ["M A", "M C", "M D"])
    assert [game.offer(1, "use_ability", slot).blocked for slot in (1, 2)] == [
        "Nobody in rank 4.",
        "Only from rank 4.",
    ]
    assert game.choices(1, "swap") == [str(C)]


def test_a_large_monster_fills_its_ranks_is_hit_once_and_leaves_no_gap():
    game = fighting(
        monsters_m={"size": 3, "behind": "Imp"},
        monsters_imp={"hp": 9},
        abilities_a_1=SLASH | {"targets": "V-V-VX"},
        abilities_b_1=SLASH | {"targets": "XXVX"},
        abilities_c_1=SLASH | {"targets": "VXXX"},
    )
    assert (order(game).count("M"), game.use(1, 4).each("hp", "foes"), game.aims(1)) == (1, [26, 9], ["M"])
    assert game.wait(1).adjust(game.foe(1), hp=-99).aims(1) == ["Imp"]
