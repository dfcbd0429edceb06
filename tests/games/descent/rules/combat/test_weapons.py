"""An attack's dice and bonuses."""

import pytest

from tests.games.descent.situations import deals, dice, fight, mauled
from tests.games.descent.tables import BO, LORD, DescentGame


def test_a_hero_adds_power_dice_for_the_matching_trait():
    assert dice(fight("one-fist", gear=["sword"])) == ["red", "green", "black", "black"]
    assert dice(fight("one-fist", gear=["crossbow"])) == ["blue", "green", "black"]
    assert dice(fight("sir-valadir", gear=["magic-staff"])) == ["white", "yellow", "black"]
    assert dice(fight(gear=[])) == ["red"]


def test_a_monsters_own_numbers_command_and_surges():
    game = DescentGame().add("beastman", 1, 1).overlords_turn().activate().attack(seat=LORD)
    game.do(LORD, "attack_bonus", "command")
    assert not game.can(LORD, "attack_bonus")
    game.roll("1/3+S", "0/2+S")
    assert (deals(game), game.finish().hero.wounds, game.standing.threat) == ("Deal 7 damage", 6, 3)
    assert deals(mauled(breed="sorcerer", distance=5).roll("1/3+S", "2/1")) == "Deal 5 damage"


@pytest.mark.parametrize(
    ("sheet", "gear", "roll", "damage"),
    [
        ("mad-carthos", ["immolation"], ("2/2", "0/3"), 7),
        ("landrec-the-wise", ["immolation"], ("2/2", "0/3"), 6),
        ("grey-ker", ["sword", "sword"], ("2/2", "0/3"), 6),
        ("grey-ker", ["sword", "dagger"], ("1/3+S", "0/3"), 7),
    ],
)
def test_plain_bonuses_apply_themselves(sheet, gear, roll, damage):
    assert deals(fight(sheet, gear=gear).roll(*roll)) == f"Deal {damage} damage"


def test_the_heroes_other_abilities():
    assert [
        fight("andira-runehand", gear=["immolation"], distance=d).view().attack.targets[0].armor
        for d in (1, 2)
    ] == [3, 5]
    assert dice(fight("ronan-of-the-wild")).count("black") == 3
    valadir = fight("sir-valadir", gear=["sword"]).roll("0/4", "0/3")
    valadir.do(BO, "buy_die")
    assert dice(valadir).count("black") == 4
    bogran = fight("bogran-the-shadow")
    bogran.do(BO, "attack_bonus", "unseen")
    assert deals(bogran.roll("2/2", "0/3")) == "Deal 7 damage"
    assert not fight("steelhorns", gear=["axe"], action="run").roll("miss", "0/3").can(BO, "attack")
    hooked = DescentGame("one-fist").add().declare("run")
    hooked.do(BO, "attack", "h1-hook", target=hooked.figures[0].id, distance=1)
    assert dice(hooked) == ["red", "green", "black", "black"]


@pytest.mark.parametrize(
    ("action", "allowance"), [("advance", "Advance: move 4, 1 attack"), ("run", "Run: move 8")]
)
def test_the_log_names_one_fists_hook_beside_his_action(action, allowance):
    assert DescentGame("one-fist").add().declare(action).said("takes a turn") == [
        f"One Fist takes a turn. {allowance}, and one attack with the hook"
    ]
