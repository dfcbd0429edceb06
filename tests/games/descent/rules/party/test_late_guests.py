"""A newcomer joins a quest that is under way."""

import pytest

from gamenight.engine import HOST
from gamenight.testing.rules import Played
from tests.games.descent.maps import Mapped
from tests.games.descent.situations import fight
from tests.games.descent.tables import BO, CY, GAME, LORD, DescentGame


def places(game):
    return [place.label for place in GAME.guest_places(game.state, game.names)]


def awaited(game):
    return [(prompt.seats, prompt.ticket) for prompt in game.referee.awaited]


def test_a_guest_gets_a_new_hero_with_300_coins_and_holds_nobody_up():
    game = fight()
    before = awaited(game)
    di = game.admit()
    hero = game.view().heroes[2]
    assert (hero.seat, hero.coins, hero.states, awaited(game)) == (di, 300, ("Getting ready",), before)
    game.roll("1/2", "0/3").finish().overlords_turn()
    assert game.standing.threat == 2


def test_a_guest_shops_as_in_the_setup_and_nobody_else_does():
    game = DescentGame()
    di = game.admit()
    game.do(di, "buy", "h3-sword")
    game.do(di, "sell")
    assert (game.view().heroes[2].coins, game.can(BO, "buy"), game.can(di, "train")) == (300, False, False)
    game.do(di, "ready")
    assert not game.can(di, "buy")


@pytest.mark.parametrize(("cards", "values"), [("app", {}), ("table", {"name": "Tough"})])
def test_a_guest_draws_skills_and_may_swap_one(cards, values):
    game = Played(GAME, 3, cards=cards)
    for seat in (LORD, BO, CY):
        game.do(seat, "ready")
    di = game.admit()
    named = [bool(skill.name) for skill in game.view().heroes[2].skills]
    assert (named, game.can(di, "choose_skills")) == ([cards == "app"] * 3, cards == "table")
    game.do(di, "swap_skill", skill="0", **values)
    assert not game.can(di, "swap_skill")


def test_a_guest_chooses_among_the_free_heroes_where_heroes_are_chosen():
    game = Played(GAME, 3, heroes="chosen")
    for seat, hero in ((BO, "lyssa"), (CY, "ispher")):
        game.do(seat, "choose_hero", hero=hero)
        game.do(seat, "ready")
    game.do(LORD, "ready")
    di = game.admit()
    assert (len(game.choices(di, "choose_hero")), game.can(di, "ready")) == (18, False)
    game.do(di, "choose_hero", hero="mordrog")
    assert (game.can(di, "choose_hero"), game.can(di, "ready")) == (False, True)


def test_a_guest_enters_in_town_and_takes_this_rounds_last_turn():
    game = Mapped("1.2")
    di = game.admit()
    game.do(di, "ready")
    assert (game.at("h3"), game.view().heroes[2].states) == (None, ("In town",))
    for hero in ("h1", "h2"):
        game.declare("battle", hero).do(game.state.hero(hero).seat, "end_turn")
    assert not game.can(LORD, "collect")
    game.declare("run", "h3").do(di, "travel", space=game.choices(di, "travel")[0])
    game.do(di, "end_turn")
    assert (game.at("h3") is None, game.can(LORD, "collect")) == (False, True)


def test_a_guest_who_is_ready_in_the_overlords_turn_starts_next_round():
    game = DescentGame().overlords_turn()
    di = game.admit()
    game.do(di, "ready")
    assert not game.can(di, "declare")
    assert game.next_round().can(di, "declare")


def test_a_guest_who_is_ready_before_the_quest_starts_at_the_glyph():
    game = DescentGame(begin=False, map="starter")
    game.do(game.admit(), "ready")
    assert [piece.id for piece in game.view().map.pieces if piece.is_hero] == ["h1", "h2", "h3"]


def test_the_host_can_bring_a_guest_in():
    game = DescentGame()
    game.admit()
    game.do(HOST, "bring_in", "h3")
    assert len(game.view().party) == 3


def test_a_party_has_four_heroes_at_most_counting_those_who_sit_out():
    game = DescentGame(players=4)
    assert places(game) == ["as a new hero"]
    game.admit()
    game.do(BO, "sit_out")
    assert places(game) == []


def test_in_a_full_party_a_guest_takes_one_of_a_seats_two_heroes_even_in_mid_attack():
    game = fight(players=2)
    game.admit()
    game.admit()
    assert places(game) == ["as Grey Ker, from Bo", "as Red Scorpion, from Bo"]
    ed = game.admit("h1")
    assert (game.can(ed, "roll"), game.can(BO, "roll"), places(game)) == (True, False, [])
    game.roll("1/2", "0/3").finish().do(ed, "end_turn")
    assert game.can(BO, "declare")


def test_a_lone_players_unchosen_second_hero_makes_way_for_guests():
    game = Played(GAME, 2, heroes="chosen")
    for _guest in range(3):
        game.admit()
    game.do(BO, "choose_hero", hero="lyssa")
    assert (places(game), game.can(BO, "choose_hero"), game.can(BO, "ready")) == ([], False, True)
