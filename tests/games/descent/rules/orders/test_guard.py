"""Guard, on a real board and on a map."""

import pytest

from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST, archer, holding
from tests.games.descent.tables import BO, BOTH, LORD


def test_a_guard_by_hand_is_spent_and_its_kill_does_not_reopen_spawning():
    game = (
        holding("skeleton-patrol", players=2).add("beastman", 0, 1).order("guard").overlords_turn().activate()
    )
    game.do(BO, "damage", "h1", target=game.figures[0].id, damage=9)
    assert (game.hero.order, game.hero.coins, "skeleton-patrol" in game.playable()) == (None, 350, False)


@pytest.mark.parametrize(
    ("rules", "result"), [("summary", "The attack fails"), ("rulebook", "Deal 4 damage")]
)
def test_guard_interrupts_with_one_attack_at_half_range_or_full(rules, result):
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
def test_only_the_rulebooks_guard_ends_with_a_wound_or_the_next_turn(rules, order):
    assert archer(rules, "guard").hit(3).hero.order == order
    assert archer(rules, "guard").next_round().declare().hero.order == order


@pytest.mark.parametrize("rules", BOTH)
def test_guard_interrupts_a_move_at_the_space_that_the_hero_chooses(rules):
    game = Mapped("M.....", "###1##", monsters={"M": "beastman"}, rules=rules).order("guard")
    game.overlords_turn().activate().go("4,0", LORD)
    assert (game.at("m1"), game.can(LORD, "move"), game.can(LORD, "end_turn")) == ((2, 0), False, False)
    game.do(BO, "hold_guard")
    assert game.at("m1") == (3, 0)
    game.aim_at("m1").roll("miss")
    assert (game.at("m1"), game.hero.order, game.can(LORD, "attack")) == ((4, 0), None, True)


def test_a_guard_who_lets_it_pass_keeps_the_order_and_one_who_kills_ends_the_move():
    game = Mapped("B.1.B", monsters=BEAST).order("guard").overlords_turn().activate().go("1,0", LORD)
    game.do(BO, "let_pass")
    game.activate().go("3,0", LORD).aim_at("m2").roll("0/4").finish()
    assert ([monster.id for monster in game.figures], game.can(LORD, "end_turn")) == (["m1"], True)


def test_a_guard_is_not_asked_about_a_shot_that_cannot_hit():
    game = (
        Mapped("1" + "." * 24 + "B", monsters=BEAST, gear=["crossbow"])
        .order("guard")
        .overlords_turn()
        .activate()
    )
    assert game.go("22,0", LORD).can(LORD, "end_turn")


@pytest.mark.parametrize(("fatigue", "asked"), [(5, True), (0, False)])
def test_a_guard_is_asked_about_a_shot_that_only_fatigue_dice_can_make(fatigue, asked):
    """Mordrog has no ranged dice, and a Crossbow's two dice reach 5 spaces at most."""
    game = Mapped("1......B", monsters=BEAST, sheets=["mordrog"], gear=["crossbow"], rules="rulebook")
    game.adjust(fatigue=fatigue - 3).order("guard").overlords_turn().activate()
    assert game.go("6,0", LORD).can(BO, "let_pass") is asked


def test_a_guard_is_asked_about_a_shot_whose_chance_rounds_to_nothing():
    game = Mapped(
        "1" + "." * 7 + "B", monsters=BEAST, sheets=["silhouette"], gear=["crossbow"], rules="rulebook"
    )
    game.adjust(fatigue=-5).order("guard").overlords_turn().activate().go("7,0", LORD)
    (shot,) = game.offer(BO, "attack").fields[0].choices
    assert (0 < shot.data.hit < 0.01, shot.note.split()[0]) == (True, "<1%")
