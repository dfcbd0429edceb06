"""Chests and money markers."""

from tests.games.descent.maps import Mapped
from tests.games.descent.situations import prepared
from tests.games.descent.tables import BO, LORD, DescentGame


def test_glyphs_and_chests_earn_conquest_and_every_hero_gets_the_loot():
    game = DescentGame().declare()
    game.do(BO, "activate_glyph")
    assert (
        game.standing.conquest,
        game.open_chest(coins=100, treasures=1, conquest=2, curses=2).standing.threat,
    ) == (8, 4)
    game.do(BO, "take_loot")
    game.do(BO, "take_money")
    assert (game.standing.conquest, {(h.coins, h.treasures_due) for h in game.view().heroes}) == (
        10,
        {(500, ("copper",))},
    )


def test_a_prepared_chest_shows_its_colour_and_keeps_its_contents_until_opened():
    game = prepared(DescentGame().declare())
    game.do(LORD, "hide_chest", grade="gold", coins=777, treasures=0, conquest=0, curses=0)
    game.do(LORD, "reveal_area")
    assert (game.view().quest.chests, "777" in repr(game.view())) == (("Gold chest 1",), False)
    assert game.do(BO, "open_chest").revealed
    game.do(BO, "end_turn")
    assert game.hero.coins == 1077


def test_a_chest_and_coins_are_taken_by_standing_on_them():
    game = Mapped("1C$").declare()
    assert not game.can(BO, "open_chest")
    game.go("1,0").do(BO, "open_chest")
    game.do(BO, "take_loot")
    game.go("2,0").do(BO, "take_money")
    assert ([hero.coins for hero in game.view().heroes], game.view().map.chests) == ([500, 500], ())


def test_picking_up_a_marker_names_its_space():
    game = Mapped("1$$").declare().go("1,0")
    key = game.offer(BO, "take_money").key
    assert game.go("2,0").offer(BO, "take_money").key != key
