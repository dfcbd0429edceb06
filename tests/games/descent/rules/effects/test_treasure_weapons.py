"""The weapons among the treasures and relics: their dice, and what their surges buy."""

import pytest

from gamenight.games.descent.rules.combat import odds
from gamenight.games.descent.rules.combat.surges import Purchase
from tests.games.descent.cards import attack_with, give, holding, strike
from tests.games.descent.maps import Mapped, thing
from tests.games.descent.situations import deals, dice
from tests.games.descent.tables import BO, GAME, LORD

COLOURS = {"R": "red", "B": "blue", "W": "white", "G": "green", "Y": "yellow"}
NO = (0, 1)
# Hands, dice, Pierce, free surges, surges for damage, surges for range, and what else surges buy.
WEAPONS = {
    "bone-blade": (1, "RG", 0, 0, (1, 1), NO),
    "dragontooth-hammer": (2, "RG", 2, 0, (1, 1), NO),
    "dwarven-fire-bombs": (1, "BG", 0, 0, (1, 1), (2, 1)),
    "great-bow": (2, "BY", 2, 0, (2, 1), (1, 1)),
    "bane": (2, "WG", 0, 0, NO, NO, Purchase(2, blast=1)),
    "crystalize": (2, "WG", 0, 0, NO, NO, Purchase(1, pierce=2)),
    "pacify": (2, "WY", 0, 0, (2, 1), NO),
    "staff-of-punishment": (2, "WG", 0, 0, (1, 1), (1, 1)),
    "grinding-axe": (2, "RGG", 0, 1, (1, 1), NO, Purchase(1, pierce=2)),
    "serpent-blade": (1, "RGG", 0, 0, (1, 1), NO),
    "bow-of-bone": (2, "BGY", 3, 0, (1, 1), (1, 1)),
    "flying-death": (1, "BGY", 0, 0, (1, 1), (2, 1), Purchase(2, damage=3)),
    "drain-life": (2, "WGY", 2, 0, (1, 1), NO, Purchase(1, pierce=2)),
    "ice-storm": (2, "WGG", 0, 0, NO, NO, Purchase(2, blast=1)),
    "petrify": (2, "WYY", 0, 0, (1, 1), NO, Purchase(2, stun=1)),
    "staff-of-fire": (2, "WGY", 0, 2, (1, 1), (1, 1)),
    "frost-axe": (2, "RGGY", 0, 2, (1, 1), NO, Purchase(1, pierce=3)),
    "rage-blade": (1, "RGGY", 0, 0, (1, 2), NO),
    "elven-bow": (2, "BGYY", 4, 0, (1, 1), (1, 2)),
    "scarab-of-death": (1, "BGGY", 0, 0, (1, 2), (1, 1)),
    "curse-of-rot": (2, "WGGY", 4, 0, NO, NO, Purchase(1, damage=1, pierce=1)),
    "flame-strike": (2, "WGGY", 0, 0, NO, NO, Purchase(2, blast=1), Purchase(2, burn=1)),
    "staff-of-knowledge": (2, "WGYY", 0, 2, (1, 1), (1, 1), Purchase(2, drain=1)),
    "word-of-vaal": (2, "WGYY", 0, 0, (1, 1), NO),
    "blade-of-light": (1, "RGGYY", 0, 0, (1, 1), NO, Purchase(1, pierce=10)),
    "soulbiter": (1, "BGGYY", 0, 0, NO, NO, Purchase(2, doubles=1)),
    "touch-of-death": (2, "WGGYY", 0, 0, NO, NO, Purchase(3, slays=1)),
}
RUNES = {
    *("bane", "crystalize", "pacify", "mana-weave", "minor-healing"),
    *("drain-life", "ice-storm", "petrify", "greater-healing"),
    *("curse-of-rot", "flame-strike", "word-of-vaal", "touch-of-death"),
}
TREASURES = GAME.built_in_pack().treasures


@pytest.mark.parametrize("id", WEAPONS)
def test_a_weapon_attacks_with_the_numbers_of_its_card(id):
    hands, colours, pierce, surges, damage_buy, range_buy, *others = WEAPONS[id]
    game = attack_with(id)
    attack = game.state.attack
    assert [die for die in dice(game) if die != "black"] == [COLOURS[letter] for letter in colours]
    assert (TREASURES[id].hands, attack.pierce, attack.strike.surges) == (hands, pierce, surges)
    assert (attack.strike.damage_buy, attack.strike.range_buy) == (damage_buy, range_buy)
    assert list(attack.strike.others) == others


