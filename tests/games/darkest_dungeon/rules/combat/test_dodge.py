import pytest

from gamenight.engine.refusals import Malformed
from tests.games.darkest_dungeon.expedition import (
    SLASH,
    A,
    Expedition,
    effect,
    fighting,
    pack_with,
)

BITE = SLASH | {"name": "Bite", "targets": "VXXX"}


def bitten(**cards):
    game = Expedition(pack=pack_with(**{"characters_a": {"dodge": "3"}, "abilities_m_1": BITE} | cards))
    game.do(1, "choose_dodge", A, numbers=["3", "11", "17"])
    return game.entered("monsters.m").flip().wait().roll(1, 5)


@pytest.mark.parametrize(("d20", "hp"), [(11, 20), (3, 20), (1, 15), (2, 15), (20, 15)])
def test_only_a_chosen_number_on_the_d20_dodges(d20, hp):
    assert bitten().roll(d20).each("hp")[0] == hp


def test_dodge_is_1_to_n_until_chosen_and_is_fixed_before_the_roll():
    game = Expedition(pack=pack_with(characters_a={"dodge": "3"}))
    assert game.each("dodge")[:2] == [(1, 2, 3), ()]
    with pytest.raises(Malformed, match="exactly 3"):
        game.do(1, "choose_dodge", A, numbers=["1", "2"])
    game = bitten()
    assert not game.can(1, "choose_dodge")
    assert effect(game, A, "dodge", 2).each("dodge")[0] == (1, 2, 3, 11, 17)
    assert [len(effect(game, A, "dodge", by).each("dodge")[0]) for by in (20, -20, -20)] == [20, 5, 0]


@pytest.mark.parametrize(("d20", "after"), [(11, (0, 0)), (12, (3, 1))])
def test_a_dodge_stops_every_effect_and_ends_the_attackers_go(d20, after):
    extras = {"effect": "stress", "amount": 3, "effect_2": "damage", "amount_2": 1, "whom_2": "its-user"}
    game = bitten(abilities_m_1=BITE | extras).roll(d20)
    assert (game.each("stress")[0] - 1, len(game.each("marks", "foes")[0]), game.acting) == (*after, "A")


def test_each_target_dodges_for_itself_at_the_same_time():
    dodgers = {"characters_a": {"dodge": "3"}, "characters_b": {"dodge": "3"}}
    game = fighting(seats=2, abilities_m_1=BITE | {"targets": "V-V-VX"}, **dodgers)
    for seat in (1, 2, 1, 2):
        game.do(seat, "pass")
    assert [prompt.seats for prompt in game.roll(1, 5).referee.awaited] == [(1,), (2,)]
    game.do(2, "enter_roll", die1="2")
    assert game.roll(9).each("hp") == [15, 20, 15, 20]
