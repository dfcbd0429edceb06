"""A hero sits out, and comes back."""

import json

import pytest

from gamenight.engine import HOST
from gamenight.games.descent.rules.components.figures import Presence
from tests.games.descent.cards import give
from tests.games.descent.maps import Mapped, quest
from tests.games.descent.situations import BEAST, fight, mauled
from tests.games.descent.tables import BO, CY, LORD, DescentGame


def verbs_about(game, seat, hero):
    return {offer.verb for offer in game.referee.offers(seat) if offer.report.subject.owner == hero}


def presence(game, hero="h1"):
    return game.state.hero(hero).presence


@pytest.mark.parametrize("seat", [BO, HOST])
def test_a_hero_sits_out_and_comes_back_with_everything(seat):
    game = DescentGame(gear=["sword"]).adjust(wounds=-3, fatigue=-1, burn=1, coins=50)
    before = game.hero
    game.do(seat, "sit_out", "h1")
    assert (game.hero.states, verbs_about(game, seat, "h1")) == (("Sitting out",), {"rejoin"})
    game.next_round().do(seat, "rejoin", "h1")
    assert game.hero == before


def test_only_its_own_seat_and_the_host_are_offered_it():
    game = DescentGame()
    assert [seat for seat in game.names if "sit_out" in verbs_about(game, seat, "h1")] == [HOST, BO]


@pytest.mark.parametrize("begin", [False, True])
def test_nobody_waits_for_a_hero_who_is_out(begin):
    game = DescentGame(begin=begin)
    game.do(BO, "sit_out")
    assert BO not in {seat for prompt in game.referee.awaited for seat in prompt.seats}


def test_nothing_reaches_a_hero_who_is_out():
    game = DescentGame(gear=["sword"]).add()
    game.do(CY, "sit_out")
    game.declare("run").do(BO, "take_money")
    game.do(BO, "travel")
    assert ([hero.coins for hero in game.state.heroes], game.can(BO, "give")) == ([400, 300], False)
    assert "h2" not in game.choices(LORD, "damage")


def test_the_last_hero_cannot_sit_out_even_while_another_is_only_about_to():
    game = DescentGame().declare()
    game.do(BO, "sit_out")
    assert game.offer(CY, "sit_out").blocked.code == "last_hero"


def test_a_hero_who_has_begun_a_turn_faces_the_overlords_first():
    game = DescentGame().add().declare()
    game.do(BO, "sit_out")
    game.overlords_turn().activate()
    assert (game.hero.states, game.standing.threat) == (("Leaving",), 2)
    assert "h1" in game.choices(LORD, "attack")
    assert presence(game.next_round()) is Presence.OUT


def test_sitting_out_dodges_no_attack():
    game = mauled()
    game.do(BO, "sit_out")
    assert game.roll("0/4", "0/3").finish().hero.wounds < 12


def test_a_hero_who_could_be_caught_in_a_friends_attack_leaves_before_the_overlords_turn():
    game = fight()
    game.do(CY, "sit_out")
    assert presence(game, "h2") is Presence.LEAVING
    game.roll("1/2", "0/3").finish().do(BO, "end_turn")
    assert (presence(game, "h2"), game.can(LORD, "collect")) == (Presence.OUT, True)


def test_leaving_and_staying_gives_no_second_turn():
    game = DescentGame().declare()
    for verb in ("end_turn", "sit_out", "rejoin"):
        game.do(BO, verb)
    game.declare("battle", "h2").do(CY, "end_turn")
    assert (game.can(BO, "declare"), game.can(LORD, "collect")) == (False, True)


def test_a_hero_who_is_back_in_the_same_round_has_its_one_turn():
    game = DescentGame()
    for verb in ("sit_out", "rejoin") * 2:
        game.do(BO, verb)
    game.declare("battle", "h2").do(CY, "end_turn")
    game.declare().do(BO, "end_turn")
    assert game.can(LORD, "collect")


def test_nobody_comes_back_in_the_middle_of_an_attack():
    game = DescentGame(gear=["crossbow"]).add()
    game.do(CY, "sit_out")
    assert game.declare().attack().offer(CY, "rejoin").blocked.code == "wrong_time"


def test_a_hero_is_off_the_map_and_back_on_the_same_space_by_the_next_round():
    game = Mapped("1B..2", monsters=BEAST)
    game.do(BO, "sit_out")
    assert game.at() is None
    game.next_round().do(BO, "rejoin")
    assert game.at() == (0, 0)


def test_a_hero_whose_space_is_taken_comes_back_on_the_nearest_that_is_no_pit():
    game = Mapped("1o..2")
    game.do(BO, "sit_out")
    game.put("h2", 0, 0).do(BO, "rejoin")
    assert game.at() == (2, 0)


def test_sitting_out_is_no_way_out_of_a_pit():
    game = Mapped(".o.2").put("h1", 1, 0)
    game.do(BO, "sit_out")
    game.do(BO, "rejoin")
    assert game.hero.states == ("In a pit",)


def test_after_longer_a_hero_comes_back_in_town():
    game = Mapped("1..2")
    game.do(BO, "sit_out")
    game.next_round().next_round().do(BO, "rejoin")
    assert (game.at(), game.hero.states) == (None, ("In town",))


def test_a_hero_who_left_during_the_setup_still_gets_to_shop():
    game = DescentGame(begin=False)
    game.do(BO, "sit_out")
    for seat in (LORD, CY):
        game.do(seat, "ready")
    game.do(BO, "rejoin")
    assert (game.can(BO, "buy"), game.can(BO, "ready")) == (True, True)


def test_familiars_go_and_come_with_their_hero():
    game = give(Mapped("1..2"), "boggs-the-rat").next_round()
    game.do(BO, "sit_out")
    assert game.view().map.familiars == ()
    game.do(BO, "rejoin")
    assert [familiar.at.space for familiar in game.view().map.familiars] == [(0, 0)]


def test_the_relic_that_the_quest_needs_stays_behind():
    game = DescentGame(begin=False)
    file = quest(".G...", ".....", things=[{"kind": "relic", "x": 4, "y": 0, "card": "soulbiter"}])
    file["quest"]["goal"] = "relic"
    game.do(LORD, "load_preparation", prepared=json.dumps(file))
    for seat in (LORD, BO, CY):
        game.do(seat, "ready")
    game.do(HOST, "put_figure", figure="h1", x=4, y=0)
    game.declare().do(BO, "take_relic")
    game.do(BO, "sit_out")
    game.next_round()
    assert (game.hero.gear, [mark.at for mark in game.view().map.relics]) == ((), [(4, 0)])
