"""Rules 43 to 55, abilities in an attack, and the odds."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gamenight.engine.refusals import Malformed
from gamenight.games.descent.pack import faces
from gamenight.games.descent.rules.combat import odds
from gamenight.games.descent.rules.combat.odds import Defence, Strike
from tests.support.delve import BO, ENH, GAME, LORD, Delve


def fight(*sheets, gear=("crossbow",), breed="giant", masters=0, distance=1, action="battle", **options):
    return (
        Delve(*sheets, gear=gear, **options).add(breed, 1 - masters, masters).declare(action).attack(distance)
    )


def dice(game):
    return [die.colour for die in game.view().attack.dice]


def deals(game):
    return game.offer(game.state.attack.seat, "finish_attack").label


def mauled(*sheets, breed="beastman", masters=0, distance=1, **options):
    return (
        Delve(*sheets, **options)
        .add(breed, 1 - masters, masters)
        .overlords_turn()
        .activate()
        .attack(distance, LORD)
    )


def test_43_an_attack_names_its_weapon_target_and_distance():
    attack = fight(distance=4).view().attack
    assert (attack.weapon, attack.targets[0].name, attack.distance) == ("Crossbow", "Giant 1", 4)


def test_44_80_81_82_sight_is_recalled_before_the_roll():
    (line,) = fight().view().attack.working
    assert "centre to centre. Walls, closed doors, figures and rubble block it; pits and water do not" in line


def test_45_53_54_55_a_hero_adds_power_dice_for_the_matching_trait():
    assert dice(fight("one-fist", gear=["sword"])) == ["red", "green", "black", "black"]
    assert dice(fight("one-fist", gear=["crossbow"])) == ["blue", "green", "black"]
    assert dice(fight("sir-valadir", gear=["magic-staff"])) == ["white", "yellow", "black"]
    assert dice(fight(gear=[])) == ["red"]


def test_46_t34_a_miss_fails_whatever_else_is_rolled():
    game = fight(breed="skeleton").roll("miss", "0/3", ENH, ENH, ENH)
    assert (game.log[-1], game.figures[0].wounds) == ("The attack of Grey Ker fails: a miss", 2)


def test_47_t34_range_equal_to_the_distance_hits():
    assert deals(fight(distance=2).roll("2/2", "0/3")) == "Deal 5 damage"
    assert "range 2 falls short of 3" in fight(distance=3).roll("2/2", "0/3").finish().log[-1]


def test_48_t36_a26_an_enhancement_is_range_or_damage_and_can_make_up_a_short_roll():
    game = fight(distance=3).roll("2/2", "0/3", ENH, ENH)
    assert (deals(game), game.view().attack.working[1]) == (
        "Deal 6 damage",
        "Best spend: 1 point to range, 1 point to damage",
    )
    game.do(BO, "spend", surges="0/0", to_range=0)
    assert "falls short" in game.log[-1]


def test_49_surges_buy_the_weapons_abilities_again_and_again():
    assert deals(fight().roll("3/1+S", "0/2+S", "surge", "surge")) == "Deal 5 damage"
    assert deals(fight(distance=4).roll("3/1+S", "0/2+S", "surge", "surge", "surge")) == "Deal 4 damage"


def test_example_power_cap_50_51_t34_a30():
    game = fight().adjust(fatigue=-1).roll("2/2", "0/3")
    for _ in range(2):
        game.do(BO, "buy_die")
        game.roll(ENH)
    assert (dice(game).count("black"), game.hero.fatigue, deals(game)) == (5, 2, "Deal 7 damage")
    assert "5 power dice at most" in game.offer(BO, "buy_die").blocked


@pytest.mark.parametrize(("damage", "left"), [(4, 9), (5, 9), (7, 7)])
def test_52_t35_wounds_are_damage_less_armor_and_may_be_none(damage, left):
    game = Delve().add("giant")
    assert game.hit(damage, game.figures[0].id, BO).figures[0].wounds == left


def test_53_t34_melee_is_adjacent_only_and_ignores_range():
    assert deals(fight(gear=["sword"]).roll("0/4", "0/3")) == "Deal 7 damage"
    with pytest.raises(Malformed, match="from 1 to 1"):
        fight(gear=["sword"], distance=2)
    assert mauled(breed="giant", distance=2).view().attack.distance == 2


@pytest.mark.parametrize(
    ("weapon", "roll"), [("crossbow", ("2/2", "0/3")), ("immolation", ("2/2", "0/3"))], ids=["54", "55"]
)
def test_54_55_ranged_and_magic_attacks_need_the_range(weapon, roll):
    assert deals(fight(gear=[weapon], distance=3).roll(*roll)) == "The attack fails"


def test_damage_counted_by_hand_uses_an_attack_and_the_attackers_pierce_and_effects():
    game = Delve(gear=["bow"]).add("giant").declare("battle")
    assert (game.hit(7, game.figures[0].id, BO).figures[0].wounds, game.view().turn.attacks) == (6, 1)
    game = Delve().add("bane-spider", 0, 1).overlords_turn().activate().hit(3)
    assert (game.hero.wounds, game.tokens(), game.view().activation.attacks) == (
        10,
        {"web": 1, "poison": 2},
        0,
    )


def test_web_needs_only_damage_but_poison_needs_wounds():
    assert Delve().add("bane-spider", 0, 1).overlords_turn().activate().hit(1).tokens() == {"web": 1}
    assert Delve("ispher").add("bane-spider").overlords_turn().activate().hit(4).tokens() == {}


def test_fear_takes_surges_or_the_attack_fails():
    assert "too few surges for Fear 1" in fight(breed="demon").roll("2/2", "0/3").finish().log[-1]
    assert deals(fight(breed="demon").roll("3/1+S", "0/2+S")) == "Deal 3 damage"


def test_undying_rises_on_a_surge_and_takes_the_excess_and_a_master_pays_50():
    game = Delve().add("skeleton", 0, 1).declare("battle")
    id = game.figures[0].id
    assert (game.hit(5, id, BO).roll("surge").figures[0].wounds, game.hero.coins) == (2, 300)
    assert (game.hit(3, id, BO).roll(ENH).figures, game.hero.coins) == ([], 350)


def test_a_monsters_own_numbers_command_and_surges():
    game = Delve().add("beastman", 1, 1).overlords_turn().activate().attack(seat=LORD)
    game.do(LORD, "attack_bonus", "command")
    assert not game.can(LORD, "attack_bonus")
    game.roll("1/3+S", "0/2+S")
    assert (deals(game), game.finish().hero.wounds, game.standing.threat) == ("Deal 7 damage", 6, 3)
    assert deals(mauled(breed="sorcerer", distance=5).roll("1/3+S", "2/1")) == "Deal 5 damage"


def test_breath_ignores_range_and_hits_everyone_under_it():
    game = mauled(breed="hell-hound", distance=9)
    game.do(LORD, "also_hit", target="h2")
    assert [hero.wounds for hero in game.roll("1/2", "1/1").finish().view().heroes] == [9, 9]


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
    hooked = Delve("one-fist").add().declare("run")
    hooked.do(BO, "attack", "h1-hook", target=hooked.figures[0].id, distance=1)
    assert dice(hooked) == ["red", "green", "black", "black"]


def test_trenloe_and_lyssa_have_one_lesser_die_re_rolled():
    for game in (
        fight("trenloe-the-strong", gear=["axe"]).roll("0/4", "1/1"),
        mauled("lyssa").roll("0/4", "1/1"),
    ):
        field = game.offer(BO, "reroll").fields[0]
        assert (field.max, field.choices[0].value) == (1, "1")
        game.do(BO, "reroll", dice=["1"])
        assert [die.face for die in game.roll("0/3").view().attack.dice][:2] == ["0/4", "0/3"]


def test_an_attack_whose_target_is_gone_just_ends():
    game = fight()
    game.do(LORD, "remove_monster", target=game.figures[0].id)
    assert (game.view().attack, game.can(BO, "end_turn")) == (None, True)


def faces_of(*colours):
    return tuple(GAME.built_in_pack().dice[colour].die.faces for colour in colours)


def best_by_brute_force(strike, shown):
    """Every way to spend, with nothing shared with the code under test but reading a face."""
    misses, reach, damage, surges, points = (
        sum(column) for column in zip(*map(faces.read, shown), strict=True)
    )
    surges, points = surges + strike.surges - strike.fear, points + strike.sorcery
    (damage_cost, damage_gain), (range_cost, range_gain) = strike.damage_buy, strike.range_buy
    hits = [
        damage + strike.damage + d * damage_gain + points - to_range
        for d, r, to_range in product(
            range(surges + 1 if damage_cost else 1), range(surges + 1 if range_cost else 1), range(points + 1)
        )
        if d * damage_cost + r * range_cost <= surges
        and reach + strike.range + r * range_gain + to_range >= strike.needs
    ]
    return max(hits) if hits and not misses else None


@pytest.mark.parametrize(
    ("strike", "colours"),
    [
        (Strike(damage_buy=(2, 1)), ("red", "green", "black", "black")),
        (Strike(needs=7, damage_buy=(3, 1), range_buy=(2, 1)), ("blue", "yellow", "black", "black", "black")),
        (
            Strike(needs=5, surges=2, fear=2, damage_buy=(1, 2), range_buy=(2, 3)),
            ("white", "green", "black", "black"),
        ),
        (Strike(needs=9, range=1, damage=2, sorcery=3), ("white", "green", "yellow", "yellow", "black")),
        (Strike(fear=1), ("red",)),
    ],
)
def test_the_odds_agree_with_a_count_of_every_roll(strike, colours):
    pool = faces_of(*colours)
    counted = Counter(best_by_brute_force(strike, shown) for shown in product(*pool))
    expected = {
        damage: Fraction(ways, 6 ** len(pool)) for damage, ways in counted.items() if damage is not None
    }
    assert odds.damage_odds(strike, pool) == expected


def test_the_chance_to_kill_counts_armor_undying_and_the_summarys_dodge():
    (power,), sure = faces_of("black"), {7: Fraction(1)}
    assert [odds.kill_odds(sure, Defence(armor, 4, 4), power) for armor in (3, 4)] == [1, 0]
    assert odds.kill_odds(sure, Defence(0, 4, 4, undying=True), power) == Fraction(2, 3)
    assert odds.kill_odds(sure, Defence(0, 3, 4, undying=True), power) == Fraction(8, 9)
    assert odds.kill_odds(sure, Defence(0, 6, 9, dodge_dice=2), power) == Fraction(3, 4)
    attack = fight(gear=[], breed="skeleton").view().attack
    assert (attack.hit_chance, attack.targets[0].kill_chance) == (5 / 6, 4 / 6)
