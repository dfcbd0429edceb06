from gamenight.engine import HOST
from gamenight.games import GAMES
from gamenight.games.any_game.views.people import Person
from gamenight.games.any_game.views.scores import score_pad
from gamenight.testing.rules import Played
from tests.support.kits import ANY, only, played


def scored(game, *points):
    for seat, each in enumerate(points, 1):
        game.do(seat, "enter_score", points=each)
    return game


def result(game):
    return [(each.won, each.score) for each in game.game.result_of(game.state).seats]


def test_a_round_moves_on_when_everyone_has_scored_and_the_highest_total_wins():
    game = scored(Played(GAMES[ANY], 3), 5, 7)
    assert ([prompt.seats for prompt in game.referee.awaited], game.can(1, "enter_score")) == ([(3,)], False)
    game.do(3, "enter_score", points=-2)
    scored(game, 4, 1, 0).do(HOST, "declare_result")
    assert (result(game), game.log[-2]) == ([(True, 9), (False, 8), (False, -2)], "Ann wins")


def test_the_lowest_can_win_and_a_tie_is_shared():
    game = scored(Played(GAMES[ANY], 3, wins="lowest"), 2, 9, 2)
    game.do(HOST, "declare_result")
    assert (result(game), game.log[-2]) == ([(True, 2), (False, 9), (True, 2)], "Ann and Cy win")


def test_where_the_lowest_wins_a_missed_round_counts_as_its_highest_score():
    game = scored(Played(GAMES[ANY], 3, wins="lowest"), 2, 9, 4)
    assert game.view().table.pad.penalty_rule == ""
    guest = game.admit()
    game.do(3, "sit_out")
    scored(game, 3, 6).do(guest, "enter_score", points=1)
    assert len(game.said("A missed round counts as that round's highest score")) == 2
    game.do(HOST, "declare_result")
    assert result(game) == [(True, 5), (False, 15), (False, 10), (False, 10)]
    pad = score_pad(game.view(), {seat: Person(seat, "", None) for seat in game.names}, 2)
    assert [line.cells for line in pad.lines] == [("2", "3"), ("4", "(6)"), ("(9)", "1"), ("9", "6")]
    assert pad.footnote == "A missed round counts as that round's highest score"
    game.do(HOST, "correct_score", guest, row="1", points=0)
    assert result(game)[guest - 1] == (True, 1)


def test_an_empty_category_counts_at_the_end_and_an_empty_pad_shares_no_win():
    game = scored(played({"score_pad": [{"categories": "Birds, Eggs", "lowest_wins": True}]}, 2), 5)
    assert game.view().table.players[1].total == 0
    game.do(HOST, "declare_result")
    assert result(game) == [(True, 5), (False, 5)]


def test_where_the_highest_wins_a_missed_round_counts_nothing():
    game = scored(Played(GAMES[ANY], 2), 5)
    game.do(1, "next_round")
    game.do(HOST, "declare_result")
    assert (result(game), game.said("missed round")) == ([(True, 5), (False, 0)], [])


def test_a_team_wins_on_its_sum_and_a_player_can_change_sides():
    game = scored(Played(GAMES[ANY], 4, teams=2), 9, 6, 1, 5)
    assert [player.is_leading for player in game.view().table.players] == [False, True, False, True]
    game.do(4, "join_team", team="1")
    game.do(HOST, "declare_result")
    assert ([won for won, _score in result(game)], game.log[-2]) == ([True, False, True, True], "Team 1 wins")


def test_a_solo_score_is_recorded_as_neither_won_nor_lost():
    game = scored(Played(GAMES[ANY], 1), 40)
    game.do(HOST, "declare_result")
    assert result(game) == [(None, 40)]


def test_categories_are_filled_in_any_order_and_the_last_one_ends_the_game():
    game = played({"score_pad": [{"categories": "Birds, Eggs"}]}, 2)
    game.do(1, "enter_score", points=3, row="2")
    scored(game, 1, 2)
    assert (game.view().table.players[0].scores, game.referee.outcome) == ((1, 3), None)
    game.do(2, "enter_score", points=9)
    assert result(game) == [(False, 4), (True, 11)]


def test_a_correction_after_the_end_changes_the_winner():
    game = scored(played({"score_pad": [{"rounds": 1}]}, 2), 3, 4)
    game.do(HOST, "correct_score", 1, row="1", points=30)
    assert result(game) == [(True, 30), (False, 4)]


def test_a_round_can_be_closed_without_the_rest_and_waits_for_nobody_who_sits_out():
    game = scored(Played(GAMES[ANY], 3), 5)
    game.do(2, "next_round")
    scored(game, 1, 1).do(3, "sit_out")
    assert game.state.round == 3


def test_beside_other_parts_the_pad_waits_only_once_somebody_has_scored():
    game = played(only("choices", score_pad=[{}]))
    assert game.referee.awaited == []
    key = game.offer(2, "enter_score").key
    scored(game, 1)
    assert ([p.seats for p in game.referee.awaited], game.offer(2, "enter_score").key) == ([(2,), (3,)], key)


def test_playing_again_clears_the_pad_and_keeps_what_was_added():
    game = scored(Played(GAMES[ANY], 2), 3, 4)
    game.do(HOST, "add_counter", name="Lives", owner="player", start=3)
    game.do(1, "adjust", by=-1)
    game.do(HOST, "declare_result")
    game.do(HOST, "play_again")
    ann = game.view().table.players[0]
    assert (game.game.result_of(game.state), ann.total, ann.counters[0].value) == (None, 0, 3)
