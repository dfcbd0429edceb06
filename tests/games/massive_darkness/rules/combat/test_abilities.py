"""Every enemy's numbers and ability, at each of its three tiers."""

import pytest

from gamenight.engine import HOST
from tests.games.massive_darkness.fights import (
    arrange,
    declare,
    enemy,
    enter,
    fighting,
    pool,
    set_dice,
    strike,
)

TIERS = (1, 3, 5)


def by_tier(*values):
    return pytest.mark.parametrize(("tier", "expected"), list(zip(TIERS, values, strict=True)))


@pytest.mark.parametrize(
    ("mob", "health", "blue"),
    [
        ("demons", (3, 4, 6), (1, 2, 4)),
        ("fallen-angels", (2, 3, 5), (2, 3, 5)),
        ("fire-entities", (3, 4, 7), (1, 2, 3)),
        ("gargoyles", (2, 3, 6), (1, 2, 3)),
        ("infernal-imps", (3, 4, 5), (1, 1, 3)),
        ("satyrs", (3, 4, 6), (1, 2, 4)),
        ("skeletons", (2, 3, 5), (1, 2, 4)),
        ("undead", (4, 5, 8), (0, 0, 0)),
    ],
)
def test_a_mobs_health_blue_dice_and_treasure(mob, health, blue):
    for place, tier in enumerate(TIERS):
        game = fighting(f"{mob}-{tier}")
        declare(game, 1, 4)
        assert (enemy(game).health, enemy(game).minions, enemy(game).card.origin) == (
            health[place],
            3,
            "community",
        )
        assert pool(game) == "B" * blue[place] + "KKK"
        game.do(1, "kill", hero="1")
        assert f"its item and {(1, 1, 2)[place]} Treasure token" in game.reminders[0]


@pytest.mark.parametrize(
    ("monster", "health", "blue", "attack"),
    [
        ("andra", (5, 7, 10), (2, 3, 5), ("YK", "YOK", "YOOK")),
        ("ghoul", (5, 8, 10), (2, 3, 4), ("OK", "OOKK", "OOOKKK")),
        ("lyidan", (7, 10, 12), (2, 2, 4), ("OKK", "OOK", "YYOOK")),
        ("ytheria", (4, 6, 8), (1, 2, 4), ("Y", "O", "YYO")),
    ],
)
def test_a_roaming_monsters_health_dice_and_treasure(monster, health, blue, attack):
    loot = (
        "2 Treasure tokens and 1 Rare treasure.",
        "2 Treasure tokens and 1 Epic treasure.",
        ": 3 Epic treasures.",
    )
    for place, tier in enumerate(TIERS):
        game = fighting(f"{monster}-{tier}")
        declare(game, 1, 4)
        assert (enemy(game).health, pool(game)) == (3 * health[place], "B" * blue[place] + "K")
        game.do(1, "cancel_attack")
        declare(game, 4, 1)
        assert pool(game) == attack[place]
        game.do(1, "kill", hero="1")
        assert game.reminders[0].endswith(loot[place])


@by_tier("YYK", "YOK", "YYOK")
def test_ytheria_has_other_dice_at_range(tier, expected):
    game = fighting(f"ytheria-{tier}")
    declare(game, 4, 1)
    game.do(1, "switch_attack", weapon=1)
    assert pool(game) == expected


@pytest.mark.parametrize("tier", TIERS)
def test_demons_take_a_mana_for_each_claw_attacking_or_defending(tier):
    game = strike(strike(fighting(f"demons-{tier}"), 1, 4, claws=2), 4, 2, claws=1)
    assert game.each("mana") == [2, 3, 4]


def test_mana_is_gained_up_to_the_maximum_before_demons_take_it():
    assert strike(fighting("demons-1"), 1, 4, mana=2, claws=1).each("mana")[0] == 3


@by_tier(1, 2, 2)
def test_fallen_angels_take_shields_away_when_they_attack(tier, expected):
    game = strike(fighting(f"fallen-angels-{tier}"), 4, 1, swords=3, shields=3, claws=1)
    strike(strike(game, 4, 2, swords=1, claws=3), 3, 4, swords=1, shields=1, claws=1)
    assert (game.each("health"), enemy(game).wounds) == ([8 - expected, 7, 8], 0)


@pytest.mark.parametrize("tier", TIERS)
def test_fire_entities_give_fire_attacking_or_defending(tier):
    assert strike(strike(fighting(f"fire-entities-{tier}"), 1, 4, claws=2), 4, 2, claws=1).each("fire") == [
        2,
        1,
        0,
    ]


