import pytest

from tests.games.darkest_dungeon.expedition import (
    A,
    effect,
    fighting,
)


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
    ids=["below", "above", "bonus", "at-least-1", "stops-at-0", "in-order"],
)
def test_a_roll_in_range_hits_and_modifiers_stop_at_0_and_leave_at_least_1(roll, modifiers, dealt, working):
    game = fighting()
    for amount in modifiers:
        effect(game, A, "damage", amount)
    assert game.use(1, roll).each("hp", "foes") == [30 - dealt]
    assert game.said(working)


def test_the_odds_shown_are_the_odds_played():
    game = effect(fighting(monsters_m={"effect": "armour", "amount": 4}), A, "damage", 1)
    aim = game.view().fight.aims[0]
    assert (game.offer(1, "use_ability", 1).fields[0].choices[0].note, aim.low, aim.high) == ("50%", 1, 3)
