"""The base game's bookkeeping: heroes, enemies, XP, levels, Treasure, dice and objectives."""

import pytest

from gamenight.engine import HOST, Kind
from gamenight.engine.refusals import Illegal, Malformed
from tests.support.quest import GAME, Quest


def with_mob(heroes=3, health=3):
    game = Quest(heroes, draconic=False).next()
    game.do(1, "spawn_mob", name="", health=health)
    return game


def test_a_seat_adjusts_its_own_heros_numbers_with_one_labelled_offer_each():
    offers = [offer for offer in Quest().referee.offers(2) if offer.verb == "adjust"]
    assert [o.label for o in offers] == [
        "Health",
        "Mana",
        "XP",
        "Level",
        "Marks",
        "Fire",
        "Frost",
        "Lifebringers",
    ]
    assert {offer.kind for offer in offers} == {Kind.TRACK}
    with pytest.raises(Illegal):
        Quest().send(2, "adjust:1-health", by=-1)


def test_a_change_stops_at_the_bounds():
    game = Quest(1)
    game.adjust(1, health=5, mana=-9, level=9)
    assert (game.each("health"), game.each("mana"), game.each("level")) == ([8], [0], [5])
    assert game.log[-3:] == ["Ann: Health stays at 8", "Ann: Mana 4 → 0", "Ann: Level 1 → 5"]


def test_a_hero_sheet_and_tokens_of_the_players_own():
    game = Quest(1)
    game.do(1, "edit_hero", name="Mira", hero_class="wizard", max_health=6, max_mana=7)
    game.do(1, "add_token", name="Rage")
    game.do(1, "adjust", "1-0", by=2)
    (mira,) = game.heroes
    assert (mira.name, mira.hero_class.name, mira.health, mira.mana) == ("Mira", "Wizard", 6, 7)
    assert mira.tokens == (("Rage", 3),)


def test_a_seat_may_run_up_to_six_heroes_and_lifebringers_follow_their_number():
    game, lifebringers = Quest(1), [1]
    while game.can(1, "add_hero"):
        game.do(1, "add_hero")
        lifebringers.append(game.view().clock.lifebringers)
    assert (lifebringers, game.each("name")[:3]) == ([1, 1, 2, 2, 3, 3], ["Ann", "Ann 2", "Ann 3"])
    game.do(1, "remove_hero", 2)
    game.do(1, "remove_hero", 3)
    assert game.view().clock.lifebringers == 2


def test_the_host_can_give_a_hero_to_another_seat_in_the_middle_of_its_prompt():
    game = Quest(2, {2: {"skill": True}}).to_darkness(1).next()
    game.do(HOST, "give_hero", 1, seat="2")
    assert [prompt.seats for prompt in game.referee.prompts] == [(2,), (2,)]


def test_anybodys_next_goes_through_the_four_phases_and_a_second_tap_on_it_is_refused():
    game, seen = Quest(), []
    for seat in (1, 2, HOST, 1, 2):
        key = game.offer(seat, "next").key
        game.send(seat, key)
        seen.append((game.view().clock.round, game.view().clock.phase.split()[0]))
        with pytest.raises(Illegal):
            game.send(1, key)
    assert seen == [(1, "Hero"), (1, "Enemy"), (1, "Level"), (1, "Darkness"), (2, "Hero")]


def test_a_lifebringer_revives_at_the_next_rounds_start_and_none_left_is_defeat():
    game = Quest(1).to_darkness(1)
    game.adjust(1, health=-8)
    assert (game.offer(1, "next").confirm, game.next().each("health")) == (None, [3])
    game.to_darkness(2).adjust(1, health=-3)
    assert "quest is lost" in game.offer(1, "next").confirm
    assert game.next().referee.outcome == "lost"


def test_minions_fall_first_and_wounds_carry_over():
    game = with_mob(heroes=3, health=3)
    game.do(1, "wound", wounds=2, hero="1")
    game.do(2, "wound", wounds=5, hero="2")
    (mob,) = game.view().enemies
    assert (mob.minions, mob.wounds, mob.left, game.each("xp")) == (1, 1, 5, [0, 2, 0])


def test_a_leader_pays_2_xp_to_everyone_and_1_for_each_figure_to_its_killer():
    game = with_mob(heroes=3)
    late = game.offer(2, "wound").key
    game.do(1, "wound", wounds=99, hero="1")
    assert (game.view().enemies, game.each("xp")) == ((), [6, 2, 2])
    game.do(1, "spawn_mob", name="", health=2)
    with pytest.raises(Illegal):
        game.send(2, late, wounds=1, hero="2")


def test_a_roaming_monster_has_health_for_each_hero_and_pays_4_xp_to_everyone():
    game = Quest(3)
    game.do(1, "spawn_roaming", name="Troll", health=5)
    assert game.view().enemies[0].left == 15
    game.do(HOST, "kill", hero="nobody")
    assert game.each("xp") == [4, 4, 4]


def test_an_enemy_is_edited_or_removed_for_no_xp():
    game = with_mob()
    game.do(2, "edit_enemy", name="Imps", health=2, minions=1, wounds=9)
    assert [(e.name, e.left) for e in game.view().enemies] == [("Imps", 3)]
    game.do(2, "remove_enemy")
    assert (game.view().enemies, game.each("xp")) == ((), [0, 0, 0])


def test_levelling_up_spends_xp_in_its_phase_and_raises_the_dungeon_level():
    game = Quest().next()
    game.adjust(1, xp=16)
    assert "Level Up Phase" in game.offer(1, "level_up").blocked
    game.next(2)
    for _ in range(2):
        game.do(1, "level_up")
    assert (game.each("level"), game.each("xp"), game.view().clock.dungeon_level) == ([3, 1], [1, 0], 3)
    assert not game.can(1, "level_up")


