"""Breath, on a real board and on a map."""

import pytest

from tests.games.descent.situations import mauled, monster_turn
from tests.games.descent.tables import LORD


def test_breath_ignores_range_and_hits_everyone_under_it():
    game = mauled(breed="hell-hound", distance=9)
    game.do(LORD, "also_hit", target="h2")
    assert [hero.wounds for hero in game.roll("1/2", "1/1").finish().view().heroes] == [9, 9]


def test_breath_hits_all_under_its_template_whatever_the_range():
    game = monster_turn("M.B.1..2", card="hell-hound")
    attack = game.aim_at("4,0", LORD, "attack_area").view().attack
    assert [target.name for target in attack.targets] == ["Grey Ker", "Beastman 1"]
    assert (attack.hit_chance, "stand-in" in " ".join(attack.working)) == (pytest.approx(5 / 6), True)
