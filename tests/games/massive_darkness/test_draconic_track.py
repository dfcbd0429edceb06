"""Rules 1 to 25 and 82 to 83: setup, the track's icons, skills, Manipulation and Cultists."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.games.massive_darkness.state import HeldSkill
from tests.support.api import Table
from tests.support.quest import GAME, MIND, Quest, X, Y

SKILL, MANIPULATION = {2: {"skill": True}}, {2: {"manipulation": True}}


def checklist(**options):
    return " ".join(Quest(**options).view().checklist)


def manipulating(marks, *skills, heroes=1, **options):
    game = Quest(heroes, MANIPULATION, **options).to_darkness(1).give(1, *skills)
    game.adjust(1, marks=marks)
    return game.next()


def test_01_the_box_is_listed_in_the_notes(server):
    notes = server.request("GET", "/games/massive-darkness/reference").text
    counts = ["6 Cultist minions", "36 Draconic skills", "6 Mob Item", "4 Rune Stones", "30 Draconic Marks"]
    assert [count for count in [*counts, "6 Hero Markers", "14 Dragon Stones"] if count not in notes] == []


def test_02_the_mob_items_are_shuffled_into_their_decks():
    assert "6 Mob Item cards into their decks" in checklist()


@pytest.mark.parametrize("mode", ["one-shot", "own-campaign"])
def test_03_the_draconic_rules_are_optional_in_any_quest(mode):
    game = Quest(pack=GAME.built_in_pack(), mode=mode, draconic=False).to_darkness(14)
    assert [space.icons for space in game.view().track] == [None] * 12
    assert not any(
        word in line for line in game.log for word in ("Nightmare", "Manipulation", "Mark", "skill")
    )
    assert Quest(mode=mode).view().clock.nightmare_in == 5


@pytest.mark.parametrize("options", [{"quest": quest} for quest in "abcde"] + [{"mode": "campaign"}])
def test_04_the_boxs_five_quests_need_the_draconic_rules(options):
    with pytest.raises(Malformed, match="quests A to E need the Draconic rules"):
        Quest(draconic=False, **options)
    assert "draconic" not in [setting.field.name for setting in GAME.settings(GAME.read_options(options))]


def test_05_cultists_exist_only_with_the_draconic_rules():
    assert Quest().can(1, "spawn_cultists")
    plain = Quest(draconic=False)
    assert not any("cultists" in offer.verb for offer in plain.referee.offers(HOST))


def test_06_the_draconic_track_replaces_the_darkness_track():
    assert "Draconic track replaces the Darkness track" in checklist()
    assert "Draconic" not in checklist(draconic=False)


def test_07_three_shuffled_skills_lie_face_up():
    rows = [[skill.id for skill in Quest(seed=seed).view().skill_row] for seed in (1, 2)]
    assert [len(row) for row in rows] == [3, 3]
    assert rows[0] != rows[1]
    assert "lay 3 face up" in checklist(skills="table")


def test_08_the_tile_the_dashboard_and_the_dragon_are_kept_at_hand():
    assert all(thing in checklist() for thing in ("[D]1B", "Nightmare dashboard", "Grundarkjell"))


def test_09_the_cultists_start_on_top_of_every_mob_deck():
    assert "before any spawn, put each tier's Cultists on top" in checklist()
    game = Quest()
    for level in (0, 2, 2):
        game.adjust(1, level=level)
        assert "Cultists are on top" in game.offer(1, "spawn_mob").blocked


def test_10_the_top_effect_comes_before_the_icons():
    game = Quest(icons={4: {"marks": 1}}).to_darkness(3)
    assert (dict(game.view().bag)["Rare"], game.each("marks")) == (6, [0, 0])
    assert game.next().each("marks") == [1, 1]


def test_11_each_hero_takes_one_of_three_skills_in_any_order():
    game = Quest(3, SKILL).to_darkness(1).next()
    for seat in (3, 1, 2):
        game.do(seat, "take_skill", skill=game.choices(seat, "take_skill")[0])
        assert not game.can(seat, "take_skill")
    assert [len(skills) for skills in game.each("skills")] == [1, 1, 1]
    assert game.view().clock.round == 2


def test_12_t2_the_row_is_refilled_after_each_pick():
    game = Quest(2, SKILL).to_darkness(1).next()
    first, *rest = game.choices(1, "take_skill")
    top = game.state.skills.deck[0]
    assert game.do(1, "take_skill", skill=first).revealed
    assert game.choices(2, "take_skill") == [*rest, top]


def test_13_each_hero_gains_the_marks_shown():
    assert Quest(3, {2: {"marks": 2}}).to_darkness(1).next().each("marks") == [2, 2, 2]


def test_14_t1_marks_are_discarded_even_with_no_skill_or_no_claw():
    assert manipulating(3).each("marks") == [0]
    game = manipulating(3, X)
    game.do(1, "enter_claws", claws=0)
    assert (game.each("marks"), game.each("health")) == ([0], [8])


def test_15_one_dragon_die_is_rolled_for_each_mark():
    game = manipulating(4, X)
    assert game.offer(1, "enter_claws").fields[0].max == 4
    (dice,) = [line.event for line in game.do(1, "roll").lines if " rolls " in line.text]
    assert len(dice.faces) == 4
    assert game.each("health") == [8 - sum("claw" in face for face in dice.faces)]


def test_16_each_claw_triggers_every_skill_once():
    game = manipulating(4, X, Y)
    game.do(1, "enter_claws", claws=3)
    game.do(1, "resolve_plain")
    assert (game.each("health"), game.each("fire")) == ([5], [3])


def test_17_t1_the_hero_orders_the_skills_claw_by_claw():
    game = manipulating(2, X, Y)
    game.do(1, "enter_claws", claws=2)
    for skill in (Y, X, X, Y):
        game.do(1, "resolve_drawback", skill=skill)
    assert [line.partition("(")[2] for line in game.said("(claw")] == [
        "claw 1, Y)",
        "claw 1, X)",
        "claw 2, X)",
        "claw 2, Y)",
    ]


def test_18_a_kod_hero_only_discards():
    game = Quest(1, MANIPULATION).to_darkness(1).give(1, Y)
    game.adjust(1, marks=3, health=-8)
    game.next()
    assert (game.each("marks"), game.each("fire"), game.can(1, "roll")) == ([0], [0], False)


def test_example_manipulation():
    game = Quest(2, MANIPULATION).to_darkness(1).give(1, X, Y).give(2, MIND)
    game.adjust(1, marks=4)
    game.adjust(2, marks=3, health=-8)
    game.next()
    assert (game.heroes[0].ordeal.dice, game.can(2, "enter_claws")) == (4, False)
    game.do(1, "enter_claws", claws=3)
    for _ in range(3):
        game.do(1, "resolve_drawback", skill=X)
        with pytest.raises(Malformed):
            game.do(1, "resolve_drawback", skill=X)
        game.do(1, "resolve_drawback", skill=Y)
    assert (len(game.said("(claw")), game.each("marks"), game.can(1, "next")) == (6, [0, 0], True)


def test_every_hero_is_asked_at_once_and_a_ko_ends_the_ordeal():
    game = Quest(2, MANIPULATION).to_darkness(1).give(1, X, Y).give(2, MIND)
    game.adjust(1, marks=4, health=-7)
    game.adjust(2, marks=1)
    game.next()
    game.do(2, "enter_claws", claws=1)
    game.do(1, "enter_claws", claws=4)
    game.do(1, "resolve_plain")
    assert (game.each("ko"), game.each("fire")) == ([True, False], [0, 0])
    assert (game.can(1, "next"), game.can(2, "resolve_drawback")) == (False, True)


def test_19_a_one_shot_uses_26_of_the_36_skills():
    game = Quest()
    game.adjust(1, level=4)
    assert (len(game.state.pack.skills), game.view().skills_in_deck + len(game.view().skill_row)) == (36, 26)


def test_20_a_skill_has_a_name_an_ability_and_a_drawback():
    (skill,) = Quest().give(1, X).heroes[0].skills
    assert (skill.name, skill.ability, skill.drawback) == ("X", "Defending: +1 shield.", "Take 1 Wound.")


def test_21_t10_cultists_deal_marks_and_the_30_tokens_are_no_cap():
    game = Quest()
    game.do(1, "adjust", "1-marks", by=31)
    game.do(2, "mark_everyone")
    assert game.each("marks") == [32, 1]


def test_22_killed_cultists_go_back_on_top_of_their_deck():
    game = Quest()
    game.do(1, "spawn_cultists")
    assert (game.can(1, "spawn_cultists"), game.can(1, "spawn_mob")) == (False, True)
    game.do(1, "kill", hero="1")
    assert (game.log[-1], game.can(1, "spawn_cultists")) == (
        "Put the Cultists' card back on top of its Mob deck",
        True,
    )


def test_23_stronger_cultists_replace_the_ones_in_the_dungeon():
    game = Quest()
    game.do(1, "spawn_cultists")
    game.adjust(1, level=2)
    game.do(1, "spawn_cultists")
    assert [enemy.card.name for enemy in game.view().enemies] == ["Cultists, levels 3–4"]
    assert "activate: see page 17" in game.log[-1]


def test_24_cultists_are_set_aside_for_a_shuffle(server):
    page = Table.started(server, "massive-darkness").players[0].get("/t/{code}").text
    assert "To shuffle that deck, set them aside and put them back on top" in page


def test_25_the_five_magma_zones_are_light_zones():
    assert "5 Magma Zones of [D]1B are Light Zones" in checklist()


def test_82_mind_control_attacks_another_hero_in_the_zone():
    game = manipulating(1, MIND)
    game.do(1, "enter_claws", claws=1)
    assert game.heroes[0].skills[0].reminder.startswith("Attack another hero in your Zone")
    assert (game.can(1, "resolve_drawback"), game.can(1, "resolve_plain")) == (True, False)


def test_83_mind_control_has_no_shadow_die_no_skills_and_no_mana():
    reminder = manipulating(1, MIND).heroes[0].skills[0].reminder
    assert all(words in reminder for words in ("out the Shadow die", "no skill or ability", "no Mana"))


def test_a9_kod_heroes_still_gain_skills_and_marks():
    game = Quest(1, {2: {"skill": True, "marks": 1}}).to_darkness(1)
    game.adjust(1, health=-8)
    game.next().do(1, "take_skill", skill=game.view().skill_row[0].id)
    assert (len(game.heroes[0].skills), game.each("marks")) == (1, [1])


def test_a13_a_deck_that_runs_out_offers_what_remains():
    game = Quest(3, SKILL).to_darkness(1)
    game.give(1, *list(game.state.skills.deck))
    game.state.hero(1).skills.append(HeldSkill(card=game.state.skills.row.pop()))
    game.rearranged().next()
    for seat, left in ((1, 2), (2, 1)):
        assert len(game.choices(seat, "take_skill")) == left
        game.do(seat, "take_skill", skill=game.choices(seat, "take_skill")[0])
    assert (game.said("No Draconic skill"), game.view().clock.round) == (
        ["No Draconic skill is left for Cy"],
        2,
    )


def test_a_real_card_is_counted_and_never_gets_a_stand_ins_drawback():
    game = (
        Quest(1, {2: {"skill": True, "marks": 1, "manipulation": True}}, skills="table").to_darkness(1).next()
    )
    assert game.view().skill_row == ()
    game.do(1, "took_skill", name="Wyrm Eye")
    assert "Refill the row to 3" in game.said("takes Wyrm Eye")[0]
    game.do(1, "enter_claws", claws=1)
    (skill,) = game.heroes[0].skills
    assert (skill.name, skill.drawback, skill.plain) == ("Wyrm Eye", "As on the real card.", False)


@pytest.mark.parametrize(("verb", "values"), [("take_skill", {"skill": X}), ("took_skill", {"name": "x"})])
def test_a_real_card_from_my_box_applies_its_own_drawback(verb, values):
    game = (
        Quest(1, {2: {"skill": True, "marks": 1, "manipulation": True}}, skills="table").to_darkness(1).next()
    )
    game.do(1, verb, **values)
    game.do(1, "enter_claws", claws=1)
    assert game.each("health") == [7]


def test_icons_that_the_host_corrects_before_the_next_tap_are_the_ones_resolved():
    game = Quest().to_darkness(1)
    game.do(HOST, "correct_entry", "icons.2", skill=False, marks=3, manipulation=False)
    assert game.log[-1] == "The host corrects Icons of space 2: Draconic Marks “3”"
    assert game.next().each("marks") == [3, 3]


def test_the_marker_loops_on_the_back_of_the_track_and_the_host_can_move_it():
    game = Quest(draconic=False).to_darkness(12)
    assert game.state.quest.marker == 10
    game.do(HOST, "move_marker", space="3")
    assert game.to_darkness(13).state.quest.marker == 4
    with pytest.raises(Illegal):
        game.send(1, "move_marker", space="1")


def test_a_marker_moved_during_the_darkness_phase_brings_its_spaces_token_and_takes_it_back():
    game = Quest().to_darkness(2)
    rare = game.state.bag["Rare"]
    game.do(HOST, "move_marker", space="4")
    assert "a Rare token goes into the Treasure bag" in game.referee.awaited[0].task
    assert game.state.bag["Rare"] == rare + 1
    game.do(HOST, "move_marker", space="3")
    assert (game.state.bag["Rare"], len(game.said("Rare token comes back out"))) == (rare, 1)


def test_a_marker_moved_in_another_phase_resolves_nothing():
    game = Quest().next()
    bag = dict(game.state.bag)
    game.do(HOST, "move_marker", space="4")
    assert (game.state.bag, game.said("Rare")) == (bag, [])


def test_22_removed_cultists_go_back_on_top_and_a_phone_can_spawn_them_again():
    game = Quest().next()
    game.do(1, "spawn_cultists")
    game.do(1, "remove_enemy")
    assert game.log[-2:] == [
        "Ann takes Cultists off the board, for no XP",
        "Put the Cultists' card back on top of its Mob deck",
    ]
    game.do(2, "spawn_cultists")
    assert [enemy.name for enemy in game.view().enemies] == ["Cultists"]
