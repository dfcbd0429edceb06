from collections import Counter

import pytest

from gamenight.engine import HOST, Play
from gamenight.engine.chance import Chance
from gamenight.games.darkest_dungeon.pack.keys import kind_of
from gamenight.games.darkest_dungeon.rules.dungeon_creation import deck
from tests.games.darkest_dungeon.expedition import (
    GAME,
    Expedition,
)


def decks(level, count):
    game = Expedition(pack=GAME.built_in_pack())
    game.state.level = level
    return [deck.build(game.state, Play(HOST, {}, Chance(seed=str(n)))) for n in range(count)]


@pytest.mark.parametrize(
    ("level", "each", "monsters", "size", "boss_from"),
    [(1, 3, 9, 10, 6), (2, 4, 12, 12, 7), (3, 5, 15, 14, 8), (4, 6, 18, 18, 10), (5, 7, 21, 22, 12)],
)
def test_each_level_deals_its_own_mix_with_the_boss_in_the_lower_half(level, each, monsters, size, boss_from):
    built = [[kind_of(card) for card in cards] for cards in decks(level, 300)]
    mixes = [Counter(kinds) for kinds in built]
    assert {(len(kinds), kinds.count("bosses")) for kinds in built} == {(size, 1)}
    assert {kinds.index("bosses") + 1 for kinds in built} == set(range(boss_from, size + 1))
    for kind in ("empty", "treasures", "traps"):
        assert each - 1 <= max(mix[kind] for mix in mixes) <= each
    assert sum(mix["monsters"] for mix in mixes) / 300 == pytest.approx((size - 1) / 2, rel=0.05)
    assert len({mix["monsters"] for mix in mixes}) > 3
    said = " ".join(deck.recipe_lines(level))
    assert [n for n in (f"{each} traps", f"{monsters} monsters", f"Deal {size}") if n not in said] == []


@pytest.mark.parametrize("level", range(1, 6))
def test_treasures_suit_the_level_and_the_boss_is_that_levels(level):
    pack, cards = GAME.built_in_pack(), {card for cards in decks(level, 60) for card in cards}
    assert max(pack.entry(card).level for card in cards if kind_of(card) == "treasures") == min(level, 4)
    assert [pack.entry(card).level for card in cards if kind_of(card) == "bosses"] == [level]