@by_tier(1, 1, 2)
def test_gargoyles_gain_shields_when_they_defend(tier, expected):
    game = fighting(f"gargoyles-{tier}")
    before = enemy(game).left
    strike(strike(game, 1, 4, swords=5, claws=1), 4, 2, swords=2, claws=1)
    assert (before - enemy(game).left, game.each("health")[1]) == (5 - expected, 6)


@by_tier(1, 2, 3)
def test_one_imp_dies_in_a_roll_and_wounds_the_attackers_zone(tier, expected):
    game = strike(fighting(f"infernal-imps-{tier}"), 1, 4, claws=3)
    assert (enemy(game).minions, game.each("health"), game.each("xp")) == (2, [8 - expected, 8, 8], [0, 0, 0])
    assert game.reminders[0].startswith(f"Each other hero in the Zone of Ann takes {expected} Wound")
    assert enemy(strike(game, 4, 2, claws=1)).minions == 2


@by_tier(1, 2, 2)
def test_satyrs_gain_swords_when_they_attack(tier, expected):
    assert strike(fighting(f"satyrs-{tier}"), 4, 1, swords=1, claws=2).each("health")[0] == 7 - 2 * expected


@by_tier((2, 1), (2, 1), (1, 2))
def test_skeletons_gain_a_minion_unless_the_attacker_pays(tier, expected):
    claws, price = expected
    game = strike(fighting(f"skeletons-{tier}"), 1, 4, claws=claws - 1)
    assert enemy(game).minions == 3
    assert enemy(strike(game, 1, 4, claws=claws)).minions == 4
    declare(game, 1, 4)
    enter(game, claws=2 * claws)
    game.do(1, "pay_mana", times=1)
    game.do(1, "finish_attack")
    assert (enemy(game).minions, game.each("mana")[0]) == (5, 4 - price)


def test_skeletons_can_be_paid_with_the_mana_of_the_same_roll_and_no_more():
    game = fighting("skeletons-1")
    game.adjust(1, mana=-4)
    declare(game, 1, 4)
    enter(game, claws=4)
    assert not game.can(1, "pay_mana")
    enter(game, claws=4, mana=1)
    assert game.choices(1, "pay_mana") == ["0", "1"]


def test_a_mob_has_6_minions_at_most():
    assert enemy(strike(fighting("skeletons-5"), 1, 4, claws=6)).minions == 6


@by_tier(["yellow"], ["yellow", "yellow"], ["yellow", "orange"])
def test_undead_add_dice_and_take_2_wounds_for_each_claw(tier, expected):
    game = fighting(f"undead-{tier}")
    before = enemy(game).left
    set_dice(game, "set_attack", 4, yellow=1)
    set_dice(game, "set_defence", 1)
    declare(game, 4, 1)
    game.do(1, "roll")
    game.do(1, "adjust_roll", symbol="claws", by=2 - game.view().attacks[0].totals[2].rolled)
    faces = game.view().attacks[0].faces
    assert [face.colour for face in faces[4:]] == 2 * expected
    symbols = [symbol for face in faces for symbol in face.symbols]
    game.do(1, "finish_attack")
    assert game.each("health")[0] == max(0, 8 - symbols.count("sword") - symbols.count("scratch"))
    assert before - enemy(game).left == 4


@by_tier("1 Wound", "2 Wounds", "2 Wounds")
def test_andra_wounds_another_hero_in_sight(tier, expected):
    game = fighting(f"andra-{tier}")
    for attacker, target in ((1, 4), (4, 1)):
        (line,) = strike(game, attacker, target, claws=1).reminders
        assert line == f"{expected} to the other hero in Andra's sight who has the least Health"


@pytest.mark.parametrize("tier", TIERS)
def test_the_ghoul_pulls_a_mob_for_each_claw(tier):
    game = strike(fighting(f"ghoul-{tier}"), 1, 4, claws=2)
    assert game.reminders == ("2 times: Move the closest Mob 1 Zone toward the Ghoul",)


@by_tier("yellow", "orange", "orange")
def test_lyidan_has_the_defenders_fire_resolve_once(tier, expected):
    game = fighting(f"lyidan-{tier}")
    game.adjust(1, fire=2)
    assert strike(game, 4, 1, claws=2).reminders == (f"Now resolve the Fire of Ann, on {expected} dice.",)
    rolled = game.do(1, "roll_hazard", "1-fire").lines[0]
    assert (rolled.event.colours, game.each("fire")[0]) == ((expected, expected), 0)
    game.adjust(1, fire=1)
    assert game.offer(1, "roll_hazard", "1-fire").label == "Fire on Ann: 1 yellow"


