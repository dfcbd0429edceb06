"""Rules 33 to 50 and 53 to 63: the order of play, ranks, damage, Dodge, and how monsters act."""

from collections import Counter

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal, Malformed
from tests.support.expedition import IDLE, SLASH, A, B, C, D, Expedition, fighting, pack_with

FOUR = {"behind": "M, M, M"}
BITE = SLASH | {"name": "Bite", "targets": "VXXX"}


def order(game):
    return [game.state.name(game.state.unit(id)) for id in game.view().fight.order]


def effect(game, unit, effect, amount, rounds=0):
    game.do(1, "apply_effect", unit, effect=effect, amount=amount, rounds=rounds)
    return game


def test_33_a40_the_faster_go_first():
    game = fighting(characters_c={"speed": "9"}, characters_a={"speed": "1"}, monsters_m={"speed": 3})
    assert order(game) == ["C", "B", "D", "M", "A"]


def test_34_35_a_tie_goes_to_the_character_and_then_to_the_front():
    assert order(fighting(monsters_m={"speed": 5, "behind": "M"})) == ["A", "B", "C", "D", "M A", "M B"]


def test_36_t39_a_turn_ends_when_every_unit_has_had_its_go():
    game = fighting().wait()
    assert (game.view().fight.turn, game.acting) == (1, "M")
    assert (game.roll(1).view().fight.turn, game.acting) == (2, "A")


def test_37_t46_p30_speed_and_swaps_reorder_only_at_the_next_turn():
    game = effect(fighting(), D, "speed", 9)
    game.do(1, "swap", target=str(B))
    assert (order(game), game.acting) == (list("ABCDM"), "B")
    assert order(game.wait(3).roll(1)) == list("DBACM")


@pytest.mark.parametrize(("dies", "then"), [(A, "BCD"), (B, "CD"), (C, "BD")])
def test_t46_a_death_skips_and_repeats_nobodys_go(dies, then):
    game, went = fighting().wait(1).adjust(dies, stress=20), ""
    while game.can(1, "pass"):
        went += game.acting
        game.wait(1)
    assert went == then


def test_38_p31_a_go_is_an_ability_or_a_swap_with_a_neighbour_and_only_the_mover_pays():
    game = fighting().wait(1)
    assert game.choices(1, "swap") == [str(A), str(C)]
    game.do(1, "swap", target=str(C))
    assert (game.each("name"), game.acting) == (list("ACBD"), "C")


def test_39_an_ability_names_where_its_user_and_its_target_may_stand():
    game = fighting(
        monsters_m=FOUR, abilities_a_1=SLASH | {"attacker": "XVVX"}, abilities_a_2=SLASH | {"targets": "XVXV"}
    )
    with pytest.raises(Illegal, match="Only from rank 2 or 3"):
        game.use(1)
    assert game.aims(2) == ["M B", "M D"]


def test_40_p32_p33_linked_ranks_are_all_hit_by_one_roll():
    game = fighting(monsters_m=FOUR, abilities_a_1=SLASH | {"targets": "V-V-VV"})
    assert game.aims(1) == ["M A, M B, M C", "M D"]
    assert (game.use(1, 4).each("hp", "foes"), game.acting) == ([26, 26, 26, 30], "B")


def test_41_p35_with_one_of_the_linked_ranks_filled_only_that_enemy_is_hit_and_once():
    assert fighting(abilities_a_1=SLASH | {"targets": "V-VXX"}).use(1, 4).each("hp", "foes") == [26]


def test_42_43_t47_p36_ranks_close_up_on_both_sides_and_the_rear_is_out_of_bounds():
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


@pytest.mark.parametrize(
    ("roll", "modifiers", "dealt", "working"),
    [
        (2, [2], 0, "misses: 2 on the d8"),
        (7, [], 0, "misses: 7 on the d8"),
        (6, [2], 8, "(d8: 6 +2 by hand)"),
        (3, [-5], 1, "(d8: 3 \N{MINUS SIGN}5 by hand (stops at 0), at least 1)"),
        (3, [-5, 2], 2, "(stops at 0) +2 by hand)"),
        (3, [2, -5], 1, "at least 1"),
    ],
    ids=["44-below", "44-above", "45", "47", "46", "a38"],
)
def test_44_to_47_t42_example_damage(roll, modifiers, dealt, working):
    game = fighting()
    for amount in modifiers:
        effect(game, A, "damage", amount)
    assert game.use(1, roll).each("hp", "foes") == [30 - dealt]
    assert game.said(working)


def test_45_the_odds_shown_are_the_odds_played():
    game = effect(fighting(monsters_m={"effect": "armour", "amount": 4}), A, "damage", 1)
    aim = game.view().fight.aims[0]
    assert (game.offer(1, "use_ability", 1).fields[0].choices[0].note, aim.low, aim.high) == ("50%", 1, 3)


