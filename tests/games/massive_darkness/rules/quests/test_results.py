"""Each finished quest is one play, won or lost by all who took part."""

import json

import pytest

from gamenight.engine import HOST, Progress, Result, SeatResult
from gamenight.engine.referee import Referee
from tests.games.massive_darkness.boss_quests import QUESTS, boss, fight, with_class
from tests.games.massive_darkness.campaigns import campaign
from tests.support.api import Table
from tests.support.quest import GAME, Quest


def result_of(game):
    return GAME.result_of(game.state)


def declared(game, result="won"):
    game.do(HOST, "declare_result", result=result)
    return result_of(game)


def seats_in(result):
    return [each.seat for each in result.seats]


@pytest.mark.parametrize(("result", "words"), [("won", "The heroes win"), ("lost", "The heroes lose")])
def test_a_one_shot_has_its_name_one_team_and_each_seats_class(result, words):
    game = with_class("wizard").next()
    game.do(1, "describe_quest", name="The Ashen Gate", objectives="")
    assert (result_of(game), GAME.quest_of(game.state)) == (None, "The Ashen Gate")
    won = result == "won"
    seats = SeatResult(1, won, "wizard", "Wizard", "heroes"), SeatResult(2, won, None, "", "heroes")
    assert declared(game, result) == Result(words, seats, "The Ashen Gate")


@pytest.mark.parametrize("quest", QUESTS)
def test_killing_a_boss_is_a_win(quest):
    game = fight(quest)
    game.do(1, "kill", boss(game).id, hero="1")
    assert (result_of(game).words, result_of(game).quest) == ("The heroes win", game.view().quest.name)


def test_each_quest_of_a_campaign_is_a_play_with_the_progress_so_far():
    game, progress = campaign(), []
    for result in ("won", "lost", "won", "won", "won", "won"):
        assert result_of(game) is None
        progress.append(declared(game.next(), result).campaign)
        if game.referee.outcome is None:
            game.next()
    assert progress == [Progress(done, 5) for done in (1, 1, 2, 3, 4, 5)]


def test_another_campaign_has_a_quest_to_come_until_it_is_ended():
    game = campaign("won", mode="own-campaign").next()
    assert declared(game).campaign == Progress(2, 3)
    game.do(1, "end_campaign")
    assert result_of(game).campaign == Progress(2, 2)


def test_a_late_guest_and_a_hero_who_left_early_took_part_but_not_one_who_sat_out_throughout():
    game = Quest(3)
    game.do(3, "sit_out")
    game.next().do(2, "sit_out")
    game.admit()
    assert seats_in(declared(game)) == [1, 2, 4]


def test_a_seat_that_hands_its_hero_on_in_mid_quest_took_part():
    game = Quest().next()
    game.do(HOST, "give_hero", 2, seat="1")
    assert seats_in(declared(game)) == [1, 2]


def test_nothing_that_happens_between_quests_changes_the_result():
    game = Quest(3, mode="campaign")
    game.do(3, "sit_out")
    result = declared(game.next())
    game.do(3, "rejoin")
    game.do(1, "edit_hero", name="Ann", hero_class="rogue", max_health=8, max_mana=4)
    game.do(HOST, "give_hero", 2, seat="1")
    game.admit()
    assert result_of(game) == result


def test_a_save_that_noted_no_players_counts_its_heroes_and_no_later_guest():
    game = Quest(mode="campaign").next()
    result, snapshot = declared(game), game.referee.snapshot()
    saved = json.loads(snapshot.json)
    del saved["state"]["quest"]["players"], saved["state"]["sitting_out"]
    game.referee = Referee.load(GAME, snapshot._replace(json=json.dumps(saved)), game.names, game.pack)
    assert result_of(game) == result
    game.admit()
    assert result_of(game) == result


def test_the_groups_plays_follow_a_result_its_undo_and_a_rewind(own_server):
    def plays():
        listed = own_server.request("GET", "/api/plays", own_server.key).json()
        return sorted(
            [(each["name"], each["role"], each["won"]) for each in play["players"]] for play in listed
        )

    table = Table.started(own_server, "massive-darkness", ["Ann"], mode="campaign")
    host, (ann,) = table.host, table.players
    ann.do("edit_hero", name="Mira", hero_class="wizard", max_health=8, max_mana=4)
    ann.do("next")
    table.post("claims", json={"name": "Bo"})
    host.do("approve_claim")
    won = [("Ann", "wizard", True), ("Bo", None, True)]
    lost = [("Ann", "wizard", False)]

    def win():
        while "complete_objective" in ann.commands:
            ann.do("complete_objective")

    win()
    assert plays() == [won]
    ann.do("undo")
    assert plays() == []
    win()
    ann.do("next")
    host.do("sit_out", 2)
    ann.do("next")
    host.do("declare_result", result="lost")
    assert plays() == [lost, won]
    host.do("rewind", before=host.choices("rewind")[0])
    assert plays() == [won]
