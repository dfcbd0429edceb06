from tests.games.darkest_dungeon.expedition import (
    exploring,
)


def test_a_trap_rolls_like_an_attack_and_nobody_dodges_it():
    pit = {"die": "d6", "low": 2, "high": 4}
    game = exploring("traps.pit", "traps.pit", traps_pit=pit, characters_a={"dodge": "20"})
    assert game.flip().roll(5).flip().roll(3).each("hp") == [17] * 4
