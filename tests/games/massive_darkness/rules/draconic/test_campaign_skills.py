"""The skills that a campaign's Dungeon Levels add."""

import pytest

from tests.games.massive_darkness.campaigns import campaign, campaign_cards


def test_a_card_is_shuffled_in_the_moment_its_level_is_reached():
    game = campaign().next(3)
    game.adjust(2, xp=5)
    game.do(2, "level_up")
    assert game.log[-1] == "Dungeon Level 2: 1 Dragon Speed is shuffled into the Draconic skill deck"
    game.adjust(1, level=4)
    game.adjust(1, level=-4)
    assert len(campaign_cards(game)) == 2


@pytest.mark.parametrize(
    ("level", "name"),
    [
        (1, "Dragon Speed"),
        (3, "Beast Hunter"),
        (5, "Pawn Crush"),
        (7, "Protective Influence"),
        (9, "Burning Blood"),
    ],
)
def test_two_levels_in_a_row_each_add_one_copy(level, name):
    game = campaign()
    game.adjust(1, level=level - 1)
    assert (len(campaign_cards(game)), campaign_cards(game).count(name)) == (level, 1)
    game.adjust(1, level=1)
    assert (len(campaign_cards(game)), campaign_cards(game).count(name)) == (level + 1, 2)
