import pytest

from gamenight.engine import HOST
from gamenight.engine.game import Impossible
from gamenight.games import GAMES
from gamenight.testing.rules import Played
from tests.support.kits import ANY, only, played


@pytest.fixture
def game():
    game = Played(GAMES[ANY], 3, kit="playing-cards")
    game.do(1, "draw", cards=5)
    return game


def hand(game, seat):
    return game.state.players[seat].hand


def test_a_card_is_played_in_front_of_its_player_or_discarded(game):
    first, second, *rest = game.choices(1, "play_card")
    game.do(1, "play_card", card=first)
    game.do(1, "discard", card=second)
    table = game.view().table
    assert (table.players[0].played[0].id, table.decks[0].top_discard.id) == (first, second)
    assert (hand(game, 1), table.decks[0].left) == (rest, 47)


def test_a_face_up_card_can_be_taken_cleared_away_or_handed_back_by_the_host(game):
    first, second, third = hand(game, 1)[:3]
    for card in (first, second, third):
        game.do(1, "play_card", card=card)
    game.do(2, "take_card", card=f"1.{first}")
    game.do(HOST, "hand_card", card=f"1.{second}", to="3")
    game.do(2, "clear_table")
    assert (hand(game, 2), hand(game, 3), game.state.decks["d1"].discards) == ([first], [second], [third])


def test_giving_moves_a_card_and_showing_does_not(game):
    first, second = hand(game, 1)[:2]
    game.do(1, "give_card", card=first, to="2")
    game.do(1, "show_card", card=second, to="3")
    assert (hand(game, 2), hand(game, 3), second in hand(game, 1)) == ([first], [], True)
    assert [game.view(seat).own.glimpse.cards[0].id for seat in (2, 3)] == [first, second]


def test_what_is_seen_on_top_is_drawn_next_and_a_card_goes_back_where_it_is_put(game):
    game.do(1, "put_back", card=(back := hand(game, 1)[0]), where="top")
    game.do(2, "look_at_top", cards=2)
    seen = [card.id for card in game.view(2).own.glimpse.cards]
    game.do(3, "draw", cards=2)
    assert (seen[0], set(hand(game, 3))) == (back, set(seen))


def test_a_deal_shares_out_what_is_left_and_a_shuffle_brings_the_discards_back(game):
    game.do(HOST, "deal", cards=16)
    assert [len(hand(game, seat)) for seat in (1, 2, 3)] == [21, 16, 15]
    assert game.offer(1, "draw").blocked.code == "empty_deck"
    game.do(1, "discard", card=hand(game, 1)[0])
    game.do(2, "shuffle")
    assert game.view().table.decks[0].left == 1
    game.do(2, "gather")
    assert game.view().table.decks[0].left == 52


def test_a_row_is_refilled_and_a_late_guest_is_dealt_a_hand():
    game = played(only("decks", "cards"))
    game.do(1, "take_card", card=game.choices(1, "take_card")[0])
    assert (len(game.state.decks["d1"].row), len(hand(game, 1)), len(hand(game, game.admit()))) == (2, 3, 2)


@pytest.mark.parametrize("change", [list.pop, lambda pile: pile.append(pile[0])])
def test_a_card_that_is_lost_or_doubled_is_noticed(game, change):
    change(game.state.decks["d1"].draw)
    with pytest.raises(Impossible, match="missing, or is there twice"):
        game.rearranged()


def pick_first(game, *seats):
    for seat in seats:
        game.do(seat, "pick", card=game.choices(seat, "pick")[0])


def test_packs_pass_one_way_and_in_the_second_round_the_other():
    game = played(only("decks", "cards", draft=[{"deck": "Goods", "cards": 2, "rounds": 2}]))
    for receiver in (2, 3):
        pick_first(game, 1)
        left = game.state.drafting.packs[1]
        pick_first(game, 2, 3)
        assert game.state.drafting.packs[receiver] == left
        pick_first(game, 1, 2, 3)
    assert (game.state.drafting, len(hand(game, 1))) == (None, 2 + 4)


def test_a_pool_is_picked_there_and_back_again():
    game, order = played(only("decks", "cards", draft=[{"method": "pool", "cards": 2, "is_open": True}])), []
    while game.referee.awaited:
        order += game.referee.awaited[0].seats
        pick_first(game, order[-1])
    assert (order, len(game.state.players[1].played)) == ([1, 2, 3, 3, 2, 1], 2)


def test_packs_go_past_whoever_sits_out_until_the_next_round():
    game = played(only("decks", "cards", draft=[{"deck": "Goods", "cards": 2, "rounds": 2}]))
    left = game.state.drafting.packs[2]
    game.do(2, "sit_out")
    assert ([p.seats for p in game.referee.awaited], game.view(1).own.passes_to) == ([(1,), (3,)], 3)
    pick_first(game, 1, 3)
    assert (game.rearranged().state.decks["d2"].draw[-2:], game.view(2).own.pack) == (left, ())
    game.do(2, "sit_in")
    pick_first(game, 1, 3, 1, 2, 3, 1, 2, 3)
    assert (game.state.drafting, [len(hand(game, seat)) - 2 for seat in (1, 2, 3)]) == (None, [4, 2, 4])


def test_the_last_to_pick_can_sit_out_and_a_pick_that_was_made_is_kept():
    game = played(only("decks", "cards", "draft"))
    pick_first(game, 1, 2)
    game.do(1, "sit_out")
    game.do(3, "sit_out")
    assert [p.seats for p in game.rearranged().referee.awaited] == [(2,)]
    assert [len(hand(game, seat)) - 2 for seat in (1, 2, 3)] == [1, 1, 0]


def test_a_pool_skips_whoever_sits_out_and_what_is_left_over_is_discarded():
    game = played(only("decks", "cards", draft=[{"method": "pool", "cards": 2}]))
    game.do(1, "sit_out")
    pick_first(game, 2, 3, 3, 2)
    assert (game.rearranged().state.drafting, len(game.state.decks["d1"].discards)) == (None, 2)


@pytest.mark.parametrize("method", ["pass", "pool"])
def test_a_draft_ends_when_only_a_late_guest_is_still_in(method):
    game = played(only("decks", "cards", draft=[{"method": method, "rounds": 2}]), 2)
    game.admit()
    for seat in (1, 2):
        game.do(seat, "sit_out")
    assert game.log[-1] == "Everyone in the draft sits out"
    assert game.rearranged().state.drafting is None


@pytest.mark.parametrize("method", ["pass", "pool"])
@pytest.mark.parametrize(
    ("sits_out", "end"), [(False, "Every card has been picked"), (True, "No picks are left")]
)
def test_a_drafts_last_line_says_that_every_card_was_picked_only_if_it_was(method, sits_out, end):
    game = played(only("decks", "cards", draft=[{"method": method, "cards": 1, "rounds": 1}]), 2)
    pick_first(game, 1)
    if sits_out:
        game.do(2, "sit_out")
    else:
        pick_first(game, 2)
    assert game.log[-1] == end


def test_a_small_deck_makes_a_shorter_draft_or_none():
    def drafting(copies):
        return played({"decks": [{"name": "D"}], "cards": [{"name": "C", "copies": copies}], "draft": [{}]})

    assert (drafting(7).view().table.draft.picks_left, drafting(2).view().table.draft) == (2, None)
