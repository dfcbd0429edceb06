"""Rules 23 to 32, 51 and 52: the Torch, Stress, cards as rounds, and Death's Door."""

import pytest

from gamenight.engine import HOST
from tests.support.expedition import A, B, C, D, Expedition, fighting, pack_with


def exploring(*cards, options=(), **own):
    return Expedition(pack=pack_with(**own), **dict(options)).entered(*cards)


def test_23_24_26_a34_the_torch_starts_at_10_and_each_card_costs_1_and_stresses_everyone():
    game = exploring()
    assert (game.view().delve.torch, game.each("stress")) == (10, [0] * 4)
    game.flip(3)
    assert (game.view().delve.torch, game.each("stress")) == (7, [3] * 4)


def test_25_the_darkest_marker_reached_brings_danger_and_reward():
    game = exploring(
        "treasures.gold",
        "monsters.m",
        treasures_gold={"coins": 2},
        markers_embers={"coins": 3, "monster_speed": 7},
    )
    game.do(HOST, "set_numbers", torch=4, hoard=0)
    game.flip(2)
    assert (game.view().delve.hoard, game.each("speed", "foes")) == (5, [8])
    assert game.view().delve.marker.text == "Monsters +7 Speed. Treasure +3."


def test_26_a34_any_loss_of_light_is_stress_and_relighting_stops_at_10_and_refunds_none():
    game = exploring()
    game.do(1, "adjust", "torch", by=-3)
    game.do(1, "adjust", "torch", by=9)
    assert (game.view().delve.torch, game.each("stress")) == (10, [3] * 4)


@pytest.mark.parametrize(("dark_stress", "stress"), [(False, 1), (True, 3)])
def test_a33_at_0_the_torch_adds_stress_only_by_option(dark_stress, stress):
    game = exploring(options={"dark_stress": dark_stress})
    game.do(HOST, "set_numbers", torch=1, hoard=0)
    assert (game.flip(3).view().delve.torch, game.each("stress")) == (0, [stress] * 4)


def test_a34_torch_and_stress_come_before_the_cards_effect():
    game = exploring("treasures.bed", treasures_bed={"effect": "stress", "amount": -5}).adjust(A, stress=19)
    assert (game.flip().each("name"), game.each("stress")) == (list("BCD"), [0] * 3)


def test_27_p27_other_effects_add_stress_and_it_never_goes_below_0():
    game = exploring(
        "traps.wail", traps_wail={"reach": "the-rear-character", "effect": "stress", "amount": 4}
    )
    assert game.flip().adjust(A, stress=-9).each("stress") == [0, 1, 1, 5]


def test_28_29_30_t45_example_thresholds():
    game = exploring().adjust(A, stress=9)
    assert game.each("trait")[0] is None
    traits = [game.adjust(A, stress=by).each("trait")[0] for by in (3, -6, 5)]
    assert (len(set(traits)), len(game.said("A gains a")), game.each("stress")[0]) == (1, 1, 11)
    assert traits[0].name in ("Gloom", "Grit")
    game.adjust(A, stress=12)
    assert (game.each("name"), game.tasks, game.each("stress")) == (list("BCD"), ["flip card 1"], [0] * 3)


def test_28_p3_with_real_cards_all_four_are_asked_at_once():
    game = Expedition(4, deck="table")
    game.do(1, "enter")
    for hero in (A, B, C, D):
        game.adjust(hero, stress=9)
    game.do(1, "flip", "empty")
    assert [prompt.seats for prompt in game.referee.awaited] == [(1,), (2,), (3,), (4,)]
    game.do(3, "enter_card", card="virtues.grit")
    for seat in (4, 1, 2):
        game.do(seat, "roll")
    assert (game.each("trait")[2].name, all(game.each("trait")), game.can(1, "flip")) == ("Grit", True, True)


def test_31_p8_p9_a_traps_duration_counts_cards_and_outlasts_a_fight():
    nails = {"reach": "the-front-character", "effect": "bleed", "amount": 2, "rounds": 3}
    game = exploring("traps.nails", "monsters.m", traps_nails=nails).flip(2).wait().roll(1)
    game.do(HOST, "end_fight")
    assert game.each("hp")[0] == 18
    assert [game.flip().each("hp")[0] for _ in range(3)] == [16, 14, 14]
    assert game.each("marks")[0] == ()


def test_31_a_trap_rolls_like_an_attack_and_nobody_dodges_it():
    pit = {"die": "d6", "low": 2, "high": 4}
    game = exploring("traps.pit", "traps.pit", traps_pit=pit, characters_a={"dodge": "20"})
    assert game.flip().roll(5).flip().roll(3).each("hp") == [17] * 4


def test_32_a_monster_card_starts_a_fight():
    game = fighting()
    assert (game.view().scene, game.can(1, "flip"), game.acting) == ("fight", False, "A")


@pytest.mark.parametrize(("result", "lives"), [(4, False), (5, True), (10, True)])
def test_51_52_t44_a35_deaths_door(result, lives):
    game = exploring().adjust(B, hp=-99).roll(result)
    expected = ([20, 1, 20, 20], [1, 0, 1, 1]) if lives else ([20] * 3, [0] * 3)
    assert (game.each("hp"), game.each("stress")) == expected


def test_51_t44_it_is_rolled_every_time_and_only_for_the_last_hp():
    game = exploring().adjust(A, hp=-19)
    assert game.tasks == ["flip card 1"]
    assert game.adjust(A, hp=-1).roll(9).adjust(A, hp=-1).roll(2).each("name") == list("BCD")


def test_52_t44_its_stress_can_afflict_one_ally_and_kill_another():
    game = exploring().adjust(B, stress=19).adjust(C, stress=9).adjust(A, hp=-20).roll(7)
    assert (game.each("name"), [bool(trait) for trait in game.each("trait")]) == (
        list("ACD"),
        [False, True, False],
    )


def test_a35_a_trap_sends_each_victim_to_deaths_door_and_one_roll_can_spare_another_its_own():
    game = exploring("traps.gas", traps_gas={"effect": "wound", "amount": 50}).adjust(B, stress=18).flip()
    game.roll(6, 6, 1)
    assert (game.each("name"), game.said("heart attack")) == (["A", "C"], ["B dies of a heart attack"])


def test_p22_an_item_is_free_between_cards_and_takes_a_go_in_a_fight_unless_it_says_otherwise():
    game = exploring("monsters.m", items_salve={"effect": "heal", "amount": 3}, items_snuff={"free": True})
    for ware in ("salve", "salve", "snuff"):
        game.do(HOST, "move_ware", "give", ware=f"items.{ware}")
    game.adjust(B, hp=-9).do(1, "use_item", "items.salve", target=str(B))
    game.flip().do(1, "use_item", "items.snuff", target=str(A))
    assert game.acting == "A"
    game.do(1, "use_item", "items.salve", target=str(B))
    assert (game.acting, game.each("hp")[1], game.view().bag) == ("B", 17, ())
