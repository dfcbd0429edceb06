"""A hero's death."""

import pytest

from tests.games.descent.maps import Mapped
from tests.games.descent.situations import treasure
from tests.games.descent.tables import BO, CY, DescentGame


def test_a_dead_hero_wakes_in_town_with_the_pack_and_costs_conquest():
    game = (
        DescentGame(gear=["sword", "leather-armor"])
        .equip("healing-potion", equipped=False)
        .adjust(wounds=-10, fatigue=-2)
    )
    assert (game.hero.armor, game.hit(2).hero.wounds) == (2, 2)
    hero = game.adjust(burn=1).hit(4).hero
    assert (hero.states, [held.item.name for held in hero.gear], game.standing.conquest) == (
        ("In town",),
        ["Healing Potion"],
        2,
    )
    assert (hero.wounds, hero.fatigue, hero.coins, game.tokens()) == (12, 5, 300, {})


def test_a_death_ends_the_heros_turn_and_spares_a_relic():
    game = (
        treasure(DescentGame(), "Aldar's Mirror", grade="relic", kind="shield").declare().adjust(wounds=-12)
    )
    assert (game.view().turn, game.can(CY, "declare"), len(game.hero.gear), game.can(BO, "drop")) == (
        None,
        True,
        1,
        False,
    )


@pytest.mark.parametrize(("rules", "items", "coins"), [("summary", 0, 125), ("rulebook", 1, 75)])
def test_death_costs_the_equipment_or_half_the_coins(rules, items, coins):
    hero = DescentGame(gear=["sword"], rules=rules).adjust(coins=-175, wounds=-12).hero
    assert (len(hero.gear), hero.coins) == (items, coins)


def test_the_dead_leave_the_map_and_return_by_a_glyph():
    game = Mapped("1.G.", things=[]).hit(99).declare()
    assert (game.at(), game.can(BO, "move")) == (None, False)
    game.do(BO, "travel", space="3,0")
    assert (game.at(), game.view().turn.movement, game.can(BO, "travel")) == ((3, 0), 3, False)
