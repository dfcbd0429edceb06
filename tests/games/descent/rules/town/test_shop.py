"""Buying, selling and training."""

from tests.games.descent.situations import in_town
from tests.games.descent.tables import BO, CY, DescentGame


def test_gear_comes_from_the_shop_while_its_stock_and_the_coins_last():
    game = DescentGame(begin=False)
    game.do(BO, "buy", "h1-ghost-armor")
    assert (game.hero.coins, game.offer(CY, "buy", "h2-ghost-armor").blocked) == (150, "It is sold out.")
    assert "200 coins" in game.offer(BO, "buy", "h1-immolation").blocked
    game.do(BO, "sell")
    assert (game.hero.coins, game.offer(CY, "buy", "h2-ghost-armor").blocked) == (300, None)


def test_in_town_a_hero_shops_sells_and_trains():
    game = in_town(gear=["sword"])
    assert not game.can(BO, "buy")
    game.do(BO, "go_shopping")
    game.do(BO, "end_turn")
    game.do(BO, "sell")
    for _ in range(2):
        game.do(BO, "train", "h1-ranged")
    assert (game.hero.coins, dict(game.hero.traits)["ranged"]) == (2300 + 25 - 1000, 5)
    assert game.offer(BO, "train", "h1-ranged").blocked == "A trait stops at 5."
    assert not game.can(BO, "buy_treasure")
    game.do(BO, "learn_skill", "h1-wizardry")
    assert game.hero.coins == 325


def test_a_sale_for_nothing_and_a_fatal_fatigue_say_so_first():
    game = DescentGame(gear=["dagger", "sword"]).declare("run")
    game.do(BO, "travel")
    game.do(BO, "go_shopping")
    assert [(held.price, game.offer(BO, "sell", f"h1-{held.id}").confirm) for held in game.hero.gear] == [
        (0, "The shop pays nothing for Dagger. Give it up?"),
        (25, None),
    ]
    assert "Grey Ker dies" in game.adjust(fatigue=-5, wounds=-11).offer(BO, "spend_fatigue").confirm
