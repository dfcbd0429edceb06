from collections import Counter

import pytest

from gamenight.engine import HOST
from gamenight.games import GAMES
from gamenight.testing.rules import Played
from tests.support.kits import ANY, EVERY_PART, only, played


def holders(game, name):
    return [seat for seat in game.state.players if game.view(seat).own.role.name == name]


@pytest.mark.parametrize(
    ("seats", "dealt"),
    [(1, {"Keeper": 1}), (4, {"Keeper": 3, "Wrecker": 1}), (5, {"Keeper": 3, "Wrecker": 1, "Lookout": 1})],
)
def test_roles_are_dealt_by_player_count(seats, dealt):
    game = Played(GAMES[ANY], seats, kit="hidden-roles")
    assert Counter(game.view(seat).own.role.name for seat in game.state.players) == dealt
    assert {role.name: role.copies for role in game.view().table.roles} == dealt


def test_each_role_learns_whom_its_kit_says():
    game = played(only("roles"), 6)
    (first, second), (seer,) = holders(game, "Spy"), holders(game, "Seer")
    known = {seat: [each.seat for each in game.view(seat).own.knows] for seat in game.state.players}
    assert {seat: each for seat, each in known.items() if each} == {
        first: [second],
        second: [first],
        seer: [first, second],
    }


@pytest.mark.parametrize("learns_roles", [False, True])
def test_a_role_that_learns_of_two_is_told_which_is_which_only_if_the_kit_says_so(learns_roles):
    guard = {"name": "Guard", "players": "1", "learns": "Spy, Seer", "learns_roles": learns_roles}
    game = played({"roles": [*EVERY_PART["roles"], guard]}, 4)
    told = {each.role for each in game.view(holders(game, "Guard")[0]).own.knows}
    assert told == ({"Spy", "Seer"} if learns_roles else {None})


def test_the_host_names_a_side_and_the_end_shows_who_was_on_it():
    game = played(only("roles"), 5)
    spies, guest = holders(game, "Spy"), game.admit()
    assert (game.view(guest).own.role, {player.role for player in game.view().table.players}) == (
        None,
        {None},
    )
    game.do(HOST, "declare_result", winners=["side-2"])
    result = game.game.result_of(game.state)
    assert (result.words, [each.seat for each in result.seats if each.won]) == ("Victory for Rebels", spies)
    assert [p.seat for p in game.view().table.players if p.role and p.role.name == "Spy"] == spies


def answers(game):
    return [(each.label, each.count, each.seats) for each in game.view().table.chosen.answers]


def test_votes_are_turned_over_together_without_those_who_sit_out():
    game = played(only("choices"), 4)
    game.do(1, "call_choice", "c1")
    for seat, vote in ((3, "2"), (2, "1"), (1, "2")):
        game.do(seat, "vote", choice=vote)
    assert game.view().table.chosen is None
    game.do(HOST, "sit_out", 4)
    assert answers(game) == [("Bo", 2, (1, 3)), ("Ann", 1, (2,))]


def test_bids_are_listed_from_the_highest_and_the_host_need_not_wait():
    game = played(only("choices"))
    game.do(1, "call_choice", "c2")
    game.do(1, "bid", amount=9)
    game.do(2, "bid", amount=10)
    game.do(HOST, "close_choice")
    assert answers(game) == [("10", 1, (2,)), ("9", 1, (1,))]


@pytest.mark.parametrize(("choice", "played_and_in_the_row"), [("c3", (1, 2)), ("c5", (0, 5))])
def test_chosen_cards_lie_before_their_players_unless_they_are_anonymous(choice, played_and_in_the_row):
    game = played(only("choices", "decks", "cards"))
    game.do(1, "call_choice", choice)
    for seat in (1, 2, 3):
        game.do(seat, "choose_card", card=game.choices(seat, "choose_card")[0])
    assert (len(game.state.players[1].played), len(game.state.decks["d1"].row)) == played_and_in_the_row


@pytest.mark.parametrize(
    ("verb", "values"),
    [("play_card", {}), ("discard", {}), ("give_card", {"to": "1"}), ("put_back", {"where": "top"})],
)
def test_a_choice_of_cards_does_not_wait_for_a_hand_that_has_been_emptied(verb, values):
    game = played(only("choices", "cards", decks=[{"name": "Spells", "hand": 1}, {"name": "Goods"}]), 2)
    game.do(1, "call_choice", "c3")
    game.do(1, "choose_card", card=game.choices(1, "choose_card")[0])
    game.do(2, verb, card=game.choices(2, verb)[0], **values)
    assert (game.view().table.choosing, [seats for *_card, seats in answers(game)]) == (None, [(1,)])


def test_new_roles_skip_whoever_sits_out_and_take_back_any_that_was_shown():
    game = played(only("roles"), 4)
    game.do(1, "show_role", to="2")
    game.do(3, "sit_out")
    game.do(HOST, "deal_roles")
    assert [seat for seat in game.state.players if game.view(seat).own.role] == [1, 2, 4]
    assert {role.name: role.copies for role in game.view().table.roles} == {"Knight": 2, "Spy": 1}
    assert game.view(2).own.glimpse is None
