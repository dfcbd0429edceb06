"""Returning from the Lair, with its loot."""

import pytest

from tests.games.massive_darkness.lairs import all_fallen
from tests.support.quest import CENTRE, NE, NW, SE, N, W, nightmare, pack_with


def escaped_with(*faces, **options):
    game = nightmare([NW], real=True, **options).hand(1, *faces)
    game.do(1, "escape")
    return game


def test_heroes_return_to_their_markers():
    assert escaped_with((NW, "none")).said("back on its Hero Marker")


def test_the_fallen_return_kod_and_need_a_lifebringer():
    game = all_fallen().next()
    assert (game.each("health"), game.referee.outcome, game.view().clock.lifebringers) == ([0], None, 1)
    game.next()
    assert (game.each("ko"), game.view().clock.lifebringers) == ([False], 0)
    assert all_fallen(2).next(2).referee.outcome == "lost"


def test_only_stones_carried_out_pay_the_one_used_to_escape_included():
    game = nightmare([NW, CENTRE], stones={CENTRE: 1, N: 1}, real=True, bag="table")
    game.hand(1, (NW, "two-treasures"), (SE, "skill")).hand(2, (NE, "skill"))
    game.do(1, "drop", stone=game.lair.carried_by(1)[1].id, zone=W)
    game.do(1, "escape")
    game.roll(0)
    game.destroy(CENTRE)
    assert ([len(raider.loot) for raider in game.view().lair.raiders], game.each("picks")) == ([1, 0], [0, 0])


def test_a_skill_stone_pays_one_of_the_row_which_is_refilled():
    game = escaped_with((NW, "skill"), (SE, "skill"))
    for _ in range(2):
        assert len(game.choices(1, "take_skill")) == 3
        game.do(1, "take_skill", skill=game.choices(1, "take_skill")[0])
    assert (len(game.heroes[0].skills), game.can(1, "next")) == (2, True)


@pytest.mark.parametrize(("loot", "tokens"), [("two-treasures", 2), ("three-treasures", 3)])
def test_treasure_stones_draw_tokens_that_go_back(loot, tokens):
    real = escaped_with((NW, loot), bag="table").view().lair.raiders[0].loot
    assert real == (f"draw {tokens} Treasure tokens, take a card for each, and put the tokens back",)
    only_commons = {f"spaces.{space}": {"effect": "nothing"} for space in (4, 6)}
    game = escaped_with((NW, loot), pack=pack_with(**only_commons, **{"numbers.bag-rare": {"value": 0}}))
    assert game.view().lair.raiders[0].loot == (f"take Treasure cards: {tokens} Common",)
    assert dict(game.view().bag)["Common"] == 15
