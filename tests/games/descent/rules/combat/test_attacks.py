"""Declaring an attack."""

import pytest

from gamenight.engine.refusals import Malformed
from tests.games.descent.situations import deals, fight, mauled
from tests.games.descent.tables import BO, LORD


def test_an_attack_names_its_weapon_target_and_distance():
    attack = fight(distance=4).view().attack
    assert (attack.weapon, attack.targets[0].name, attack.distance) == ("Crossbow", "Giant 1", 4)


def test_sight_is_recalled_before_the_roll():
    (line,) = fight().view().attack.working
    assert "centre to centre. Walls, closed doors, figures and rubble block it; pits and water do not" in line


def test_melee_is_adjacent_only_and_ignores_range():
    assert deals(fight(gear=["sword"]).roll("0/4", "0/3")) == "Deal 7 damage"
    with pytest.raises(Malformed, match="from 1 to 1"):
        fight(gear=["sword"], distance=2)
    assert mauled(breed="giant", distance=2).view().attack.distance == 2


@pytest.mark.parametrize(
    ("weapon", "roll"), [("crossbow", ("2/2", "0/3")), ("immolation", ("2/2", "0/3"))], ids=["54", "55"]
)
def test_ranged_and_magic_attacks_need_the_range(weapon, roll):
    assert deals(fight(gear=[weapon], distance=3).roll(*roll)) == "The attack fails"


def test_an_attack_whose_target_is_gone_just_ends():
    game = fight()
    game.do(LORD, "remove_monster", target=game.figures[0].id)
    assert (game.view().attack, game.can(BO, "end_turn")) == (None, True)