def test_those_are_all_the_weapons_and_these_all_the_runes():
    assert {id for id, card in TREASURES.items() if card.trait} == set(WEAPONS)
    assert {id for id, card in TREASURES.items() if card.rune} == RUNES


@pytest.mark.parametrize(
    ("id", "bonus"), [("bone-blade", 1), ("serpent-blade", 2), ("rage-blade", 2), ("blade-of-light", 0)]
)
def test_a_blade_in_the_off_hand_adds_damage(id, bonus):
    assert strike("dagger", id) == (0, bonus, 0)


def test_a_weapons_free_surges_serve_only_its_own_attacks():
    pack = GAME.built_in_pack().corrected({"treasures.frost-axe": {"hands": 1}})
    assert [strike(*hands, pack=pack)[2] for hands in (("frost-axe", "sword"), ("sword", "frost-axe"))] == [
        2,
        0,
    ]


def wounds_dealt(game):
    before = game.figures[0].wounds
    return before - sum(monster.wounds for monster in game.finish().figures)


def test_crystalize_buys_pierce_again_and_again():
    game = attack_with("crystalize").roll("1/3+S", "0/2+S")
    assert (deals(game), game.view().attack.targets[0].wounds) == ("Deal 5 damage, +4 Pierce", 4)
    assert wounds_dealt(game) == 4


def test_the_best_spend_buys_pierce_only_while_armor_is_left():
    assert deals(attack_with("frost-axe").roll("1/3+S", "1/1", "1/1", "1/1")) == "Deal 7 damage, +6 Pierce"
    assert (
        deals(attack_with("frost-axe", breed="skeleton").roll("1/3+S", "1/1", "1/1", "1/1"))
        == "Deal 9 damage"
    )


def test_flying_death_gets_3_damage_for_2_surges_and_1_for_the_odd_one():
    assert deals(attack_with("flying-death").roll("3/1+S", "0/2+S", "2/0+S")) == "Deal 7 damage"


def test_curse_of_rot_buys_damage_and_pierce_together():
    assert wounds_dealt(attack_with("curse-of-rot").roll("1/3+S", "1/1", "1/1", "3/0")) == 6


def test_pacify_stuns_only_a_target_that_it_wounds():
    def tokens(breed):
        game = attack_with("pacify", breed=breed).roll("2/2", "2/1").finish()
        return game.tokens(game.figures[0])

    assert (tokens("manticore"), tokens("naga")) == ({"stun": 1}, {})


def test_petrify_buys_a_second_stun_token_with_2_surges():
    game = attack_with("petrify", breed="manticore").roll("1/3+S", "2/0+S", "3/0")
    assert deals(game) == "Deal 5 damage"
    game.do(BO, "spend", surges="0/0/1", to_range=0)
    assert game.tokens(game.figures[0]) == {"stun": 2}


def blast(weapon, row, *faces, verb="attack"):
    game = give(Mapped(row, monsters={"M": "sorcerer"}), weapon).declare()
    game.aim_at("3,0" if verb == "attack_area" else game.on(3, 0), verb=verb).roll(*faces)
    return game


def test_bane_buys_a_blast_that_catches_the_targets_neighbours():
    game = blast("bane", "1..MM.M", "3/1+S", "0/2+S")
    assert deals(game) == "Deal 3 damage, +1 Blast"
    assert [monster.wounds for monster in game.finish().figures] == [2, 2, 3]


def test_a_blast_that_would_catch_a_hero_is_bought_only_on_purpose():
    game = give(Mapped("1..MM", "...2.", monsters={"M": "sorcerer"}), "bane").declare()
    assert deals(game.aim_at(game.on(3, 0)).roll("3/1+S", "0/2+S")) == "Deal 3 damage"
    game.do(BO, "spend", surges="0/0/1", to_range=0)
    assert game.view().heroes[1].wounds == 10


def test_ice_storm_has_blast_1_and_buys_more():
    game = blast("ice-storm", "1..MMMM", "3/1+S", "0/2+S", "1/1", verb="attack_area")
    assert [monster.wounds for monster in game.finish().figures] == [1, 1, 1, 3]


def test_without_a_map_a_bought_blast_is_a_reminder():
    game = attack_with("bane").roll("3/1+S", "0/2+S")
    game.do(BO, "spend", surges="0/0/1", to_range=0)
    assert game.said("The Blast grows by 1. Enter 3 damage for each further figure")


