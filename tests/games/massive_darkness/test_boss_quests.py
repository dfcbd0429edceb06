"""Darkbringer's rules 1 to 91: the three boss quests, and Victor and Valdis. Test names begin with db."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal, Malformed
from tests.support.quest import GAME, Quest, pack_with

QUESTS = ["scorpion-king", "hades", "dark-ride"]


def quest(id, heroes=3, **options):
    return Quest(heroes, **{"quest": id, "draconic": False} | options).next()


def kill_a_mob(game, poisonous=False):
    if poisonous:
        game.do(1, "open_poison_chamber")
    game.do(1, "spawn_mob", name="", health=2)
    game.do(1, "kill", game.view().enemies[-1].id, hero="nobody")
    return game


def collect_all(game):
    for hero in game.heroes:
        for zone in (1, 2, 3, 4):
            if not game.offer(HOST, "collect_judgement", f"{hero.id}-{zone}").blocked:
                game.do(HOST, "collect_judgement", f"{hero.id}-{zone}")
    return game


def at_the_door(id, heroes=3, **options):
    game = quest(id, heroes, **options)
    if id == "hades":
        collect_all(game)
    for _ in range({"scorpion-king": 4, "dark-ride": 6}.get(id, 0)):
        if game.can(1, "spawn_cultists"):
            game.do(HOST, "set_cultists_on_top")
        kill_a_mob(game, poisonous=id == "scorpion-king")
    if game.can(1, "open_locked_door"):
        game.do(1, "open_locked_door")
    return game


def entered(game, claws=0):
    game.do(1, "start_boss_fight")
    while game.can(1, "use_stand_in"):
        game.do(1, "use_stand_in")
    for seat in [seat for seat in game.names if game.can(seat, "enter_claws")]:
        game.do(seat, "enter_claws", claws=claws)
    return game


def fight(id, heroes=3, **options):
    return entered(at_the_door(id, heroes, **options)).next()


def boss(game):
    return next(enemy for enemy in game.view().enemies if enemy.breed == "boss")


def extra(game, name):
    return [dict(hero.extras)[name] for hero in game.heroes]


def checklist(id, heroes=3):
    return " ".join(Quest(heroes, quest=id).view().checklist)


def with_class(hero_class, heroes=2):
    game = Quest(heroes)
    game.do(1, "edit_hero", name="Ann", hero_class=hero_class, max_health=8, max_mana=4)
    return game


@pytest.mark.parametrize(
    "facts",
    [
        "3 Boss dashboards; 30 Judgement or Poison tokens; 20 Souls; 12 Mob cards; 36 Roaming",
        "8 of Hellscape",
    ],
    ids=["01", "05"],
)
def test_db_01_05_the_box_is_listed_in_the_notes(server, facts):
    assert facts in server.request("GET", "/games/massive-darkness/reference").text


def test_db_02_the_new_enemies_are_shuffled_in():
    assert "6 Roaming Monsters and 2 Mobs into their decks" in checklist("hades")


@pytest.mark.parametrize(
    ("hero_class", "words"),
    [
        ("shaman", "Spirit and Construct"),
        ("tinkerer", "Exo-Armor"),
        ("victor", "Thieving Tools"),
        ("valdis", "Arrow"),
    ],
    ids=["03", "04", "06", "07"],
)
def test_db_03_04_06_07_a_heros_own_setup(hero_class, words):
    assert words in " ".join(with_class(hero_class).view().checklist)
    assert words not in checklist("custom")


def test_db_08_09_10_rogue_tokens_expire_at_the_end_of_that_heros_turn():
    game = with_class("victor").next()
    game.adjust(1, rogue=2)
    game.adjust(2, rogue=1)
    game.do(1, "tick_turn")
    assert extra(game, "Rogue") == [0, 1]
    game.adjust(1, rogue=1)
    assert extra(game.next(), "Rogue") == [1, 0]
    assert Quest().heroes[0].extras == ()


def test_db_11_valdis_shuffles_the_arrows_back_at_the_end_of_the_turn():
    assert with_class("valdis").next(2).said("Arrow") == [
        "Ann shuffles the discarded Arrow cards back into their deck"
    ]


@pytest.mark.parametrize("id", QUESTS)
def test_db_12_loot_follows_the_number_of_heroes(id):
    assert all(f" {loot} Loot" in checklist(id, heroes) for heroes, loot in enumerate([1, 1, 2, 2, 3, 3], 1))


@pytest.mark.parametrize("id", QUESTS)
def test_db_13_16_34_64_objectives_are_completed_in_order_and_by_play_alone(id):
    game = quest(id)
    assert (game.can(1, "complete_objective"), game.can(1, "start_boss_fight")) == (False, False)
    game = fight(id)
    assert [o.done for o in game.view().quest.objectives][-2:] == [True, False]
    game.do(1, "kill", boss(game).id, hero="1")
    assert (game.referee.outcome, {o.done for o in game.view().quest.objectives}) == ("won", {True})


@pytest.mark.parametrize(
    ("id", "words"),
    [
        (
            "scorpion-king",
            [
                "[A]2A, [A]4A, [E]1A, [E]2A",
                "10 Poison: 4 in Chambers, 6 on traps",
                "7 Closed Doors and 1 Locked",
            ],
        ),
        ("hades", ["[A]6B, [A]7A, [E]3A, [E]4A", "3 Judgement in each of 4 Zones", "3 Spawn"]),
        ("dark-ride", ["[A]4A, [E]1B, [E]2B, [E]3B, [E]4B", "Charon stays off the board", "4 Closed Doors"]),
    ],
    ids=["14-15-t21-t22", "32-33-35", "62-63"],
)
def test_db_the_pull_lists_name_each_tiles_box(id, words):
    assert [each for each in words if each not in checklist(id)] == []


def test_db_17_18_a_poison_chambers_mob_comes_last_and_is_poisonous():
    game = quest("scorpion-king")
    game.do(1, "open_poison_chamber")
    assert "Door card, turn Loot into Treasure, then spawn a Mob" in game.view().instruction
    game.do(1, "spawn_roaming", name="", health=2)
    for _ in range(2):
        game.do(1, "spawn_mob", name="", health=2)
    assert [enemy.traits for enemy in game.view().enemies] == [(), ("Poisonous: +1 in combat",), ()]


def test_db_example_poison_xp_19_20_21_t11_t12_a22():
    game = kill_a_mob(quest("scorpion-king"))
    for _ in range(3):
        kill_a_mob(game, poisonous=True)
    assert (game.each("xp"), game.can(1, "open_locked_door")) == ([26, 26, 26], False)
    kill_a_mob(game, poisonous=True).do(1, "open_locked_door")
    assert (game.each("xp"), game.view().fight, game.can(1, "open_poison_chamber")) == ([34] * 3, None, False)
    assert "Draw no Door card" in game.log[-1]


@pytest.mark.parametrize(
    ("id", "fighting", "words"),
    [
        ("scorpion-king", True, "King's own tile"),
        ("scorpion-king", True, "4 Quicksand"),
        ("hades", False, "costs 1 MP"),
        ("hades", False, "Enemies pass closed doors, which still block sight"),
        ("dark-ride", False, "Nobody enters a Soul River Zone"),
        ("dark-ride", True, "only he moves himself"),
        ("dark-ride", True, "Melee reaches Charon from beside it"),
        ("dark-ride", True, "1 MP leads between Objective Zones"),
    ],
    ids=["22", "25", "37", "40", "66", "79", "80", "90"],
)
def test_db_the_boards_rules_are_pinned(id, fighting, words):
    assert words in " ".join((fight if fighting else quest)(id).view().tale.rules)


def test_db_23_24_26_t22_six_traps_empty_and_an_oasis_sheds_all_poison():
    game = fight("scorpion-king")
    for _ in range(6):
        game.do(1, "step_on_trap")
    assert (extra(game, "Poison"), game.can(2, "step_on_trap")) == ([7, 1, 1], False)
    game.do(1, "enter_oasis")
    assert extra(game, "Poison") == [0, 1, 1]


@pytest.mark.parametrize("id", [*QUESTS, "e"], ids=["27-31", "41-43-47", "72-76", "finale"])
def test_db_t13_t19_a_boss_fight_clears_refills_levels_up_and_starts_a_new_hero_phase(id):
    game = at_the_door(id, draconic=True)
    game.do(1, "spawn_known", "monster", card="valkyrie-6")
    game.adjust(1, health=-8, mana=-3)
    xp = game.each("xp")
    view = entered(game).view()
    assert (game.each("health"), game.each("mana"), game.each("xp")) == ([8] * 3, [4] * 3, xp)
    assert ([enemy.breed for enemy in view.enemies], view.track, view.fight.marker) == (["boss"], (), 1)
    assert (view.clock.phase, game.next().view().clock.phase) == ("Level Up Phase", "Hero Phase")


def test_db_a11_the_boss_track_ends_the_icons_and_a_nightmare_still_to_come():
    game = fight("scorpion-king", draconic=True, icons={n: {"marks": 1} for n in range(1, 13)}).next(4 * 7)
    assert (game.each("marks"), game.said("Nightmare"), game.view().clock.nightmare_in) == ([0] * 3, [], None)


def test_db_the_finale_uses_the_dashboard_side_of_its_mode():
    game = Quest(1, mode="campaign")
    for _ in range(4):
        game.do(HOST, "declare_result", result="won")
        game.next()
    sides = [entered(each).view().fight.boss.name for each in (game.next(), Quest(1, quest="e").next())]
    assert sides == ["The Demon Dragon (Campaign side)", "The Demon Dragon (One-shot side)"]
    game.do(1, "kill", hero="1")
    assert game.referee.outcome == "won"


def test_db_boss_health_and_track_are_asked_once_and_remembered():
    game = at_the_door("scorpion-king")
    game.do(1, "start_boss_fight")
    with pytest.raises(Malformed, match="1 to 12 spaces"):
        game.do(2, "enter_from_box", health=7, track="soon")
    game.do(2, "enter_from_box", health=7, track="-; j 2")
    assert (boss(game).left, boss(game).card.origin, game.view().fight.spaces) == (
        21,
        "mine",
        ("-", "J", "2"),
    )
    again = at_the_door("scorpion-king", pack=game.state.pack)
    again.do(1, "start_boss_fight")
    assert boss(again).left == 21
    assert boss(fight("scorpion-king")).card.origin == "stand-in"


def test_db_example_judgement_gate_36_38_39_t11():
    game = quest("hades")
    for hero, zone in [(hero, zone) for hero in (1, 2, 3) for zone in (1, 2, 3, 4)][:11]:
        game.do(hero, "collect_judgement", f"{hero}-{zone}")
    with pytest.raises(Illegal, match="One token from each Zone"):
        game.do(3, "collect_judgement", "3-1")
    assert (game.each("xp"), game.can(1, "open_locked_door")) == ([20, 20, 15], False)
    game.do(3, "collect_judgement", "3-4")
    assert (game.each("xp"), game.can(1, "open_locked_door")) == ([20, 20, 20], True)


def test_db_t14_losing_tokens_neither_locks_the_door_nor_costs_xp():
    game = collect_all(quest("hades"))
    game.adjust(1, judgement=-4)
    assert (game.can(1, "open_locked_door"), game.each("xp")[0]) == (True, 20)


def test_db_44_45_46_t13_a14_everyone_rolls_at_once_after_the_refill_and_only_wounds_discard():
    game = at_the_door("hades")
    game.adjust(1, health=-6)
    game.do(1, "start_boss_fight")
    game.do(1, "use_stand_in")
    assert [game.offer(seat, "enter_claws").fields[0].max for seat in (1, 2, 3)] == [4, 4, 4]
    for seat, claws in ((3, 0), (1, 3), (2, 1)):
        assert not game.can(3, "level_up")
        game.do(seat, "enter_claws", claws=claws)
    assert game.can(3, "level_up")
    assert (game.each("health"), extra(game, "Judgement")) == ([5, 7, 8], [1, 3, 4])


@pytest.mark.parametrize(("id", "spaces"), [("hades", [2, 3, 1, 2]), ("scorpion-king", [2, 3, 3, 3])])
def test_db_48_t23_only_hades_track_wraps(id, spaces):
    game = fight(id, pack=pack_with(**{f"bosses.{id}": {"track": "-, -, -"}}))
    assert [game.next(4).view().fight.marker for _ in spaces] == spaces


def judged(*tokens, track="-, J, J"):
    game = fight("hades", len(tokens), pack=pack_with(**{"bosses.hades": {"track": track}}))
    for hero, count in enumerate(tokens, 1):
        game.adjust(hero, judgement=count - 4)
    return game


def free_the_souls(game):
    for soul in [enemy for enemy in game.view().enemies if enemy.breed == "soul"]:
        game.do(HOST, "wound", soul.id, wounds=5, hero="2")
    return game


def test_db_example_final_judgement_49_to_60_t15_t23():
    game = judged(3, 2, 1, 0)
    game.do(1, "add_construct", card="guard-i")
    xp = game.each("xp")
    assert not game.view().tale.final
    view = game.next(4).view()
    assert (game.each("health"), extra(game, "Judgement")) == ([1, 8, 8, 8], [0, 2, 1, 0])
    assert (game.heroes[0].done, game.can(1, "tick_turn"), view.tale.seized) == (True, False, "Ann")
    assert [enemy.left for enemy in view.enemies if enemy.breed == "soul"] == [5, 5, 5]
    assert "Throne Zone. Place 3 Souls in different Zones of his tile" in view.instruction
    assert (
        "does not activate" in game.said("Final Judgement")[0],
        "1 Defense die" in view.tale.rules[0],
    ) == (True, True)
    with pytest.raises(Illegal, match="Nothing can touch Hades"):
        game.do(2, "wound", boss(game).id, wounds=1, hero="2")
    assert (free_the_souls(game).each("xp"), game.next(4).view().tale.seized) == (xp, "Bo")
    assert free_the_souls(game).next(4).can(2, "wound")


def test_db_61_a_soul_left_at_the_rounds_end_loses_after_a_warning():
    game = judged(1, 0).next(7)
    assert "1 Lingering Soul is left, so ending the round loses the quest" in game.offer(1, "next").confirm
    assert game.next().referee.outcome == "lost"


def test_db_a15_a_tie_is_put_to_the_players_and_one_hero_means_no_souls():
    game = judged(0, 0).next(4)
    assert game.choices(2, "seize") == ["1", "2"]
    game.adjust(2, health=-8)
    game.do(2, "seize", hero="2")
    assert game.each("health") == [8, 0]
    alone = judged(2).next(4)
    assert (alone.view().tale.souls, alone.heroes[0].done, alone.next(4).referee.outcome) == (0, True, None)


def test_db_example_the_bell_65_67_to_71_73_75_77_t12_t16_a16():
    game = quest("dark-ride", 4)
    game.do(1, "spawn_mob", name="", health=2)
    game.do(1, "wound", wounds=8, hero="nobody")
    assert (game.view().enemies[0].traits, game.view().tale.saved) == (("Soul: +1 shield",), 0)
    game.do(1, "kill", hero="nobody")
    for _ in range(4):
        kill_a_mob(game)
    with pytest.raises(Illegal, match="needs 6 saved Souls"):
        game.do(1, "start_boss_fight")
    assert (kill_a_mob(game).each("xp"), game.view().enemies) == ([24 + 6 * 2] * 4, ())
    tale = entered(kill_a_mob(game)).view().tale
    assert (game.each("xp")[0], tale.saved, tale.carried, tale.strip.count("soul"), tale.shields) == (
        42,
        0,
        2,
        8,
        0,
    )
    assert "[E]4B, 3B, 2B and 1B with 8 Souls, 5 Objectives" in game.view().instruction


def row(game, zones):
    game.send(1, next(offer.key for offer in game.referee.offers(1) if offer.label == f"Row {zones}"))
    return game


def test_db_78_81_82_t17_charon_collects_in_every_zone_entered_and_can_be_stripped():
    game = fight("dark-ride")
    assert (game.view().tale.row, game.next(4).view().tale.row) == (1, 2)
    tale = row(game, 5).view().tale
    assert (tale.zones_left, tale.carried, tale.strip.count("soul")) == (11, 4, 6)
    game.do(2, "strip_soul")
    assert game.view().tale.carried == 3


def test_db_example_shields_83_84_t18_a17():
    game = fight("dark-ride", pack=pack_with(**{"bosses.dark-ride": {"health": 10}}))
    game.do(1, "adjust_souls", "shields", by=3)
    game.do(1, "wound", wounds=5, hero="1")
    assert (game.view().tale.shields, boss(game).left, game.view().tale.carried) == (0, 28, 2)
    one_pool = fight("dark-ride", souls_shield=True)
    one_pool.do(1, "wound", wounds=5, hero="1")
    assert (one_pool.view().tale.carried, boss(one_pool).wounds) == (0, 3)


def test_db_85_86_89_t18_riders_take_a_wound_for_each_zone_until_they_are_kod():
    game = fight("dark-ride")
    for hero, wounds in ((1, 1), (2, 6), (3, 0)):
        game.do(HOST, "death_ride", hero, wounds=wounds)
    assert game.view().tale.riders == (1, 2)
    assert (row(game, 3).each("health"), game.view().tale.riders) == ([4, 0, 8], (1,))
    assert game.said("Put Bo in a Zone beside the river")


def test_db_87_88_a_rider_escapes_first_or_is_released():
    game = fight("dark-ride")
    for hero in (1, 2, 3):
        game.do(HOST, "death_ride", hero, wounds=1)
    assert not game.can(1, "tick_turn")
    game.do(1, "leave_ride", 1)
    game.do(1, "leave_ride", 2)
    assert [line.split()[1] for line in game.log[-2:]] == ["escapes", "is"]
    assert (game.can(1, "tick_turn"), game.next().view().tale.riders) == (True, ())


def test_db_91_t17_landing_on_river_end_is_safe_and_movement_left_loses():
    game = row(row(row(fight("dark-ride"), 6), 6), 4)
    assert (game.view().tale.zones_left, game.referee.outcome) == (0, None)
    assert "quest is lost" in game.offer(1, "row").confirm
    assert row(game, 1).referee.outcome == "lost"


def test_db_a_river_is_entered_from_the_real_board():
    game = at_the_door("dark-ride")
    game.do(1, "start_boss_fight")
    game.do(1, "use_stand_in")
    with pytest.raises(Malformed, match="8 different Zones"):
        game.do(1, "enter_from_box", zones=9, souls="1, 2")
    game.do(1, "enter_from_box", zones=9, souls="1 2 3 4 5 6 7 9")
    assert game.view().tale.strip == ("charon", *["soul"] * 7, "water", "soul")


def test_db_a_pack_pinned_before_darkbringer_takes_its_kinds_from_the_built_in_one():
    older = {
        k: v
        for k, v in GAME.built_in_pack().model_dump(mode="json").items()
        if k not in ("bosses", "enemies")
    }
    assert len(GAME.read_pack(older).enemies) == 48


def test_db_a_rider_kod_by_anything_is_revived_off_the_ride():
    game = fight("dark-ride")
    game.do(1, "death_ride", 1, wounds=1)
    game.next().do(1, "death_ride", 2, wounds=1)
    game.adjust(2, health=-99)
    game.next(3)
    assert (game.heroes[1].health > 0, game.view().tale.riders) == (True, ())


def test_db_charon_put_back_upstream_collects_no_soul_twice():
    game = fight("dark-ride")
    game.do(1, "row", "6-from-0")
    carried = game.view().tale.carried
    game.do(HOST, "place_charon", at=0)
    assert game.view().tale.carried == 2 < carried
    game.do(1, "row", "6-from-0")
    assert game.view().tale.carried == carried


def test_db_the_poison_token_and_the_counts_can_be_corrected():
    game = quest("scorpion-king")
    game.do(1, "open_poison_chamber")
    for _ in range(2):
        game.do(1, "spawn_mob", name="", health=2)
    assert game.view().instruction == ""
    for mob in game.view().enemies:
        game.do(1, "switch_token", mob.id)
    assert [bool(mob.traits) for mob in game.view().enemies] == [False, True]
    game.do(HOST, "correct_desert", mobs_killed=4, traps=6)
    assert game.can(1, "open_locked_door")


def test_db_a_judgement_from_the_wrong_zone_goes_back_with_its_xp():
    game = quest("hades")
    game.do(1, "collect_judgement", "1-2")
    game.do(HOST, "return_judgement", token="1-2")
    assert (game.state.hero(1).judgement, game.heroes[0].xp, game.view().tale.grid[0][1]) == (
        0,
        0,
        (False,) * 4,
    )


def test_db_moving_the_marker_starts_and_calls_off_final_judgement():
    game = judged(3, 2, 1)
    before = game.view().heroes
    game.do(HOST, "move_marker", space="2")
    assert (game.view().tale.seized, len(game.view().enemies)) == ("Ann", 3)
    game.do(HOST, "move_marker", space="1")
    assert (game.view().tale.final, len(game.view().enemies), game.view().heroes) == (False, 1, before)


def test_db_the_form_for_a_boss_never_starts_filled_with_the_stand_in():
    game = at_the_door("hades")
    game.do(1, "start_boss_fight")
    assert {field.default for field in game.offer(1, "enter_from_box").fields} == {None}


def weaker_cultists_out(poisonous=False):
    game = quest("scorpion-king", draconic=True)
    if poisonous:
        game.do(1, "open_poison_chamber")
    game.do(1, "spawn_cultists")
    game.adjust(1, level=2)
    game.do(1, "open_poison_chamber")
    game.do(1, "spawn_cultists")
    return game


def poisonous(game):
    return [enemy.poisonous for enemy in game.state.quest.enemies]


def test_db_17_cultists_that_replace_weaker_ones_take_the_chambers_poison_token():
    game = weaker_cultists_out()
    assert (poisonous(game), game.view().instruction) == ([True], "")
    game.do(1, "spawn_mob", name="", health=2)
    assert poisonous(game) == [True, False]


def test_db_17_cultists_that_are_poisonous_already_leave_the_token_to_another_mob_and_say_so():
    game = weaker_cultists_out(poisonous=True)
    assert "spawn another Mob" in game.view().instruction
    game.do(1, "spawn_mob", name="", health=2)
    assert poisonous(game) == [True, True]


def test_a_poison_token_given_by_hand_ends_the_call_for_a_mob():
    game = quest("scorpion-king")
    game.do(1, "spawn_mob", name="Imps", health=2)
    game.do(1, "open_poison_chamber")
    game.do(1, "switch_token")
    assert (game.log[-1], game.view().instruction) == ("Ann gives the Poison token to Imps", "")


def test_a_boss_fight_says_first_what_it_clears_away():
    game = Quest(quest="e").next()
    game.do(1, "spawn_cultists")
    assert game.offer(1, "start_boss_fight").confirm == (
        "1 enemy leaves the board for no XP. The Draconic track ends, and the Nightmare will not come. "
        "Start the boss fight?"
    )
    game = at_the_door("hades")
    assert game.offer(1, "start_boss_fight").confirm is None
    for _ in range(2):
        game.do(1, "spawn_mob", name="", health=2)
    assert game.offer(1, "start_boss_fight").confirm.startswith("2 enemies leave the board")


def test_cultists_that_a_boss_fight_clears_away_go_back_on_top():
    game = Quest(quest="e").next()
    game.do(1, "spawn_cultists")
    assert entered(game).can(1, "spawn_cultists")
