"""Darkbringer's rules 92 to 128: every printed number of every card, and each activation."""

import pytest

from gamenight.engine import HOST
from tests.support.quest import GAME, Quest

UNKNOWN = [None] * 3
CARDS = {
    "gryphon": ([6, 7, 8, 10, 12, 15], None, [1, 1, 2, 2, 2, 2]),
    "amon": ([7, 9, 11, 13, 14, 17], [3, 4, 5, *UNKNOWN], [1, 1, 2, *UNKNOWN]),
    "valkyrie": ([6, 8, 9, 10, 12, 14], None, [1, 1, 1, *UNKNOWN]),
    "vindicator": ([5, 8, 10, 12, 13, 15], [1, 2, 2, *UNKNOWN], [1, 2, 2, *UNKNOWN]),
    "azmozeus": ([5, 7, 9, 11, 13, 14], [1, 2, 2, *UNKNOWN], None),
    "buer": ([4, 6, 8, 10, 12, 14], None, [1, 2, 3, 3, 4, 5]),
    "nagas": ([4, 5, 7, 9, 10, 11], None, [1, 1, 2, 2, 2, 2]),
    "nymphs": ([2, 3, 5, 7, 8, 9], None, [1] * 6),
}


def facing(*cards, heroes=3, **options):
    game = Quest(heroes, draconic=False, **options).next(2)
    for card in cards:
        game.do(1, "spawn_known", "mob" if card.startswith("n") else "monster", card=card)
    return game


def run(game, verb, *answers, enemy=0):
    game.do(1, verb, game.view().enemies[enemy].id)
    for answer in answers:
        game.do(2 if 2 in game.names else 1, "answer", answer=answer)
    assert game.can(1, "next")
    return game.view().instruction


@pytest.mark.parametrize("species", CARDS)
def test_db_92_93_97_101_106_110_116_121_123_t20_a19_every_printed_number(species):
    healths, powers, riders = CARDS[species]
    cards = [card for card in GAME.built_in_pack().enemies.values() if card.id.startswith(species)]
    assert [(c.health, c.power, c.rider) for c in cards] == list(
        zip(healths, powers or [None] * 6, riders or [None] * 6, strict=True)
    )
    on_board = facing(*(card.id for card in cards), heroes=5).view().enemies
    assert [enemy.health for enemy in on_board] == [h if species.startswith("n") else 5 * h for h in healths]


def test_db_example_scaling_96_120():
    game = facing("gryphon-8", "gryphon-7", "buer-10", heroes=5)
    for gryphon, hits in ((0, "+6 Hits"), (1, "+3 Hits")):
        run(game, "activate_monster", "yes", 3, "no", enemy=gryphon)
        assert hits in run(game, "monster_ability", enemy=gryphon)
    assert [enemy.left for enemy in game.view().enemies] == [40, 35, 50]
    assert "heals 3" in run(game, "monster_ability", enemy=2)


def test_db_94_95_a21_gryphon_checks_both_ifs_in_order_and_its_tokens_are_rewards():
    game = facing("gryphon-6")
    words = run(game, "activate_monster", "yes", 2, "yes")
    assert words.index("Put those 2 on its card") < words.index("closest such Zone. It then attacks")
    assert (game.view().enemies[0].traits, game.can(1, "activate_monster")) == (
        ("2 tokens", "Done this round"),
        False,
    )
    game.do(1, "kill", hero="1")
    assert "rewards include the 2 tokens" in game.log[-1]
    assert run(facing("gryphon-6"), "activate_monster", "no", "no") == "Gryphon: It does nothing."


@pytest.mark.parametrize(("card", "wounds"), [("amon-7", 2), ("amon-9", 3), ("amon-11", 4)])
def test_db_98_a20_amon_wounds_for_each_token_short(card, wounds):
    game = facing(card)
    run(game, "activate_monster", "yes", "2", 1)
    assert (game.each("health"), game.each("mana")) == ([8, 8 - wounds, 8], [4, 4, 4])


@pytest.mark.parametrize(
    ("card", "answers", "words"),
    [
        ("amon-7", ["no"], "with the hero who has most of the tokens"),
        ("valkyrie-6", ["yes"], "moves to the closest hero and attacks"),
        ("valkyrie-6", ["no"], "2 Zones toward the closest hero. Then every other enemy moves 1"),
        (
            "azmozeus-5",
            ["no"],
            "in the Shadow Zone nearest to him. He attacks that hero. He always adds the Shadow die",
        ),
    ],
    ids=["99", "103", "104", "111-113"],
)
def test_db_an_activation_ends_in_what_the_monster_does(card, answers, words):
    assert words in run(facing(card), "activate_monster", *answers)


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("amon-11", "ATTACK 1: the defender discards 2"),
        ("azmozeus-5", "ATTACK 1: re-roll it, unless it shows KO"),
        ("nymphs-2", "DEFENSE 2: 1 Hit is ignored, and becomes 1 Wound"),
        ("valkyrie-10", "(a number that the rules omit)"),
    ],
    ids=["100", "115", "124", "a21"],
)
def test_db_a18_an_ability_is_shown_as_printed(card, words):
    assert words in facing(card).view().enemies[0].text


def test_db_t20_a_missing_number_is_asked_for_once_and_never_interpolated():
    game = facing("amon-13", "amon-13", "amon-14")
    game.do(1, "activate_monster")
    game.do(1, "answer", answer="yes")
    game.do(1, "answer", answer="1")
    assert "rules do not give this number" in game.offer(1, "answer").fields[0].label
    for answer in (6, 5):
        game.do(1, "answer", answer=answer)
    assert "0 of 6" in run(game, "activate_monster", "yes", "2", 0, enemy=1)
    assert (game.each("health"), list(game.state.pack.readings)) == ([7, 2, 8], ["amon-13-power"])
    assert "0 of 7" in run(game, "activate_monster", "yes", "3", 7, 0, enemy=2)


