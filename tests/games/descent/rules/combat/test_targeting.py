"""Whom an attack can reach on a map."""

from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST, monster_turn
from tests.games.descent.tables import BO, LORD


def test_the_map_gives_the_distance_and_the_odds():
    game = Mapped("1...", "...B", monsters=BEAST, gear=["bow"]).declare()
    note, attack = game.notes(BO, "attack")[game.on(3, 1)], game.aim_at(game.on(3, 1)).view().attack
    assert (attack.distance, note) == (3, f"{attack.hit_chance:.0%} {attack.targets[0].kill_chance:.0%}")
    assert game.roll("1/2", "1/1").finish().said("range 2 falls short of 3")


def test_melee_is_adjacent_and_reach_is_two_spaces():
    assert Mapped("1.B", ".B.", monsters=BEAST).declare().choices(BO, "attack") == ["m2"]
    assert monster_turn("M..1.", "....2", card="giant").choices(LORD, "attack") == ["h1"]


def test_bogran_is_unseen_if_the_target_could_not_see_him_as_his_turn_began():
    game = Mapped("1R.B", "....", sheets=["bogran-the-shadow"], monsters=BEAST).declare().go("2,0")
    assert "Unseen: +2 damage" in game.aim_at("m1").view().attack.working
