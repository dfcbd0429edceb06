from gamenight.engine import HOST
from tests.games.darkest_dungeon.expedition import (
    effect,
    exploring,
    fighting,
)


def test_effects_stack_and_count_their_bearers_goes():
    game = fighting()
    for rounds in (1, 2):
        effect(game, game.foe(1), "bleed", 2, rounds)
    assert [game.wait().roll(1).each("hp", "foes")[0] for _ in range(3)] == [26, 24, 24]


def test_a_traps_duration_counts_cards_and_outlasts_a_fight():
    nails = {"reach": "the-front-character", "effect": "bleed", "amount": 2, "rounds": 3}
    game = exploring("traps.nails", "monsters.m", traps_nails=nails).flip(2).wait().roll(1)
    game.do(HOST, "end_fight")
    assert game.each("hp")[0] == 18
    assert [game.flip().each("hp")[0] for _ in range(3)] == [16, 14, 14]
    assert game.each("marks")[0] == ()
