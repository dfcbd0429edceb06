"""What a hero can carry, equip and hand over."""

import pytest

from gamenight.engine.refusals import Illegal, Malformed
from tests.games.descent.maps import Mapped
from tests.games.descent.situations import left, treasure
from tests.games.descent.tables import BO, DescentGame


def shopper(*wares, **options):
    game = DescentGame(begin=False, **options).adjust(coins=2000)
    for ware in wares:
        game.do(BO, "buy", f"h1-{ware}")
    return game


def worn(game):
    return [held.equipped for held in game.hero.gear]


def test_a_fourth_potion_and_a_third_hands_weapon_go_into_the_pack():
    game = DescentGame(begin=False)
    for _ in range(4):
        game.do(BO, "buy", "h1-healing-potion")
    assert (game.hero.coins, worn(game)) == (100, [True, True, True, False])
    game = shopper("axe", "sword")
    with pytest.raises(Illegal, match="only two hands"):
        game.do(BO, "equip")


def test_two_hands_hold_shields_too_and_equipping_comes_before_the_action():
    assert worn(shopper("sword", "iron-shield", "dagger")) == [True, True, False]
    game = DescentGame().equip("sword", equipped=False).declare()
    assert "re-equip" in game.offer(BO, "equip").blocked
    game.do(BO, "reequip")
    game.do(BO, "equip")
    assert (worn(game), left(game)) == ([True], (2, 1))


def test_one_armor_and_chain_mail_bars_runes_and_caps_speed():
    game = DescentGame("silhouette", begin=False).equip("chain-mail")
    for ware in ("leather-armor", "immolation"):
        game.do(BO, "buy", f"h1-{ware}")
    assert (worn(game), game.hero.armor, game.hero.speed) == ([True, False, False], 3, 4)
    assert worn(DescentGame("battlemage-jaes", gear=["chain-mail", "immolation"])) == [True, True]


def test_two_other_items_then_a_pack_of_three_and_then_something_is_dropped():
    game = DescentGame(begin=False)
    for number in range(5):
        treasure(game, f"Ring {number}", kind="other", hands=0)
    assert worn(game) == [True, True, False, False, False]
    with pytest.raises(Malformed, match="pack is full"):
        treasure(game, "Ring 5", kind="other", hands=0)
    game.do(BO, "swap_item", instead_of=game.choices(BO, "swap_item")[0])
    game.do(BO, "drop")
    assert worn(game) == [True, True, False, False]


def test_an_item_is_handed_over_for_a_movement_point():
    game = DescentGame(gear=["sword"]).declare()
    game.do(BO, "give", to="h2")
    assert ([len(hero.gear) for hero in game.view().heroes], left(game)) == ([0, 1], (3, 1))


def test_an_item_is_handed_only_to_an_adjacent_hero():
    game = Mapped("1.2", gear=["sword"]).declare()
    assert (game.can(BO, "give"), game.go("1,0").can(BO, "give")) == (False, True)