def test_a_treasure_draw_takes_distinct_tokens_and_puts_them_back():
    game = Quest()
    game.do(1, "adjust_bag", "common", by=-14)
    game.do(1, "adjust_bag", "rare", by=-4)
    assert game.do(1, "draw_treasure", tokens=3).revealed
    assert game.log[-1] == "For Ann, take Treasure cards: 1 Common, 1 Rare"
    assert game.view().bag == (("Common", 1), ("Rare", 1), ("Epic", 0))
    assert not Quest(bag="table").can(1, "draw_treasure")


def test_dice_are_rolled_or_entered_and_added_up():
    game, pool = Quest(), {"yellow": 0, "orange": 0, "purple": 0, "blue": 0, "black": 0}
    with pytest.raises(Malformed, match="at least one die"):
        game.do(1, "roll_dice", **pool)
    assert game.do(1, "roll_dice", **pool | {"orange": 2, "blue": 1}).revealed
    assert [face.colour for face in game.view().tray.faces] == ["orange", "orange", "blue"]
    game.do(1, "enter_face", "orange", face="3 swords")
    game.do(1, "enter_face", "yellow", face="1 sword + 1 mana")
    assert game.view().tray.total == "4 swords + 1 mana"
    assert [
        field.name for field in Quest(mode="campaign").offer(1, "roll_dice").fields if field.name not in pool
    ] == [
        "red",
        "green",
    ]


def test_a_quest_with_no_objective_gets_a_stand_in_one():
    quest = Quest(pack=GAME.built_in_pack()).view().quest
    assert (len(quest.objectives), quest.card.origin) == (1, "stand-in")


def test_typed_objectives_are_completed_by_a_track_offer_and_the_last_one_wins():
    game = Quest().next()
    game.do(2, "describe_quest", name="The Gate", objectives=" Find the key \r\n\r\nOpen it; Leave\n")
    assert [o.text for o in game.view().quest.objectives] == ["Find the key", "Open it", "Leave"]
    game.do(1, "complete_objective", "0-2")
    game.do(1, "complete_objective", "0-0")
    last = game.offer(1, "complete_objective")
    assert (last.kind, bool(last.confirm), game.referee.outcome) == (Kind.TRACK, True, None)
    game.send(1, last.key)
    assert game.referee.outcome == "won"


def test_retyping_objectives_keeps_what_is_done_and_never_wins():
    game = Quest().next()
    game.do(1, "describe_quest", name="", objectives="One\nTwo")
    game.do(1, "complete_objective", "0-1")
    game.do(1, "describe_quest", name="", objectives="Two\nThree")
    assert [o.done for o in game.view().quest.objectives] == [True, False]
    game.do(1, "describe_quest", name="", objectives="Two")
    assert (game.referee.outcome, game.can(1, "complete_objective")) == (None, True)
    with pytest.raises(Malformed, match="6 objectives at most, not 7"):
        game.do(1, "describe_quest", name="", objectives="a;b;c;d;e;f;g")


@pytest.mark.parametrize("result", ["won", "lost"])
def test_declaring_the_result_is_a_table_offer(result):
    game = Quest()
    assert game.offer(HOST, "declare_result").kind is Kind.TABLE
    game.do(HOST, "declare_result", result=result)
    assert game.referee.outcome == result


def test_a_correction_reaches_what_was_made_from_the_old_number():
    game = Quest(pack=GAME.built_in_pack())
    game.do(1, "spawn_cultists")
    game.do(2, "edit_hero", name="Bo", hero_class="none", max_health=5, max_mana=4)
    for key, value in {"hero-health": 12, "bag-common": 20, "lifebringers-1": 3}.items():
        game.do(HOST, "correct_entry", f"numbers.{key}", value=value)
    game.do(HOST, "correct_entry", "cultists.1", health=5)
    view = game.view()
    assert (game.each("health"), view.bag[0][1], view.clock.lifebringers, view.enemies[0].left) == (
        [12, 5],
        20,
        3,
        15,
    )
    game.to_darkness(1)
    for effect, bag in (("rare-treasure", [20, 6, 0]), ("epic-treasure", [20, 5, 1]), ("mobs", [20, 5, 0])):
        game.do(HOST, "correct_entry", "spaces.2", effect=effect)
        assert [count for _, count in game.view().bag] == bag


def test_the_host_grants_a_skill_and_takes_one_back():
    game = Quest().next()
    game.do(HOST, "grant_skill", 2)
    game.do(2, "take_skill", skill=game.view().skill_row[0].id)
    assert (len(game.heroes[1].skills), game.can(1, "next")) == (1, True)
    game.do(HOST, "return_skill", 2, skill=game.heroes[1].skills[0].id)
    assert (game.heroes[1].skills, game.view().skills_in_deck) == ((), 23)


def test_a_real_skills_form_starts_from_its_typed_name_and_no_invented_text():
    game = Quest(1, pack=GAME.built_in_pack(), skills="table").to_darkness(1).next()
    game.do(1, "took_skill", name="Fire Skin")
    typed = {field.name: field.default for field in game.offer(1, "enter_skill").fields}
    assert typed == {"name": "Fire Skin", "ability": "", "drawback": "other", "amount": 1, "other": ""}
    game.do(1, "enter_skill", **typed | {"drawback": "gain-fire"})
    assert [(s.name, s.drawback, s.origin) for s in game.heroes[0].skills] == [
        ("Fire Skin", "Gain 1 Fire.", "mine")
    ]


def test_pawns_of_like_names_differ():
    game = Quest(3)
    game.do(2, "edit_hero", name="Anton", hero_class="none", max_health=8, max_mana=4)
    assert game.each("initials") == ["A1", "A2", "Cy"]