def bitten(**cards):
    game = Expedition(pack=pack_with(**{"characters_a": {"dodge": "3"}, "abilities_m_1": BITE} | cards))
    game.do(1, "choose_dodge", A, numbers=["3", "11", "17"])
    return game.entered("monsters.m").flip().wait().roll(1, 5)


@pytest.mark.parametrize(("d20", "hp"), [(11, 20), (3, 20), (1, 15), (2, 15), (20, 15)])
def test_48_49_example_dodge(d20, hp):
    assert bitten().roll(d20).each("hp")[0] == hp


def test_49_t43_p39_dodge_is_1_to_n_until_chosen_and_is_fixed_before_the_roll():
    game = Expedition(pack=pack_with(characters_a={"dodge": "3"}))
    assert game.each("dodge")[:2] == [(1, 2, 3), ()]
    with pytest.raises(Malformed, match="exactly 3"):
        game.do(1, "choose_dodge", A, numbers=["1", "2"])
    game = bitten()
    assert not game.can(1, "choose_dodge")
    assert effect(game, A, "dodge", 2).each("dodge")[0] == (1, 2, 3, 11, 17)
    assert [len(effect(game, A, "dodge", by).each("dodge")[0]) for by in (20, -20, -20)] == [20, 5, 0]


@pytest.mark.parametrize(("d20", "after"), [(11, (0, 0)), (12, (3, 1))])
def test_50_a_dodge_stops_every_effect_and_ends_the_attackers_go(d20, after):
    extras = {"effect": "stress", "amount": 3, "effect_2": "damage", "amount_2": 1, "whom_2": "its-user"}
    game = bitten(abilities_m_1=BITE | extras).roll(d20)
    assert (game.each("stress")[0] - 1, len(game.each("marks", "foes")[0]), game.acting) == (*after, "A")


def test_50_a40_p40_each_target_dodges_for_itself_at_the_same_time():
    dodgers = {"characters_a": {"dodge": "3"}, "characters_b": {"dodge": "3"}}
    game = fighting(seats=2, abilities_m_1=BITE | {"targets": "V-V-VX"}, **dodgers)
    for seat in (1, 2, 1, 2):
        game.do(seat, "pass")
    assert [prompt.seats for prompt in game.roll(1, 5).referee.awaited] == [(1,), (2,)]
    game.do(2, "enter_roll", die1="2")
    assert game.roll(9).each("hp") == [15, 20, 15, 20]


def named(owner, count, **changes):
    return {
        f"abilities_{owner}_{n}": IDLE | {"name": f"No. {n}"} | changes.get(f"n{n}", {})
        for n in range(1, count + 1)
    }


def used(game, d4):
    return game.wait().roll(d4).said(" uses ")[-1].partition(" uses ")[2]


def test_53_t48_a_monster_uses_its_first_ability_on_1_or_2_and_its_second_on_3_or_4():
    game = fighting(**named("m", 2))
    assert [used(game, d4) for d4 in (1, 2, 3, 4)] == ["No. 1", "No. 1", "No. 2", "No. 2"]


def test_54_t48_a_boss_has_one_ability_for_each_face():
    game = fighting("bosses.z", **named("z", 4))
    assert [used(game, d4) for d4 in (1, 2, 3, 4)] == ["No. 1", "No. 2", "No. 3", "No. 4"]


@pytest.mark.parametrize("card", ["monsters.m", "bosses.z"])
def test_55_61_p45_monsters_get_neither_a_dodge_nor_deaths_door(card):
    game = effect(fighting(card), 5, "dodge", 20).adjust(5, hp=-25).use(1, 5)
    assert (game.view().foes, game.said("d20"), game.said("Door")) == ((), [], [])


def test_56_a37_a_target_is_drawn_evenly_from_the_valid_ones():
    glare = {"targets": "VXVV", "effect": "speed", "amount": -1, "rounds": 1}
    pack = pack_with(
        abilities_m_1=glare, abilities_m_2=glare, numbers_patience={"value": 0}, monsters_m={"speed": 0}
    )
    game = Expedition(pack=pack, dice="app").entered("monsters.m").flip().wait(4 * 150)
    hits = Counter(line[-1] for line in game.said("M uses"))
    assert set(hits) == set("ACD")
    assert all(35 <= count <= 65 for count in hits.values())


