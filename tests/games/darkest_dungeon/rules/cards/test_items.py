from gamenight.engine import HOST
from tests.games.darkest_dungeon.expedition import (
    A,
    B,
    exploring,
)


def test_an_item_is_free_between_cards_and_takes_a_go_in_a_fight_unless_it_says_otherwise():
    game = exploring("monsters.m", items_salve={"effect": "heal", "amount": 3}, items_snuff={"free": True})
    for ware in ("salve", "salve", "snuff"):
        game.do(HOST, "move_ware", "give", ware=f"items.{ware}")
    game.adjust(B, hp=-9).do(1, "use_item", "items.salve", target=str(B))
    game.flip().do(1, "use_item", "items.snuff", target=str(A))
    assert game.acting == "A"
    game.do(1, "use_item", "items.salve", target=str(B))
    assert (game.acting, game.each("hp")[1], game.view().bag) == ("B", 17, ())
