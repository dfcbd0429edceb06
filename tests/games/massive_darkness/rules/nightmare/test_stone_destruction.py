"""The stone that the Dragon destroys."""

import pytest

from gamenight.engine import HOST
from gamenight.games.massive_darkness.rules.nightmare.lair import Gone
from tests.games.massive_darkness.lairs import ARMS, zones_of
from tests.support.quest import CENTRE, NE, NW, N, S, W, nightmare


@pytest.mark.parametrize("claws", [0, 1, 2])
def test_every_result_destroys_a_stone_in_the_fullest_zone_an_empty_one_first(claws):
    game = nightmare([S, S], stones={N: 2, S: 3})
    game.roll(claws)
    assert (game.count(N), game.count(S), game.each("ko")) == (2, 2, [False, False])


def test_a_tie_is_put_to_the_players():
    game = nightmare(2)
    game.roll(0)
    assert (game.count(), zones_of(game, 1, "destroy_stone")) == (10, {CENTRE, *ARMS})
    game.destroy(W)
    assert game.count(W) == 1


def test_a_destroyed_stone_stays_face_down():
    game = nightmare([S], stones={N: 1, S: 2})
    game.pass_turns()
    played = game.do(HOST, "enter_claws", claws=0)
    assert (played.revealed, game.view().lair.stones_destroyed) == ("", 1)
    assert game.said("destroyed") == ["A stone is destroyed in the south Zone"]


def test_a_stone_under_a_hero_is_destroyed_only_if_its_zone_has_no_empty_one():
    game = nightmare(3)
    game.roll(2)
    assert zones_of(game, HOST, "destroy_stone") == {CENTRE}
    game.do(1, "destroy_stone", stone=game.lair.heroes[1].stone)
    assert game.each("ko") == [False, True, False]

    game = nightmare(3)
    game.move(1, N)
    game.roll(2)
    assert (game.count(CENTRE), game.each("ko")) == (2, [False, False, False])


def test_a_hero_who_falls_is_kod_and_loses_the_stones():
    game = nightmare([CENTRE, CENTRE], stones={CENTRE: 2, N: 1}, real=True).hand(
        1, (NW, "skill"), (NE, "skill")
    )
    game.roll(0)
    game.do(1, "destroy_stone", stone=game.lair.heroes[0].stone)
    assert (game.each("health"), game.lair.heroes[0].place) == ([0, 8], "fallen")
    assert sum(stone.place is Gone.LOST for stone in game.lair.stones) == 2


@pytest.mark.parametrize("zone", [NW, CENTRE])
def test_destroying_the_last_stone_loses_the_quest(zone):
    game = nightmare([zone], stones={CENTRE: 1})
    game.roll(0)
    assert (game.referee.outcome, game.view().quest.ending) == ("lost", "No Dragon Stone is left on the tile")