def test_56_with_real_dice_the_targets_are_numbered_and_one_tap_can_roll_both():
    game = fighting(abilities_m_1=SLASH | {"targets": "XVXV"}, abilities_m_2=SLASH).wait().roll(1)
    assert [(c.value, c.note) for c in game.offer(1, "enter_roll").fields[0].choices] == [
        ("1", "B"),
        ("2", "D"),
    ]
    game.roll(2, 4).wait().do(1, "roll")
    assert (game.each("hp"), game.tasks) == ([20, 20, 20, 16], ["roll a d8 for M"])


def test_57_p45_p48_a_large_monster_fills_its_ranks_is_hit_once_and_leaves_no_gap():
    game = fighting(
        monsters_m={"size": 3, "behind": "Imp"},
        monsters_imp={"hp": 9},
        abilities_a_1=SLASH | {"targets": "V-V-VX"},
        abilities_b_1=SLASH | {"targets": "XXVX"},
        abilities_c_1=SLASH | {"targets": "VXXX"},
    )
    assert (order(game).count("M"), game.use(1, 4).each("hp", "foes"), game.aims(1)) == (1, [26, 9], ["M"])
    assert game.wait(1).adjust(game.foe(1), hp=-99).aims(1) == ["Imp"]


def test_57_a_monsters_own_power_works_at_each_of_its_goes():
    game = fighting(monsters_m={"effect": "torch", "amount": -2}).wait().roll(1).wait()
    assert game.view().delve.torch == 5


@pytest.mark.parametrize("unusable", [{"attacker": "XXXV"}, {"side": "allies", "targets": "XVVV"}])
def test_58_a37_an_ability_that_cannot_be_used_gives_way_to_the_next_and_the_last_to_the_first(unusable):
    game = fighting("bosses.z", **named("z", 4, n2=unusable, n4=unusable))
    assert [used(game, d4) for d4 in (2, 4)] == ["No. 3", "No. 1"]
    assert used(fighting(**named("m", 2, n2=unusable)), 4) == "No. 1"


@pytest.mark.parametrize(("ranks", "place"), [("XXXV", 3), ("VXVX", 1), ("VXXV", 1), ("XXVX", 3)])
def test_59_a37_with_none_usable_it_swaps_once_toward_the_nearest_rank_and_forward_on_a_tie(ranks, place):
    stuck = {"attacker": ranks}
    game = fighting(
        monsters_m={"speed": 9, "ahead": "Imp", "behind": "Imp, Imp"},
        monsters_imp={},
        **named("m", 2, n1=stuck, n2=stuck),
    )
    assert (game.each("name", "foes").index("M") + 1, game.acting) == (place, "A")


def test_60_with_no_rank_to_move_to_it_passes():
    stuck = {"attacker": "XXVV"}
    game = fighting(**named("m", 2, n1=stuck, n2=stuck)).wait()
    assert (game.log[-1], game.acting) == ("M can use no ability from any rank, and passes", "A")


def test_62_63_t48_p49_buffs_end_with_the_fight_but_healing_stress_torch_and_ranks_stay():
    game = fighting(
        abilities_a_1={"side": "self", "effect": "damage", "amount": 2, "effect_2": "heal", "amount_2": 3},
        abilities_b_1={"side": "self", "effect": "stress", "amount": -1, "effect_2": "torch", "amount_2": 1},
    )
    game.adjust(A, hp=-9).use(1).use(1).do(1, "swap", target=str(D))
    assert game.each("marks")[0][0].short == "+2"
    game.adjust(game.foe(1), hp=-99)
    assert (game.each("marks"), game.each("name")) == ([()] * 4, list("ABDC"))
    assert (game.each("hp")[0], game.each("stress"), game.view().delve.torch) == (14, [1, 0, 1, 1], 10)


def test_p8_p49_effects_stack_and_count_their_bearers_goes():
    game = fighting()
    for rounds in (1, 2):
        effect(game, game.foe(1), "bleed", 2, rounds)
    assert [game.wait().roll(1).each("hp", "foes")[0] for _ in range(3)] == [26, 24, 24]


def test_a_stun_costs_one_go_and_never_two_running_and_steady_resists_it():
    game = effect(fighting(), B, "stun", 0).wait(1)
    assert game.acting == "C"
    assert effect(game, B, "stun", 0).wait(2).roll(1).wait(1).acting == "B"
    for blow in ("steady", "stun", "push"):
        effect(game, C, blow, 1)
    assert (game.wait(1).acting, game.each("name")) == ("C", list("ABCD"))


def test_p49_a_stalemate_ends_in_stress_or_by_the_hosts_word():
    game = Expedition(dice="app").entered("monsters.m").flip()
    while game.can(1, "pass"):
        game.wait(1)
    assert (game.view().scene, len(game.said("by a stand-in rule"))) == ("wiped", 6)
    game = fighting()
    game.do(HOST, "end_fight")
    assert game.tasks == ["flip card 2"]
