"""Earthquake, Fire Breath and Dragon Leap."""

from tests.games.massive_darkness.lairs import ARMS
from tests.support.quest import CENTRE, NE, NW, SE, E, N, S, W, nightmare


def dragon_goes(claws):
    games = [nightmare(dragon=edge) for edge in ARMS]
    for game in games:
        game.roll(claws)
    return [game.lair.dragon for game in games]


def test_the_dragon_rolls_two_dice_and_counts_claws():
    results = {}
    for seed in range(12):
        game = nightmare(seed=seed)
        game.pass_turns()
        faces = game.do(1, "roll").lines[0].event.faces
        assert len(faces) == 2
        results[sum("claw" in face for face in faces)] = game.lair.last_result
    assert results == {0: "Earthquake", 1: "Fire Breath", 2: "Dragon Leap"}


def test_earthquake_marks_the_corners():
    game = nightmare([NW, CENTRE, SE, N])
    game.roll(0)
    assert (game.each("marks"), game.each("fire")) == ([1, 0, 1, 0], [0, 0, 0, 0])


def test_earthquake_turns_the_dragon_counter_clockwise():
    assert dragon_goes(0) == [W, N, E, S]


def test_fire_breath_marks_and_burns_the_three_zones_in_line_and_spares_the_rest():
    game = nightmare([N, CENTRE, S, W, NE], dragon=N, stones={N: 1, CENTRE: 1, S: 1, W: 1, E: 2})
    game.roll(1)
    game.destroy(E)
    assert game.each("marks") == game.each("fire") == [1, 1, 1, 0, 0]
    assert (game.lair.dragon, game.count()) == (E, 5)


def test_fire_breath_from_the_side_counts_fire_and_does_nothing_else():
    game = nightmare([N, CENTRE, W, E], dragon=E)
    game.roll(1)
    assert (game.each("fire"), game.each("health")) == ([0, 1, 1, 1], [8, 8, 8, 8])


def test_fire_breath_turns_the_dragon_clockwise():
    assert dragon_goes(1) == [E, S, W, N]


def test_dragon_leap_marks_everyone_on_the_tile():
    game = nightmare([NW, CENTRE, E])
    game.roll(2)
    assert (game.each("marks"), game.each("fire")) == ([1, 1, 1], [0, 0, 0])


def test_dragon_leap_crosses_to_the_opposite_edge():
    assert dragon_goes(2) == [S, W, N, E]
