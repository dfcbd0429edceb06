from collections import Counter

import pytest

from tests.games.darkest_dungeon.expedition import (
    IDLE,
    SLASH,
    Expedition,
    effect,
    fighting,
    pack_with,
)


def named(owner, count, **changes):
    return {
        f"abilities_{owner}_{n}": IDLE | {"name": f"No. {n}"} | changes.get(f"n{n}", {})
        for n in range(1, count + 1)
    }


def used(game, d4):
    return game.wait().roll(d4).said(" uses ")[-1].partition(" uses ")[2]


def test_a_monster_uses_its_first_ability_on_1_or_2_and_its_second_on_3_or_4():
    game = fighting(**named("m", 2))
    assert [used(game, d4) for d4 in (1, 2, 3, 4)] == ["No. 1", "No. 1", "No. 2", "No. 2"]


def test_a_boss_has_one_ability_for_each_face():
    game = fighting("bosses.z", **named("z", 4))
    assert [used(game, d4) for d4 in (1, 2, 3, 4)] == ["No. 1", "No. 2", "No. 3", "No. 4"]


@pytest.mark.parametrize("card", ["monsters.m", "bosses.z"])
def test_monsters_get_neither_a_dodge_nor_deaths_door(card):
    game = effect(fighting(card), 5, "dodge", 20).adjust(5, hp=-25).use(1, 5)
    assert (game.view().foes, game.said("d20"), game.said("Door")) == ((), [], [])


def test_a_target_is_drawn_evenly_from_the_valid_ones():
    glare = {"targets": "VXVV", "effect": "speed", "amount": -1, "rounds": 1}
    pack = pack_with(
        abilities_m_1=glare, abilities_m_2=glare, numbers_patience={"value": 0}, monsters_m={"speed": 0}
    )
    game = Expedition(pack=pack, dice="app").entered("monsters.m").flip().wait(4 * 150)
    hits = Counter(line[-1] for line in game.said("M uses"))
    assert set(hits) == set("ACD")
    assert all(35 <= count <= 65 for count in hits.values())


def test_with_real_dice_the_targets_are_numbered_and_one_tap_can_roll_both():
    game = fighting(abilities_m_1=SLASH | {"targets": "XVXV"}, abilities_m_2=SLASH).wait().roll(1)
    assert [(c.value, c.note) for c in game.offer(1, "enter_roll").fields[0].choices] == [
        ("1", "B"),
        ("2", "D"),
    ]
    game.roll(2, 4).wait().do(1, "roll")
    assert (game.each("hp"), game.tasks) == ([20, 20, 20, 16], ["roll a d8 for M"])


def test_a_monsters_own_power_works_at_each_of_its_goes():
    game = fighting(monsters_m={"effect": "torch", "amount": -2}).wait().roll(1).wait()
    assert game.view().delve.torch == 5


@pytest.mark.parametrize("unusable", [{"attacker": "XXXV"}, {"side": "allies", "targets": "XVVV"}])
def test_an_ability_that_cannot_be_used_gives_way_to_the_next_and_the_last_to_the_first(unusable):
    game = fighting("bosses.z", **named("z", 4, n2=unusable, n4=unusable))
    assert [used(game, d4) for d4 in (2, 4)] == ["No. 3", "No. 1"]
    assert used(fighting(**named("m", 2, n2=unusable)), 4) == "No. 1"


@pytest.mark.parametrize(("ranks", "place"), [("XXXV", 3), ("VXVX", 1), ("VXXV", 1), ("XXVX", 3)])
def test_with_no_usable_ability_a_monster_swaps_once_toward_the_nearest_rank_and_forward_on_a_tie(
    ranks, place
):
    stuck = {"attacker": ranks}
    game = fighting(
        monsters_m={"speed": 9, "ahead": "Imp", "behind": "Imp, Imp"},
        monsters_imp={},
        **named("m", 2, n1=stuck, n2=stuck),
    )
    assert (game.each("name", "foes").index("M") + 1, game.acting) == (place, "A")


def test_with_no_rank_to_move_to_a_monster_passes():
    stuck = {"attacker": "XXVV"}
    game = fighting(**named("m", 2, n1=stuck, n2=stuck)).wait()
    assert (game.log[-1], game.acting) == ("M can use no ability from any rank, and passes", "A")
