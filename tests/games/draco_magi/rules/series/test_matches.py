from gamenight.engine import HOST
from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import ALL, GOLD, GREEN, closed, known


def test_a_series_counts_wins_through_rematches_and_new_drafts():
    game = closed()
    game.do(GOLD, "record_winner", winner="gold")
    assert game.referee.outcome == "gold"
    game.do(GREEN, "rematch")
    assert (game.referee.outcome, known(game, GREEN, GREEN)) == (None, sorted(ALL[:10]))
    game.do(HOST, "record_winner", winner="green")
    game.do(HOST, "redraft")
    assert (game.view().match, known(game, GREEN, GREEN), game.can(GREEN, "lock_picks")) == (3, None, True)
    game.do(GREEN, "chose_by_hand")
    game.do(GOLD, "chose_by_hand")
    game.do(HOST, "record_winner", winner="green")
    game.do(GOLD, "change_method", method="open")
    assert game.can(GOLD, "pick")
    assert [side.wins for side in game.view().sides] == [2, 1]


def test_another_method_keeps_the_battlefields():
    game = Battle()
    game.do(GOLD, "declare_winner", winner="green")
    game.do(GOLD, "change_method", method="random")
    assert game.task == "turn up battlefield 1"
