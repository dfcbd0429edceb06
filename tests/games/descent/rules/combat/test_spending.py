"""After the roll: misses, range, re-rolls, surges and fatigue."""

from tests.games.descent.situations import deals, dice, fight, mauled
from tests.games.descent.tables import BO, ENH


def test_a_miss_fails_whatever_else_is_rolled():
    game = fight(breed="skeleton").roll("miss", "0/3", ENH, ENH, ENH)
    assert (game.log[-1], game.figures[0].wounds) == ("The attack of Grey Ker fails: a miss", 2)


def test_range_equal_to_the_distance_hits():
    assert deals(fight(distance=2).roll("2/2", "0/3")) == "Deal 5 damage"
    assert "range 2 falls short of 3" in fight(distance=3).roll("2/2", "0/3").finish().log[-1]


def test_an_enhancement_is_range_or_damage_and_can_make_up_a_short_roll():
    game = fight(distance=3).roll("2/2", "0/3", ENH, ENH)
    assert (deals(game), game.view().attack.working[1]) == (
        "Deal 6 damage",
        "Best spend: 1 point to range, 1 point to damage",
    )
    game.do(BO, "spend", surges="0/0", to_range=0)
    assert "falls short" in game.log[-1]


def test_surges_buy_the_weapons_abilities_again_and_again():
    assert deals(fight().roll("3/1+S", "0/2+S", "surge", "surge")) == "Deal 5 damage"
    assert deals(fight(distance=4).roll("3/1+S", "0/2+S", "surge", "surge", "surge")) == "Deal 4 damage"


def test_fatigue_buys_power_dice_up_to_five_in_all():
    game = fight().adjust(fatigue=-1).roll("2/2", "0/3")
    for _ in range(2):
        game.do(BO, "buy_die")
        game.roll(ENH)
    assert (dice(game).count("black"), game.hero.fatigue, deals(game)) == (5, 2, "Deal 7 damage")
    assert "5 power dice at most" in game.offer(BO, "buy_die").blocked


def test_trenloe_and_lyssa_have_one_lesser_die_re_rolled():
    for game in (
        fight("trenloe-the-strong", gear=["axe"]).roll("0/4", "1/1"),
        mauled("lyssa").roll("0/4", "1/1"),
    ):
        field = game.offer(BO, "reroll").fields[0]
        assert (field.max, field.choices[0].value) == (1, "1")
        game.do(BO, "reroll", dice=["1"])
        assert [die.face for die in game.roll("0/3").view().attack.dice][:2] == ["0/4", "0/3"]
