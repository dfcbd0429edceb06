import pytest

from gamenight.engine.refusals import Illegal
from tests.games.darkest_dungeon.expedition import (
    A,
    Expedition,
    exploring,
    fighting,
)


def test_a_real_deck_is_held_to_where_the_boss_can_lie():
    game = Expedition(deck="table")
    assert "9 monsters" in game.view().recipe[0]
    game.do(1, "enter")
    with pytest.raises(Illegal, match="card 6 or later"):
        game.do(1, "flip", "bosses")
    for _ in range(9):
        game.do(1, "flip", "empty")
    assert [o.about for o in game.referee.offers(1) if o.verb == "flip" and not o.blocked] == ["bosses"]


def test_torch_and_stress_come_before_the_cards_effect():
    game = exploring("treasures.bed", treasures_bed={"effect": "stress", "amount": -5}).adjust(A, stress=19)
    assert (game.flip().each("name"), game.each("stress")) == (list("BCD"), [0] * 3)


def test_a_monster_card_starts_a_fight():
    game = fighting()
    assert (game.view().scene, game.can(1, "flip"), game.acting) == ("fight", False, "A")