@pytest.mark.parametrize("tier", TIERS)
def test_ytheria_gives_every_mob_a_minion_when_she_attacks(tier):
    game = strike(strike(fighting(f"ytheria-{tier}", "demons-1", "nagas-4"), 4, 1, claws=1), 1, 4, claws=1)
    assert [each.minions for each in game.view().enemies] == [0, 4, 4]


@pytest.mark.parametrize(
    ("card", "claws", "wounds"),
    [("gryphon-7", 1, 0), ("gryphon-7", 2, 2), ("gryphon-8", 2, 4), ("valkyrie-6", 1, 2)],
)
def test_gryphon_and_valkyrie_add_hits_for_their_tokens(card, claws, wounds):
    assert strike(arrange(fighting(card), tokens=2), 4, 1, claws=claws).each("health")[0] == 8 - wounds


@pytest.mark.parametrize(("card", "wounds"), [("vindicator-5", 1), ("vindicator-8", 2), ("vindicator-10", 2)])
def test_vindicator_wounds_both_once_in_a_roll(card, wounds):
    game = strike(fighting(card), 1, 4, claws=3, swords=1)
    assert (game.each("health")[0], enemy(game).wounds) == (8 - wounds, wounds + 1)


@pytest.mark.parametrize(("health", "heals"), [(4, 1), (6, 2), (8, 3), (10, 3), (12, 4), (14, 5)])
def test_buer_heals_every_enemy_before_the_swords_land(health, heals):
    game = arrange(arrange(fighting(f"buer-{health}", "ghoul-1"), wounds=1), 1, wounds=6)
    assert [each.wounds for each in strike(game, 1, 4, claws=1, swords=2).view().enemies] == [2, 6 - heals]


@pytest.mark.parametrize(("health", "wounds"), [(4, 1), (5, 1), (7, 2), (9, 2), (10, 2), (11, 2)])
def test_nagas_pull_the_hero_in_and_wound_once_in_a_roll(health, wounds):
    game = strike(fighting(f"nagas-{health}"), 1, 4, claws=2)
    assert (game.each("health")[0], game.reminders) == (
        8 - wounds,
        ("Place the hero in the Nagas' Zone",),
    )


@pytest.mark.parametrize(
    ("card", "attack", "claws", "words"),
    [("amon-11", (4, 1), 1, "discards 2 tokens"), ("nymphs-2", (1, 4), 2, "1 Hit is ignored")],
)
def test_amons_and_the_nymphs_abilities_are_left_to_the_players(card, attack, claws, words):
    assert strike(fighting(card), *attack, claws=claws - 1).reminders == ()
    assert words in strike(fighting(card), *attack, claws=claws).reminders[0]


def test_azmozeus_rolls_the_shadow_die_and_leaves_for_no_xp_when_it_kos():
    game = fighting("azmozeus-5")
    declare(game, 4, 1)
    assert pool(game) == "P"
    strike(game, 4, 1, shadow=1, shields=5)
    assert (game.each("health"), game.each("xp"), game.view().enemies) == ([0, 8, 8], [0, 0, 0], ())


def test_each_claw_re_rolls_azmozeus_shadow_die_until_it_kos():
    game = fighting("azmozeus-5")
    set_dice(game, "set_attack", 4)
    set_dice(game, "set_defence", 1)
    declare(game, 4, 1)
    game.do(1, "roll")
    game.do(1, "adjust_roll", symbol="claws", by=3)
    rolls = [line for line in game.log if " rolls " in line]
    assert [line for line in rolls[:-1] if "shadow" in line] == []
    assert len(rolls) == 4 or "shadow" in rolls[-1]


def test_a_number_that_the_rules_omit_is_asked_for_and_never_guessed():
    game = fighting("vindicator-12")
    assert "from its card" in strike(game, 1, 4, claws=1).reminders[0]
    declare(game, 1, 4)
    enter(game, claws=1)
    game.do(1, "enter_ability", number=3)
    game.do(HOST, "finish_attack")
    assert (game.each("health")[0], game.state.pack.readings["vindicator-12-rider"].value) == (5, 3)


def test_a_lone_imp_leader_has_no_minion_to_explode():
    assert strike(arrange(fighting("infernal-imps-1"), minions=0), 1, 4, claws=1).each("health")[0] == 8


def test_fire_that_was_put_out_by_hand_is_yellow_again():
    game = fighting("lyidan-3")
    game.adjust(1, fire=1)
    strike(game, 4, 1, claws=1).adjust(1, fire=-1)
    game.adjust(1, fire=1)
    assert game.offer(1, "roll_hazard", "1-fire").label == "Fire on Ann: 1 yellow"
