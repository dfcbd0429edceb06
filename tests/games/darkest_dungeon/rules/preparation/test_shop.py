from collections import Counter

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal
from tests.games.darkest_dungeon.expedition import (
    WARES,
    A,
    B,
    C,
    D,
    Expedition,
    pack_with,
)


def test_shopping_comes_before_entering():
    with pytest.raises(Illegal, match="between dungeons"):
        Expedition().entered().do(1, "buy")


@pytest.mark.parametrize("seed", range(5))
def test_the_shop_is_five_and_five_and_never_above_the_partys_level(seed):
    game, levels = Expedition(seed=seed), []
    for _ in range(4):
        assert Counter(card.kind for card in game.view().shop) == {"items": 5, "equipment": 5}
        levels.append(max(game.state.pack.entry(card.key).level for card in game.view().shop))
        game.clear().do(1, "make_camp")
    assert all(found <= level for level, found in enumerate(levels, 1))
    assert max(levels) > 1


def test_each_character_gets_two_coins_once_and_the_party_pools_them():
    game = Expedition(pack=pack_with(**WARES))
    game.do(1, "recruit", A, card="characters.e")
    assert game.each("coins") == [2, 2, 2, 2]
    game.do(1, "buy", "equipment.cloak", hero=str(A))
    assert (game.each("coins"), "equipment.cloak" in game.state.shop) == ([0, 0, 1, 2], False)
    game.clear().do(1, "make_camp")
    assert sum(game.each("coins")) == 3
    assert game.offer(1, "buy", "equipment.cloak").blocked == "It costs 5, and the party has 3."


def test_items_have_no_limit():
    game = Expedition(pack=pack_with(items_salve={"price": 0}))
    for _ in range(30):
        game.do(1, "buy", "items.salve", hero=str(A))
        game.do(HOST, "stock", ware="items.salve")
    assert game.view().bag[0][1] == 30


def test_a_character_wears_two_different_pieces_of_equipment_at_most():
    game = Expedition(pack=pack_with(**WARES))
    game.do(1, "buy", "equipment.cap", hero=str(A))
    game.do(HOST, "stock", ware="equipment.cap")
    for ware in ("cap", "boots", "cloak"):
        game.do(1, "buy", f"equipment.{ware}", hero=str(A))
    assert game.state.party[0].gear == ["equipment.cap", "equipment.boots"]
    assert game.state.spare_gear == ["equipment.cap", "equipment.cloak"]
    assert game.choices(1, "wear") == [str(B), str(C), str(D)]
    game.do(1, "take_off", f"{A}-equipment.boots")
    game.do(1, "wear", "equipment.cloak", hero=str(A))
    assert game.state.party[0].gear == ["equipment.cap", "equipment.cloak"]
    assert not game.entered().can(1, "take_off")
