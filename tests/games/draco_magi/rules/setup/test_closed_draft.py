from gamenight.engine import HOST
from tests.games.draco_magi.drafts import ALL, GOLD, GREEN, closed, draft, known


def test_closed_is_any_ten_at_once_and_unrevealed():
    game = draft("closed")
    assert [game.can(seat, "lock_picks") for seat in (GREEN, GOLD)] == [True, True]
    game = closed(ALL[:10], ALL[:10])
    assert known(game, GREEN, GREEN) == known(game, GOLD, GOLD) == sorted(ALL[:10])
    assert known(game, GOLD, GREEN) is known(game, None, GREEN) is None


def test_the_unused_fourteen_stay_secret_after_the_match():
    games = closed(greens=ALL[:10]), closed(greens=ALL[14:])
    for game in games:
        game.do(HOST, "record_winner", winner="gold")
    for viewer in (HOST, GOLD):
        assert games[0].view(viewer) == games[1].view(viewer)
        assert games[0].referee.offers(viewer) == games[1].referee.offers(viewer)
    assert games[0].lines == games[1].lines


def test_only_the_owner_reveals_a_closed_list():
    game = closed()
    assert not game.can(HOST, "reveal_picks")
    assert game.do(GREEN, "reveal_picks").revealed
    assert known(game, None, GREEN) == sorted(ALL[:10])
    assert known(game, GREEN, GOLD) is None


def test_choosing_from_the_real_cards_looks_the_same_to_others():
    by_hand = draft("closed")
    by_hand.do(GREEN, "chose_by_hand")
    by_hand.do(GOLD, "lock_picks", dragons=ALL[10:20])
    assert (by_hand.view(GOLD), by_hand.lines) == (closed().view(GOLD), closed().lines)
    assert not by_hand.can(GREEN, "reveal_picks")
