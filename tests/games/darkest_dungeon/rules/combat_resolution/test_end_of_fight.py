from gamenight.engine import HOST
from tests.games.darkest_dungeon.expedition import (
    A,
    D,
    Expedition,
    fighting,
)


def test_buffs_end_with_the_fight_but_healing_stress_torch_and_ranks_stay():
    game = fighting(
        abilities_a_1={"side": "self", "effect": "damage", "amount": 2, "effect_2": "heal", "amount_2": 3},
        abilities_b_1={"side": "self", "effect": "stress", "amount": -1, "effect_2": "torch", "amount_2": 1},
    )
    game.adjust(A, hp=-9).use(1).use(1).do(1, "swap", target=str(D))
    assert game.each("marks")[0][0].short == "+2"
    game.adjust(game.foe(1), hp=-99)
    assert (game.each("marks"), game.each("name")) == ([()] * 4, list("ABDC"))
    assert (game.each("hp")[0], game.each("stress"), game.view().delve.torch) == (14, [1, 0, 1, 1], 10)


def test_a_stalemate_ends_in_stress_or_by_the_hosts_word():
    game = Expedition(dice="app").entered("monsters.m").flip()
    while game.can(1, "pass"):
        game.wait(1)
    assert (game.view().scene, len(game.said("by a stand-in rule"))) == ("wiped", 6)
    game = fighting()
    game.do(HOST, "end_fight")
    assert game.tasks == ["flip card 2"]
