"""T31: each of the nine differences between the summary and the rulebook, both ways."""

import pytest

from tests.support.delve import BO, BOTH, ENH, LORD, Delve


def archer(rules, order, breed="giant"):
    return Delve(gear=["crossbow"], rules=rules).add(breed).order(order)


def aimed(rules):
    game = archer(rules, "aim").attack(3)
    game.do(BO, "attack_bonus", "aim")
    return game


def test_31_t36_the_summarys_aim_adds_1_range_and_1_damage_once():
    game = aimed("summary").roll("2/2", "0/3")
    assert (game.offer(BO, "finish_attack").label, game.hero.order) == ("Deal 6 damage", None)


def test_the_rulebooks_aim_re_rolls_any_dice_once_a_miss_included():
    game = aimed("rulebook").roll("miss", "0/3")
    game.do(BO, "reroll", dice=["0"])
    assert game.roll("3/1+S").offer(BO, "finish_attack").label == "Deal 4 damage"


@pytest.mark.parametrize(("rules", "order"), [("summary", "aim"), ("rulebook", None)])
def test_a31_only_the_rulebooks_aim_is_lost_by_moving_or_a_wound(rules, order):
    moved = archer(rules, "aim")
    moved.do(BO, "move", spaces=1)
    assert (moved.hero.order, archer(rules, "aim").hit(3).hero.order) == (order, order)


def dodging(rules, **arrangement):
    game = Delve(rules=rules, **arrangement).add().order("dodge").overlords_turn().activate()
    return game.attack(seat=LORD)


def test_32_a31_the_summarys_dodge_cancels_a_wound_for_each_enhancement_after_armor():
    assert dodging("summary").roll("2/2", "1/1").finish().roll(ENH, "surge").hero.wounds == 12 - (4 - 1 - 1)


def test_the_rulebooks_dodge_has_dice_re_rolled():
    game = dodging("rulebook").roll("0/4", "0/3")
    game.do(BO, "reroll", dice=["0", "1"])
    assert (game.roll("2/2", "1/1").finish().hero.wounds, game.hero.order) == (9, "dodge")


def test_the_rulebooks_aim_and_dodge_cancel():
    game = dodging("rulebook", hand=["aim"], threat=2).play("aim").roll("0/4", "0/3")
    assert (game.can(BO, "reroll"), game.can(LORD, "reroll"), game.can(LORD, "finish_attack")) == (
        False,
        False,
        True,
    )


@pytest.mark.parametrize("rules", BOTH)
def test_a31_dodge_lasts_until_the_next_turn(rules):
    game = archer(rules, "dodge").next_round()
    assert (game.hero.order, game.declare().hero.order) == ("dodge", None)


@pytest.mark.parametrize(
    ("rules", "result"), [("summary", "The attack fails"), ("rulebook", "Deal 4 damage")]
)
def test_33_a31_guard_interrupts_with_one_attack_at_half_range_or_full(rules, result):
    game = archer(rules, "guard").overlords_turn().activate().attack(2).roll("3/1+S", "0/3")
    assert game.offer(BO, "finish_attack").label == result
    assert (game.finish().hero.order, game.can(BO, "attack"), game.can(LORD, "attack")) == (None, False, True)


def test_only_the_rulebooks_guard_comes_before_a_declared_attack_and_can_stop_it():
    summary, rulebook = (
        archer(r, "guard", "skeleton").overlords_turn().activate().attack(2, LORD) for r in BOTH
    )
    assert "interrupts movement" in summary.offer(BO, "attack").blocked
    rulebook.attack().roll("2/2", "0/3").finish()
    assert (rulebook.figures, rulebook.view().attack, rulebook.can(LORD, "end_turn")) == ([], None, True)


@pytest.mark.parametrize(("rules", "order"), [("summary", "guard"), ("rulebook", None)])
def test_a31_only_the_rulebooks_guard_ends_with_a_wound_or_the_next_turn(rules, order):
    assert archer(rules, "guard").hit(3).hero.order == order
    assert archer(rules, "guard").next_round().declare().hero.order == order


@pytest.mark.parametrize(("rules", "items", "coins"), [("summary", 0, 125), ("rulebook", 1, 75)])
def test_67_death_costs_the_equipment_or_half_the_coins(rules, items, coins):
    hero = Delve(gear=["sword"], rules=rules).adjust(coins=-175, wounds=-12).hero
    assert (len(hero.gear), hero.coins) == (items, coins)


@pytest.mark.parametrize(("rules", "near"), [("summary", True), ("rulebook", False)])
def test_76_77_spawns_are_out_of_sight_and_in_the_summary_within_6_spaces(rules, near):
    reminder = (
        Delve(hand=["skeleton-patrol"], threat=4, rules=rules)
        .overlords_turn()
        .play("skeleton-patrol")
        .log[-1]
    )
    assert ("within 6 spaces" in reminder, "on empty spaces out of every hero's sight" in reminder) == (
        near,
        True,
    )


def test_72_a29_the_summary_pays_missing_fatigue_in_wounds_after_asking():
    game = Delve().adjust(fatigue=-7).declare()
    assert (game.hero.wounds, "costs a wound" in game.offer(BO, "spend_fatigue").confirm) == (10, True)
    assert "costs a wound" in game.hero.fatigue_warning
    game.do(BO, "spend_fatigue")
    assert (game.hero.wounds, game.hero.fatigue, game.view().turn.movement) == (9, 0, 5)


def test_the_rulebook_just_stops_at_no_fatigue():
    game = Delve(rules="rulebook").adjust(fatigue=-7).declare()
    assert (game.hero.wounds, game.can(BO, "spend_fatigue")) == (12, False)


@pytest.mark.parametrize(("rules", "wounds"), [("summary", 10), ("rulebook", 11)])
def test_79_a32_a_pit_ignores_armor_and_in_the_summary_hurts_each_turn(rules, wounds):
    game = Delve(gear=["iron-shield"], rules=rules).declare()
    game.do(BO, "fall_in_pit")
    assert (game.hero.wounds, game.next_round().declare().hero.wounds, game.can(BO, "move")) == (
        11,
        wounds,
        False,
    )


@pytest.mark.parametrize(("rules", "heals"), [("summary", True), ("rulebook", False)])
def test_78_only_the_summarys_town_heals_for_movement(rules, heals):
    game = Delve(rules=rules).adjust(wounds=-5).declare()
    game.do(BO, "travel")
    assert game.can(BO, "heal_in_town") == heals
    if heals:
        game.do(BO, "heal_in_town")
        assert (game.hero.wounds, game.view().turn.movement) == (8, 2)


@pytest.mark.parametrize(
    ("rules", "words"), [("summary", "may end overlapping friends"), ("rulebook", "cannot end on another")]
)
def test_64_only_the_summarys_large_monsters_overlap(rules, words):
    assert words in Delve(rules=rules).add("ogre").overlords_turn().activate().view().activation.reminders[0]
