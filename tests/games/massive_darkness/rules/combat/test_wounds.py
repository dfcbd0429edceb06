"""Wounds to enemies, and the XP for a kill."""

import pytest

from gamenight.engine.refusals import Illegal
from tests.support.quest import Quest


def with_mob(heroes=3, health=3):
    game = Quest(heroes, draconic=False).next()
    game.do(1, "spawn_mob", name="", health=health)
    return game


def test_minions_fall_first_and_wounds_carry_over():
    game = with_mob(heroes=3, health=3)
    game.do(1, "wound", wounds=2, hero="1")
    game.do(2, "wound", wounds=5, hero="2")
    (mob,) = game.view().enemies
    assert (mob.minions, mob.wounds, mob.left, game.each("xp")) == (1, 1, 5, [0, 2, 0])


def test_a_leader_pays_2_xp_to_everyone_and_1_for_each_figure_to_its_killer():
    game = with_mob(heroes=3)
    late = game.offer(2, "wound").key
    game.do(1, "wound", wounds=99, hero="1")
    assert (game.view().enemies, game.each("xp")) == ((), [6, 2, 2])
    game.do(1, "spawn_mob", name="", health=2)
    with pytest.raises(Illegal):
        game.send(2, late, wounds=1, hero="2")


def test_an_enemy_is_edited_or_removed_for_no_xp():
    game = with_mob()
    game.do(2, "edit_enemy", name="Imps", health=2, minions=1, wounds=9)
    assert [(e.name, e.left) for e in game.view().enemies] == [("Imps", 3)]
    game.do(2, "remove_enemy")
    assert (game.view().enemies, game.each("xp")) == ((), [0, 0, 0])
