from tests.games.darkest_dungeon.expedition import (
    A,
    B,
    C,
    D,
    Expedition,
    exploring,
)


def test_other_effects_add_stress_and_it_never_goes_below_0():
    game = exploring(
        "traps.wail", traps_wail={"reach": "the-rear-character", "effect": "stress", "amount": 4}
    )
    assert game.flip().adjust(A, stress=-9).each("stress") == [0, 1, 1, 5]


def test_at_10_one_affliction_or_virtue_comes_for_good_and_20_kills_without_a_roll():
    game = exploring().adjust(A, stress=9)
    assert game.each("trait")[0] is None
    traits = [game.adjust(A, stress=by).each("trait")[0] for by in (3, -6, 5)]
    assert (len(set(traits)), len(game.said("A gains a")), game.each("stress")[0]) == (1, 1, 11)
    assert traits[0].name in ("Gloom", "Grit")
    game.adjust(A, stress=12)
    assert (game.each("name"), game.tasks, game.each("stress")) == (list("BCD"), ["flip card 1"], [0] * 3)


def test_with_real_cards_all_who_reach_10_together_draw_at_once():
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
