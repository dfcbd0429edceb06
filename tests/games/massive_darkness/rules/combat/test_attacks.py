"""Declaring, rolling and applying an attack."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal, Malformed
from tests.games.massive_darkness.boss_quests import at_the_door
from tests.games.massive_darkness.fights import (
    arrange,
    declare,
    enemy,
    enter,
    fighting,
    pool,
    set_dice,
    spawn,
    strike,
)
from tests.games.massive_darkness.views.screens import dashboard, phone
from tests.support.quest import MIND, Quest


def armed(*cards, **options):
    game = fighting(*cards, **options)
    set_dice(game, "set_attack", 1, name="Axe", yellow=1, orange=1)
    return game


def faces(game):
    return game.view().attacks[0].faces


def test_dice_are_asked_for_when_first_needed_and_a_real_roll_needs_none():
    game = fighting("demons-1")
    assert declare(game, 1, 4).asks == ("set_attack", "1")
    assert (game.offer(1, "roll").blocked.code, game.can(1, "finish_attack")) == ("dice_unknown", False)
    enter(game, swords=1)
    game.do(1, "finish_attack")
    assert enemy(game).wounds == 1


def test_a_mobs_item_is_asked_for_once_and_belongs_to_that_mob_alone():
    game = fighting("demons-1")
    assert declare(game, 4, 1).asks == ("set_attack", "4")
    set_dice(game, "set_attack", 4, yellow=2)
    assert game.view().attacks[0].asks == ("set_defence", "1")
    set_dice(game, "set_defence", 1, blue=1)
    assert (declare(game, 4, 1).asks, pool(game), game.state.corrections) == (None, "YYBKKK", {})
    game.do(1, "kill", hero="1")
    assert declare(game, spawn(game, "demons-1"), 1).asks == ("set_attack", "5")


def test_dice_that_the_rules_omit_are_kept_for_the_next_of_that_card():
    game = armed("gryphon-6")
    assert declare(game, 1, 4).asks == ("set_defence", "4")
    set_dice(game, "set_defence", 4, blue=2, black=1)
    set_dice(game, "set_attack", 4, orange=1)
    game.do(1, "kill", hero="1")
    spawn(game, "gryphon-6")
    assert (enemy(game).defence, enemy(game).attack) == ("2 blue + 1 black", "1 orange")


def test_other_dice_for_one_figure_leave_its_community_card_alone():
    game = fighting("ghoul-1")
    set_dice(game, "set_defence", 4, blue=4)
    assert (enemy(game).defence, game.state.corrections) == ("4 blue", {})


def test_a_hero_has_up_to_three_attacks_and_puts_one_away_with_no_dice():
    game = armed("undead-1")
    set_dice(game, "set_attack", "1-1", name="Bow", yellow=3)
    set_dice(game, "set_attack", "1-2", orange=2)
    game.do(1, "attack", "1-1", target="4")
    assert pool(game) == "YYYKKK"
    set_dice(game, "set_attack", 1)
    assert game.heroes[0].attacks == (("Bow", "3 yellow"), ("", "2 orange"))
    with pytest.raises(Malformed, match="at least one die"):
        set_dice(game, "set_attack", "1-2")


def test_a_heros_dice_last_through_a_campaign():
    game = armed(mode="own-campaign")
    set_dice(game, "set_defence", 1, blue=1, green=1)
    game.do(HOST, "declare_result", result="won")
    ann = game.next().heroes[0]
    assert (game.view().scene, ann.attacks, ann.defence) == (
        "setup",
        (("Axe", "1 yellow + 1 orange"),),
        "1 blue + 1 green",
    )


def test_a_roll_has_3_yellow_3_orange_1_purple_5_blue_and_6_black_at_most():
    game = arrange(armed("fallen-angels-5"), minions=9)
    game.do(1, "attack", "1-0-shadow", target="4")
    for colour in ("yellow", "orange", "purple", "blue", "black") * 4:
        game.do(1, "add_die", colour=colour)
    assert pool(game) == "YYYOOOPBBBBBKKKKKK"
    game.do(1, "remove_die", colour="black")
    assert pool(game).count("K") == 5


def test_the_app_rolls_the_pool_and_re_rolls_or_adds_one_die():
    game = armed("undead-1")
    declare(game, 1, 4)
    assert game.do(1, "roll").revealed
    first = faces(game)
    assert [face.colour for face in first] == ["yellow", "orange", "black", "black", "black"]
    assert game.do(1, "reroll", die=1).revealed
    game.do(1, "add_die", colour="orange")
    assert (faces(game)[0], faces(game)[2:5], faces(game)[5].colour) == (first[0], first[2:], "orange")
    game.do(1, "adjust_roll", symbol="swords", by=2)
    swords = sum(face.symbols.count("sword") for face in faces(game))
    assert not game.do(1, "finish_attack").revealed
    assert 16 - enemy(game).left == swords + 2


def test_taking_the_claws_away_overrules_an_ability():
    game = fighting("fire-entities-1")
    declare(game, 1, 4)
    enter(game, claws=1)
    game.do(1, "adjust_roll", symbol="claws", by=-1)
    game.do(1, "finish_attack")
    assert game.each("fire")[0] == 0


def test_only_an_attacking_hero_gains_mana_or_uses_the_shadow_face():
    game = fighting("undead-1")
    game.adjust(1, mana=-4)
    assert (strike(game, 4, 1, mana=2, shadow=1).each("mana")[0], game.reminders) == (0, ())
    assert strike(game, 1, 4, mana=2, shadow=1).each("mana")[0] == 2
    assert game.reminders == ("Shadow face: Ann may use the Shadow ability.",)


def test_a_hero_whom_the_scratches_ko_still_deals_the_wounds():
    game = strike(fighting("undead-1"), 1, 4, swords=4, scratches=8)
    assert (game.heroes[0].ko, enemy(game).minions, game.each("xp")[0]) == (True, 2, 1)


def test_a_kod_hero_neither_attacks_nor_is_attacked():
    game = fighting("undead-1")
    declare(game, 4, 2)
    game.adjust(2, health=-8)
    assert [choice.value for choice in game.offer(1, "attack", 4).fields[0].choices] == ["1", "3"]
    assert (
        [offer.about for offer in game.referee.offers(2) if offer.verb == "attack"],
        game.view().attacks,
    ) == (["4"], ())


def test_the_defender_gets_the_roll_and_heroes_attack_side_by_side():
    game = fighting("undead-1")
    game.do(1, "attack", 4, target="2")
    game.do(3, "attack", 3, target="4")
    assert [game.can(seat, "enter_roll") for seat in (HOST, 1, 2, 3)] == [True, False, True, True]
    assert all(game.can(seat, "next") for seat in game.names)


def test_a_second_tap_makes_no_second_attack_and_applies_nothing_twice():
    game = fighting("undead-1")
    declare(game, 1, 4)
    assert declare(game, 1, 4).queued == 0
    enter(game, swords=1)
    key = game.offer(1, "finish_attack").key
    game.send(1, key)
    declare(game, 1, 4)
    enter(game, swords=1)
    with pytest.raises(Illegal):
        game.send(1, key)


def test_a_roll_by_the_app_is_not_lost_to_a_new_attack():
    game = armed("undead-1")
    declare(game, 1, 4)
    game.do(1, "roll")
    rolled = faces(game)
    assert (declare(game, 1, 4).queued, faces(game)) == (1, rolled)


def test_an_attack_outlasts_next_until_the_darkness_phase_and_the_log_says_so():
    game = fighting("undead-1")
    declare(game, 1, 4)
    assert game.next(2).can(1, "enter_roll")
    assert (game.next().view().attacks, len(game.said("called off"))) == ((), 1)


def test_a_poisonous_mob_has_a_sword_more_and_pays_8_xp():
    game = Quest(3, draconic=False, quest="scorpion-king").next()
    game.do(1, "open_poison_chamber")
    spawn(game, "undead-1")
    assert strike(game, 4, 1, swords=1).each("health")[0] == 6
    assert strike(game, 2, 4, swords=16).each("xp") == [8, 12, 8]


def test_an_enemy_with_a_soul_has_a_shield_more_and_its_death_saves_the_soul():
    game = fighting("undead-1", quest="dark-ride")
    assert enemy(strike(game, 1, 4, swords=16)).left == 1
    assert strike(game, 1, 4, swords=2).view().tale.saved == 1


def against_charon():
    game = at_the_door("dark-ride")
    for verb in ("start_boss_fight", "use_stand_in", "use_stand_in", "next"):
        game.do(HOST, verb)
    return game, enemy(game).id


def test_soul_shields_absorb_an_attack():
    game, charon = against_charon()
    game.do(HOST, "adjust_souls", "shields", by=3)
    assert (enemy(strike(game, 1, charon, swords=5)).wounds, game.view().tale.shields) == (2, 0)


def test_only_a_death_ride_that_wounds_takes_the_hero_along():
    game, charon = against_charon()
    strike(game, charon, 1, swords=1)
    for hero, swords in ((2, 0), (3, 1)):
        declare(game, charon, hero)
        game.do(hero, "switch_attack", weapon=1)
        enter(game, swords=swords)
        game.do(hero, "finish_attack")
    assert game.view().tale.riders == (3,)


def test_a_lingering_soul_wounds_for_each_claw_and_hades_cannot_be_attacked_then():
    game = at_the_door("hades")
    game.do(1, "start_boss_fight")
    game.do(1, "use_stand_in")
    for seat in (1, 2, 3):
        game.do(seat, "enter_claws", claws=0)
    hades = enemy(game.next()).id
    assert strike(game, 2, hades, claws=1).each("health")[1] == 7
    game.do(HOST, "move_marker", space=3)
    game.do(HOST, "seize", hero="1")
    soul = enemy(game).id
    assert str(hades) not in [choice.value for choice in game.offer(2, "attack", 2).fields[0].choices]
    assert (strike(game, 2, soul, claws=2, swords=3).each("health")[1], enemy(game).left) == (5, 2)
    assert [each.next_move for each in game.next().view().enemies] == [None] * 3


def controlled():
    game = Quest(2, icons={2: {"marks": 1, "manipulation": True}}).next().give(1, MIND)
    set_dice(game, "set_attack", 1, orange=2)
    set_dice(game, "set_defence", 2, blue=1)
    game.adjust(1, mana=-4)
    game.next(4).do(1, "enter_claws", claws=1)
    return game


def test_mind_control_has_no_shadow_die_no_skill_and_no_mana_and_resolves_its_drawback():
    game = controlled()
    game.do(1, "attack", "1-0-shadow", target="2")
    assert pool(game) == "OOB"
    assert {game.offer(1, verb).blocked.code for verb in ("adjust_roll", "add_die")} == {"mind_control"}
    enter(game, swords=3, shields=1, mana=2, claws=1, scratches=1)
    game.do(1, "finish_attack")
    assert (game.each("health"), game.each("mana")[0], game.can(1, "next")) == ([8, 6], 0, True)


def test_heroes_attack_each_other_only_when_a_manipulation_can_come():
    game = fighting("undead-1")
    assert [choice.value for choice in game.offer(1, "attack", 1).fields[0].choices] == ["4"]


def test_an_entered_roll_is_not_lost_to_a_new_attack():
    game = fighting("undead-1")
    declare(game, 1, 4)
    enter(game, swords=3)
    attack = declare(game, 1, 4)
    assert (attack.queued, attack.totals[0].rolled) == (1, 3)


def test_a_mob_may_declare_both_its_attacks_at_once_and_then_has_no_action_free():
    game = fighting("undead-1").next()
    assert [declare(game, 4, 1).queued for _ in range(2)] == [0, 1]
    assert (enemy(game).attacking, enemy(game).actions, game.can(1, "move_enemy")) == (
        ("Ann", "Ann"),
        0,
        False,
    )


def test_a_third_tap_on_a_mobs_attack_leaves_both_of_its_attacks():
    game = fighting("undead-1").next()
    assert [declare(game, 4, 1).queued for _ in range(3)] == [0, 1, 1]


def test_the_nightmare_calls_an_attack_off():
    game = Quest().to_darkness(5)
    declare(game, 1, spawn(game, "ghoul-1"))
    assert (game.next().state.quest.attacks, len(game.said("called off"))) == ([], 1)


def test_a_chest_leaves_the_loot_on_screen():
    game = strike(fighting("demons-1"), 1, 4, swords=12)
    game.do(1, "open_chest", "1-regular")
    assert len(phone(game).reminders) == 2


def test_an_attack_whose_figure_falls_is_called_off_for_good():
    game = fighting("undead-1", "demons-1")
    declare(game, 4, 1)
    declare(game, 2, 5)
    game.adjust(1, health=-8)
    game.adjust(1, health=3)
    game.do(3, "kill", 5, hero="3")
    assert (game.view().attacks, len(game.said("called off"))) == ((), 2)


def test_putting_an_attack_away_leaves_the_one_under_way_its_dice():
    game = armed("undead-1")
    set_dice(game, "set_attack", "1-1", orange=3)
    set_dice(game, "set_attack", "1-2", yellow=3)
    game.do(1, "attack", "1-1", target="4")
    set_dice(game, "set_attack", 1)
    assert pool(game) == "OOOKKK"
    set_dice(game, "set_attack", 1)
    assert game.view().attacks == ()


def test_a_reminder_stays_on_its_heros_phone_until_that_hero_fights_again():
    game = strike(strike(fighting("demons-1", "undead-1"), 1, 4, swords=12), 2, 5)
    assert [len(phone(game, seat).reminders) for seat in (1, 2)] == [1, 0]
    assert strike(game, 1, 5).reminders == ()


def test_the_dashboard_reaches_every_attack():
    game = fighting("undead-1")
    declare(game, 1, 4)
    declare(game, 2, 4)
    ((title, take_first),) = dashboard(game).attack.other_attacks
    assert (title, dashboard(game).attack.to_come) == ("Bo against Undead", 1)
    game.send(HOST, take_first.key)
    assert [screen.attack.attack.hero for screen in (dashboard(game), phone(game, 1))] == [2, 1]
