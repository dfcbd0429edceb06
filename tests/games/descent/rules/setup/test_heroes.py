"""What a hero starts with."""

from gamenight.testing.rules import Played
from tests.games.descent.tables import BO, CY, GAME, DescentGame


def test_heroes_are_dealt_or_chosen():
    assert len({Played(GAME, 3, seed=seed).view().heroes[0].name for seed in range(6)}) > 2
    game = Played(GAME, 3, heroes="chosen")
    assert (len(game.choices(CY, "choose_hero")), game.can(CY, "ready")) == (20, False)
    game.do(CY, "choose_hero", hero="lyssa")
    assert ("lyssa" in game.choices(BO, "choose_hero"), game.view().heroes[0].seat) == (False, CY)


def test_a_hero_starts_with_full_wounds_and_fatigue_and_300_coins():
    game = Played(GAME, 3, heroes="chosen")
    game.do(BO, "choose_hero", hero="mordrog")
    (hero,) = game.view().heroes
    assert (hero.wounds, hero.fatigue, hero.coins) == (16, 3, 300)


def test_heroes_start_on_or_beside_the_glyph():
    game = DescentGame(players=5, begin=False, map="starter")
    game.do(BO, "choose_start", to="1,1")
    spaces = {piece.at.space for piece in game.view().map.pieces}
    assert (len(spaces), {max(abs(x - 2), abs(y - 2)) for x, y in spaces}) == (4, {1})
