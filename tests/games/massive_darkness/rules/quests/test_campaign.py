"""One-shots and campaigns."""

import pytest

from gamenight.engine import HOST
from tests.games.massive_darkness.campaigns import campaign, campaign_cards
from tests.support.quest import Quest, X


def won_with_xp(xp):
    game = campaign().next()
    game.adjust(1, xp=xp)
    assert not game.can(1, "level_up")
    game.do(HOST, "declare_result", result="won")
    return game


def test_each_quest_is_a_one_shot_and_the_last_uses_the_one_shot_side():
    for quest in "abcde":
        game = Quest(quest=quest)
        assert ("One-shot side" in " ".join(game.view().checklist)) == (quest == "e")
        game.next().do(1, "complete_objective")
        assert game.referee.outcome == "won"


def test_a_campaign_uses_heavenfalls_rules_and_each_quests_changes():
    assert "Heavenfall's campaign rules, and this quest's own changes" in campaign().view().checklist[0]


def test_the_bag_starts_with_10_common_and_3_rare_and_quests_change_it():
    game = campaign()
    assert game.view().bag == (("Common", 10), ("Rare", 3), ("Epic", 0))
    game.do(1, "adjust_bag", "common", by=-2)
    game.do(HOST, "declare_result", result="won")
    assert game.next().view().bag[0] == ("Common", 8)


def test_the_tracks_tokens_leave_the_bag_with_their_quest():
    game = campaign().to_darkness(3)
    game.do(HOST, "declare_result", result="lost")
    assert [game.view().bag[1][1], game.next().view().bag[1][1]] == [4, 3]


def test_a_quests_result_stays_on_screen_until_somebody_moves_on():
    game = campaign().next()
    game.do(1, "complete_objective")
    assert (game.view().scene, game.view().quest.result, game.referee.outcome) == ("ending", "won", None)
    assert not game.can(HOST, "declare_result")


def test_quests_go_from_a_to_e_and_the_last_uses_the_campaign_side():
    game = campaign("won", "lost", "won", "won", "won")
    assert [name[-1] for name, _ in game.view().quest.attempts] == list("ABBCD")
    assert (game.view().quest.id, "Campaign side" in game.view().checklist[1]) == ("e", True)
    game.next().do(1, "complete_objective")
    assert game.referee.outcome == "won"


def test_losing_one_quest_twice_running_gains_a_lifebringer():
    assert [campaign(*["lost"] * n).view().clock.lifebringers for n in (0, 1, 2)] == [1, 1, 2]


def test_every_later_quest_starts_with_just_one_more():
    assert campaign("lost", "lost", "lost", "won", "won").view().clock.lifebringers == 2


def test_the_achievement_needs_no_town_phase():
    game = campaign("lost").next()
    game.adjust(1, health=-8)
    game.adjust(2, health=-8)
    game.to_darkness(1).next(2)
    assert (len(game.said("Achievement")), game.view().clock.lifebringers) == (1, 2)


def test_only_two_losses_of_one_quest_earn_the_achievement_and_only_once():
    assert not campaign("lost", "won", "lost").view().quest.extra_lifebringer
    assert campaign("lost", "won", "lost", "lost").view().quest.extra_lifebringer
    game = campaign("lost", "won", "lost", "lost", "won", "lost", "lost")
    assert (game.view().clock.lifebringers, len(game.said("Achievement"))) == (2, 1)

    game = campaign().next()
    game.adjust(1, level=2)
    assert game.view().skills_in_deck + len(game.view().skill_row) == 29
    assert campaign_cards(game) == ["Dragon Speed", "Dragon Speed", "Beast Hunter"]


def test_skills_go_back_after_each_quest_while_the_heroes_carry_on():
    game = campaign().next().give(1, X)
    game.adjust(1, xp=7, level=1, health=-3, marks=2)
    game.do(1, "complete_objective")
    ann = game.next().heroes[0]
    assert (ann.skills, game.view().skills_in_deck) == ((), 28 - 3)
    assert (ann.xp, ann.level, ann.health, ann.marks) == (7, 2, 8, 0)


def test_a_quest_that_ends_in_the_middle_of_the_nightmare_leaves_nothing_behind():
    game = campaign().to_darkness(5).next()
    game.do(HOST, "place_dragon", edge="north")
    game.do(HOST, "declare_result", result="lost")
    game.next()
    assert (game.view().lair, [prompt.task for prompt in game.referee.prompts]) == (
        None,
        ["set up the quest"],
    )
    assert game.to_darkness(5).next().view().scene == "lair"


def test_another_campaign_ends_when_the_players_say():
    assert not campaign(mode="own-campaign").can(1, "end_campaign")
    game = campaign("lost", mode="own-campaign")
    game.do(HOST, "declare_result", result="won")
    game.do(1, "end_campaign")
    assert game.referee.outcome == "won"


@pytest.mark.parametrize("in_setup", [False, True])
def test_xp_left_from_a_quest_can_be_spent_before_the_next_one(in_setup):
    game = won_with_xp(7).next(in_setup)
    assert "Ann" in game.referee.awaited[0].task
    game.do(1, "level_up")
    ann = game.next(2 - in_setup).heroes[0]
    assert (game.view().quest.id, game.view().clock.round) == ("b", 1)
    assert (ann.level, ann.xp, ann.health) == (2, 7 - game.state.pack.levels["2"].cost, ann.max_health)
    assert campaign_cards(game) == ["Dragon Speed"] * 2


def test_removing_a_hero_says_first_what_that_hero_has_earned():
    game = won_with_xp(3).next()
    assert "level 1 and 3 XP" in game.offer(HOST, "remove_hero", 1).confirm
    assert game.offer(HOST, "remove_hero", 2).confirm is None
