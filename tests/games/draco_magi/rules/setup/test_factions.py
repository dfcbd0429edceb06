from collections import Counter

from gamenight.games.draco_magi.game import DracoMagi
from gamenight.testing.rules import Played


def test_factions_are_drawn_by_chance():
    draws = Counter()
    for seed in range(200):
        game = Played(DracoMagi(), seed=seed)
        draws[game.game.role(game.state, 1), game.game.role(game.state, 2)] += 1
    assert set(draws) == {("green", "gold"), ("gold", "green")}
    assert min(draws.values()) > 75


def test_a_draw_made_with_the_real_cards_is_kept():
    games = [Played(DracoMagi(), seed=seed, roles={2: "green"}) for seed in range(10)]
    assert {(game.view(1).you, game.view(2).you) for game in games} == {("gold", "green")}
