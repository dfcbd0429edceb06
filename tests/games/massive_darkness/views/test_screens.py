"""Which regions each screen shows, and in what order."""

from gamenight.engine import HOST, Offers
from gamenight.games.massive_darkness.views.regions.boss_quests.hades import FinalJudgement, NextSeizure
from tests.games.massive_darkness.boss_quests import fight, quest
from tests.games.massive_darkness.draconic_track import SKILL, manipulating
from tests.games.massive_darkness.views.screens import PRESENTER, dashboard, phone, seats_of, tv
from tests.support.quest import MIND, Quest, nightmare


def with_two_heroes():
    game = Quest(1)
    game.do(1, "add_hero")
    return game.next()


def test_a_change_to_one_hero_leaves_the_other_regions_equal_so_they_are_not_rendered_again():
    game = Quest().next()
    game.do(1, "spawn_cultists")
    before = dashboard(game)
    game.adjust(1, health=-1)
    after = dashboard(game)
    assert [old == new for old, new in zip(before.party.cards, after.party.cards, strict=True)] == [
        False,
        True,
    ]
    for region in ("round_status", "track", "objectives", "treasure_bag", "answer_bar", "dialogs"):
        assert getattr(before, region) == getattr(after, region)
    assert before.dungeon.enemies == after.dungeon.enemies


def test_the_player_chooses_a_hero_while_all_are_asked_and_then_the_choice_follows_who_is_left():
    game = with_two_heroes()
    assert phone(game).hero_tabs.follows is None
    game.do(1, "tick_turn", "1-1")
    assert phone(game).hero_tabs.follows == 2
    game.do(1, "tick_turn", "2-1")
    assert phone(game).hero_tabs.follows is None


def test_the_laptop_has_tabs_only_in_the_lair_and_follows_the_hero_who_has_begun():
    assert dashboard(with_two_heroes(), without_phones=[1]).heroes_in_tabs == ()
    game = nightmare(3)
    game.pick_up(3, "north")
    tabs = dashboard(game, without_phones=[2, 3]).hero_tabs
    assert ([hero.name for hero in tabs.heroes], tabs.follows) == (["Bo", "Cy"], 3)


def test_a_hero_who_can_act_in_the_lair_moves_from_the_list_to_the_answer_bar():
    screen = phone(nightmare())
    (tab,) = screen.answer_bar.tabs
    assert ([hero.pawn.name for hero in screen.lair.heroes.heroes], tab.answer.row.hero.pawn.name) == (
        ["Bo"],
        "Ann",
    )


def test_the_boss_comes_before_the_quests_panel_except_on_the_tv_and_in_final_judgement():
    assert not phone(quest("hades")).dungeon.enemies_come_first
    game = fight("hades", 1)
    assert isinstance(phone(game).dungeon.quest_panel, NextSeizure)
    assert [screen(game).dungeon.enemies_come_first for screen in (phone, dashboard, tv)] == [
        True,
        True,
        False,
    ]
    game.do(HOST, "move_marker", space=str(game.view().fight.spaces.index("J") + 1))
    assert phone(game).dungeon.quest_panel == FinalJudgement("Ann", souls=0)
    assert not phone(game).dungeon.enemies_come_first


def test_a_phone_gets_its_dice_back_once_the_claws_are_entered():
    game = manipulating(2, MIND)
    assert phone(game).next_bar is None
    game.do(1, "enter_claws", claws=1)
    assert phone(game).next_bar.next is None


def test_the_row_of_skills_is_on_the_dashboard_once_and_only_a_picker_can_choose_from_it():
    game = Quest(2, SKILL).to_darkness(1)
    assert len(dashboard(game).skill_row.cards) == 3
    game.next().do(1, "take_skill", skill=game.view().skill_row[0].id)
    assert (dashboard(game).skill_row, len(dashboard(game).situation_panel.row.cards)) == (None, 3)
    assert [phone(game, seat).situation_panel.row.choosable for seat in (1, 2)] == [False, True]


def test_after_a_campaigns_quest_nothing_can_be_spawned_or_wounded():
    game = Quest(mode="campaign").next()
    game.do(1, "spawn_cultists")
    game.do(HOST, "declare_result", result="won")
    screen = dashboard(game)
    (row,) = screen.dungeon.enemies.rows
    assert (row.wound, screen.dialogs.spawn, screen.next_bar.can_spawn) == (None, None, False)


def test_the_tv_shows_a_boss_quests_next_objective_alone():
    assert (tv(quest("hades")).next_objective, tv(Quest().next()).next_objective) == (
        "Collect Judgement: 0 of 12",
        None,
    )


def test_every_screen_shows_who_sits_out_and_only_its_own_phone_and_the_host_can_bring_it_back():
    game = Quest(3).next()
    game.do(2, "sit_out")
    lists = [phone(game, 2).own_sitting_out, *(screen(game).sitting_out for screen in (dashboard, phone, tv))]
    rows = [(row.hero.name, row.rejoin is not None) for each in lists for row in each.rows]
    assert rows == [("Bo", True), ("Bo", True), ("Bo", False), ("Bo", False)]


def test_sit_out_asks_which_hero_only_where_there_are_several_and_is_gone_for_the_last():
    game = Quest().next()
    assert (phone(game).sit_out.only_hero.about, dashboard(game).sit_out.forms) == (
        "1",
        "sit_out:1 sit_out:2",
    )
    game.do(2, "sit_out")
    assert (phone(game).sit_out, dashboard(game).sit_out) == (None, None)


def test_a_watcher_has_none_of_the_hosts_buttons():
    game = Quest()
    screen = PRESENTER.dashboard(game.view(), Offers(), seats_of(game))
    assert (screen.next_bar, screen.dialogs, screen.objectives.edit_label) == (None, None, None)
    assert (screen.skill_row.correctable, screen.situation_panel.can_be_ticked) == (False, False)
