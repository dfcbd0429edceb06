"""Setting up the Lair."""

import pytest

from gamenight.games.massive_darkness.rules.nightmare.lair import Gone
from tests.games.massive_darkness.lairs import ARMS
from tests.support.quest import CENTRE, NE, NW, SE, SW, Quest, W, nightmare


@pytest.mark.parametrize(
    ("heroes", "kod", "centre", "on_tile", "left_over"),
    [(4, 0, 4, 12, 2), (6, 0, 6, 14, 0), (4, 1, 3, 11, 3)],
)
def test_the_stones_on_the_tile_follow_the_heroes_who_take_part(heroes, kod, centre, on_tile, left_over):
    game = Quest(heroes).to_darkness(5)
    game.adjust(2, health=-8 * kod)
    lair = game.next().view().lair
    assert (len(lair.raiders), game.count(CENTRE)) == (centre, centre)
    assert (lair.stones_on_tile, lair.stones_left_over) == (on_tile, left_over)


def test_kod_heroes_stay_in_the_dungeon():
    game = Quest(2).to_darkness(5)
    game.adjust(1, health=-8)
    assert [raider.pawn.name for raider in game.next().view().lair.raiders] == ["Bo"]


def test_hero_markers_go_down_before_the_miniatures_are_lifted():
    assert (
        "Hero Marker in each hero's Zone, then lift" in Quest().to_darkness(5).next().view().lair.checklist[0]
    )


def test_all_14_stones_are_shuffled():
    deals = [[stone.entry for stone in nightmare(seed=seed).lair.stones] for seed in (1, 2)]
    assert (len(set(deals[0])), sorted(deals[0]) == sorted(deals[1]), deals[0] == deals[1]) == (
        14,
        True,
        False,
    )


def test_each_corner_has_a_rune_stone():
    assert {zone.id for zone in nightmare().view().lair.zones if zone.rune} == {NW, NE, SE, SW}


def test_each_outer_magma_zone_has_two_stones():
    game = nightmare(5)
    assert ([game.count(zone) for zone in ARMS], game.count(NW, NE, SE, SW)) == ([2, 2, 2, 2], 0)


def test_the_centre_has_one_stone_for_each_hero():
    assert nightmare(5).count(CENTRE) == 5


def test_leftover_stones_stay_out_of_play():
    assert sum(stone.place is Gone.LEFT_OVER for stone in nightmare(1).lair.stones) == 5


def test_each_hero_starts_on_a_stone_in_the_centre():
    centre = nightmare(3).view().lair.zones[4]
    assert [stone.under.name for stone in centre.stones] == ["Ann", "Bo", "Cy"]


def test_the_players_put_the_dragon_at_an_edge():
    game = Quest().to_darkness(5).next()
    assert (game.choices(2, "place_dragon"), game.can(1, "move")) == (
        ["north", "east", "south", "west"],
        False,
    )
    game.do(2, "place_dragon", edge="west")
    assert game.view().lair.dragon == W