def test_flame_strike_has_blast_2_and_burn_and_buys_another_token():
    game = attack_with("flame-strike").roll("1/3+S", "0/2+S", "1/1", "1/1")
    assert game.state.attack.abilities == "Blast 2, Burn"
    assert game.finish().tokens(game.figures[0]) == {"burn": 2}


def test_staff_of_knowledge_drains_1_threat_for_2_surges():
    game = attack_with("staff-of-knowledge", threat=5).roll("2/2", "1/1", "1/1", "1/1")
    game.do(BO, "spend", surges="0/0/1", to_range=0)
    assert game.standing.threat == 4


def test_word_of_vaal_hits_and_stuns_every_enemy_within_3_spaces_whatever_the_sight_and_range():
    named = thing("monster", 0, 1, card="beastman", name="Grim", extras={"wounds": 9})
    game = Mapped("1R.MM", ".2...", things=[named], monsters={"M": "razorwing-master"}, players=5)
    give(game, "word-of-vaal").declare().aim_at(game.on(3, 0)).roll("2/2", "0/3", "3/0", "3/0")
    assert game.state.attack.strike.needs == 0
    left = [(monster.name, monster.wounds, game.tokens(monster)) for monster in game.finish().figures]
    assert left == [("Grim", 10, {}), ("Master Razorwing 1", 5, {"stun": 1}), ("Master Razorwing 2", 6, {})]
    assert game.view().heroes[1].wounds == 12


def test_blade_of_light_pierces_10_for_one_surge():
    assert wounds_dealt(attack_with("blade-of-light").roll("1/3+S", "1/1", "1/1", "3/0", "3/0")) == 5


def test_soulbiter_doubles_before_armor_and_again_for_each_2_surges():
    game = attack_with("soulbiter").roll("3/1+S", "1/1", "1/1", "2/0+S", "2/0+S", "surge")
    assert (deals(game), wounds_dealt(game)) == ("Deal 12 damage", 7)


def test_touch_of_death_kills_for_3_surges_with_no_undying_roll_if_it_hits():
    game = holding("touch-of-death").add("ogre", 0, 1).declare("battle")
    game.attack(9).roll("1/3+S", "0/2+S", "0/2+S", "1/1", "1/1").finish()
    assert deals(game.attack(1).roll("1/3+S", "0/2+S", "0/2+S", "1/1", "1/1")) == "Kill it outright"
    assert (game.finish().figures, game.hero.coins) == ([], 350)


@pytest.mark.parametrize(
    ("weapon", "skill", "breed", "distance"),
    [
        ("crystalize", "prodigy", "ogre", 2),
        ("flying-death", "inner-fire", "naga", 7),
        ("grinding-axe", "mighty", "giant", 1),
        ("soulbiter", "master-archer", "demon", 3),
        ("touch-of-death", "wild-talent", "giant", 5),
    ],
)
def test_the_odds_are_those_of_trying_every_spend_of_every_roll(weapon, skill, breed, distance):
    game = attack_with(
        weapon,
        skill,
        breed=breed,
        distance=distance,
        sheets=["steelhorns" if weapon != "grinding-axe" else "grey-ker"],
    )
    attack, card = game.state.attack, game.state.card(game.state.monsters[0])
    made = attack.strike._replace(fear=int(breed == "demon"))
    hits = kills = 0
    faces = [game.state.pack.dice[colour].die.faces for colour in attack.dice]
    for (reach, surges, points), damages in odds.totals(faces).items():
        for damage, ways in damages.items():
            rolled = odds.Face(0, reach, damage, surges, points)
            results = [
                odds.result(made, rolled, spend._replace(to_range=to_range))
                for spend in odds.spends(made, odds.spare_surges(made, rolled))
                for to_range in range(points + made.sorcery + 1)
            ]
            hitting = [each for each in results if each.hit]
            hits += ways * bool(hitting)
            kills += ways * any(
                each.bought.slays or each.damage - max(0, card.armor - each.bought.pierce) >= card.wounds(3)
                for each in hitting
            )
    shown = game.view().attack
    assert (shown.hit_chance, shown.targets[0].kill_chance) == (
        hits / 6 ** len(faces),
        kills / 6 ** len(faces),
    )
    assert 0 < kills < hits


def test_a_charmed_heros_word_of_vaal_hits_the_heroes_and_no_monster():
    game = Mapped("1B2", "3..", monsters={"B": "beastman"}, players=4, hand=["dark-charm"], threat=9)
    give(game, "word-of-vaal").overlords_turn().play("dark-charm").do(LORD, "name_victims", victims="h1")
    assert game.roll("surge").aim_at("h2", LORD).state.attack.targets == ["h2", "h3"]