def test_db_102_105_valkyrie_gains_a_token_for_every_kill():
    game = facing("valkyrie-8", "nagas-4")
    game.do(1, "wound", game.view().enemies[1].id, wounds=9, hero="1")
    assert "+2 Hits, for 2 tokens" in run(game, "monster_ability")


def test_db_107_108_vindicator_hits_a_crowd_or_else_the_highest_level_and_then_most_xp():
    crowd = facing("vindicator-8")
    run(crowd, "activate_monster", "yes", ["1", "3"])
    assert crowd.each("health") == [6, 8, 6]
    game = facing("vindicator-5")
    game.adjust(1, xp=9)
    game.adjust(2, level=1)
    game.adjust(3, level=1, xp=1)
    assert "beside Cy," in run(game, "activate_monster", "no")


def test_db_109_vindicator_and_the_hero_are_both_wounded():
    game = facing("vindicator-10")
    run(game, "monster_ability", "2")
    assert (game.each("health"), game.view().enemies[0].left) == ([8, 6, 8], 28)


def test_db_112_azmozeus_wounds_everyone_in_shadow():
    game = facing("azmozeus-7")
    assert "moves 2 Zones" in run(game, "activate_monster", "yes", ["2", "3"])
    assert game.each("health") == [8, 6, 6]


def test_db_example_azmozeus_114_t19():
    game = facing("valkyrie-6", "azmozeus-5", quest="dark-ride")
    game.do(1, "adjust_monster", by=2)
    assert "Treasure tokens to the bag" in run(game, "monster_ability", "3", enemy=1)
    (valkyrie,) = game.view().enemies
    assert (game.each("ko"), game.each("xp"), game.view().tale.saved) == ([False, False, True], [0, 0, 0], 0)
    assert "2 tokens" in valkyrie.traits


def test_db_117_118_buer_goes_last_and_then_spurs_a_mob():
    game = facing("buer-4", "valkyrie-6", "nagas-4")
    assert game.offer(1, "activate_monster").blocked == "Buer activates last."
    run(game, "activate_monster", "yes", enemy=1)
    assert "waits" in run(game, "activate_monster", "no")
    assert "2 actions like a Mob. Then the Mob closest to him takes 1" in run(game, "activate_monster", "yes")


def test_db_119_with_no_mob_buer_spawns_one_that_does_not_activate_this_round():
    game = facing("buer-4")
    assert "Spawn a Mob in his Zone" in run(game, "activate_monster")
    game.do(1, "spawn_mob", name="", health=3)
    assert (game.view().enemies[1].traits, game.next(3).view().enemies[1].traits) == (
        ("Done this round",),
        (),
    )


def test_db_120_a22_buer_heals_every_enemy_himself_included_up_to_its_maximum():
    game = facing("buer-8", "nagas-5")
    for enemy, wounds in zip(game.view().enemies, (5, 7), strict=True):
        game.do(HOST, "wound", enemy.id, wounds=wounds, hero="nobody")
    run(game, "monster_ability")
    assert [(enemy.wounds, enemy.minions) for enemy in game.view().enemies] == [(2, 0), (0, 2)]


@pytest.mark.parametrize(("card", "health"), [("nagas-5", 7), ("nagas-7", 6)])
def test_db_122_nagas_pull_the_hero_in(card, health):
    game = facing(card)
    assert ("Place Ann in their Zone" in run(game, "monster_ability", "1"), game.each("health")[0]) == (
        True,
        health,
    )


@pytest.mark.parametrize(
    ("card", "health", "words"),
    [
        ("scout-i", 3, "Cannot attack, but opens doors, trades and carries. +1 MP"),
        ("scout-iii", 7, "+2 MP, and no Reaction Damage"),
        ("sentry-i", 2, "Cannot move. Attack 1"),
        ("sentry-iii", 7, "Cannot move. Attack 2"),
        ("guard-i", 4, "Melee defense +1"),
        ("guard-iii", 7, "Melee defense +2"),
    ],
)
def test_db_125_to_128_constructs(card, health, words):
    game = Quest()
    game.do(1, "add_construct", card=card)
    (construct,) = game.view().companions
    assert (construct.health, words in construct.text) == (health, True)
    game.do(1, "adjust_companion", by=-health)
    assert game.view().companions == ()


def test_db_t23_constructs_and_spirits_never_count_as_heroes():
    game = facing(heroes=2)
    game.do(1, "add_construct", card="guard-i")
    game.do(1, "add_spirit", name="Fire Spirit", health=4)
    game.do(1, "spawn_known", "monster", card="amon-7")
    game.do(1, "spawn_known", "mob", card="nymphs-2")
    assert ([(e.health, e.minions) for e in game.view().enemies], game.view().clock.lifebringers) == (
        [(14, 0), (2, 2)],
        1,
    )


def test_db_a_ko_between_two_questions_does_not_hand_the_wounds_to_another_hero():
    game = facing("amon-7", heroes=2)
    game.do(1, "activate_monster")
    for answer in ("yes", "2"):
        game.do(1, "answer", answer=answer)
    health = game.heroes[0].health
    game.adjust(2, health=-99)
    game.do(1, "answer", answer=0)
    assert game.each("health") == [health, 0]
    assert game.said("Which hero does he rob? Bo")
