"""Darkbringer's enemy cards, with every printed number."""

import pytest

from tests.games.massive_darkness.facing_enemies import facing, run
from tests.support.quest import GAME

UNKNOWN = [None] * 3


CARDS = {
    "gryphon": ([6, 7, 8, 10, 12, 15], None, [1, 1, 2, 2, 2, 2]),
    "amon": ([7, 9, 11, 13, 14, 17], [3, 4, 5, *UNKNOWN], [1, 1, 2, *UNKNOWN]),
    "valkyrie": ([6, 8, 9, 10, 12, 14], None, [1, 1, 1, *UNKNOWN]),
    "vindicator": ([5, 8, 10, 12, 13, 15], [1, 2, 2, *UNKNOWN], [1, 2, 2, *UNKNOWN]),
    "azmozeus": ([5, 7, 9, 11, 13, 14], [1, 2, 2, *UNKNOWN], None),
    "buer": ([4, 6, 8, 10, 12, 14], None, [1, 2, 3, 3, 4, 5]),
    "nagas": ([4, 5, 7, 9, 10, 11], None, [1, 1, 2, 2, 2, 2]),
    "nymphs": ([2, 3, 5, 7, 8, 9], None, [1] * 6),
}


@pytest.mark.parametrize("species", CARDS)
def test_every_card_has_its_printed_numbers(species):
    healths, powers, riders = CARDS[species]
    cards = [card for card in GAME.built_in_pack().enemies.values() if card.id.startswith(species)]
    assert [(c.health, c.power, c.rider) for c in cards] == list(
        zip(healths, powers or [None] * 6, riders or [None] * 6, strict=True)
    )
    on_board = facing(*(card.id for card in cards), heroes=5).view().enemies
    assert [enemy.health for enemy in on_board] == [h if species.startswith("n") else 5 * h for h in healths]


def test_health_scales_with_the_party_and_abilities_with_the_card():
    game = facing("gryphon-8", "gryphon-7", "buer-10", heroes=5)
    for gryphon, hits in ((0, "+6 Hits"), (1, "+3 Hits")):
        run(game, "activate_monster", "yes", 3, "no", enemy=gryphon)
        assert hits in run(game, "monster_ability", enemy=gryphon)
    assert [enemy.left for enemy in game.view().enemies] == [40, 35, 50]
    assert "heals 3" in run(game, "monster_ability", enemy=2)


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("amon-11", "ATTACK 1: the defender discards 2"),
        ("azmozeus-5", "ATTACK 1: re-roll it, unless it shows KO"),
        ("nymphs-2", "DEFENSE 2: 1 Hit is ignored, and becomes 1 Wound"),
        ("valkyrie-10", "(a number that the rules omit)"),
    ],
)
def test_an_ability_is_shown_as_printed(card, words):
    assert words in facing(card).view().enemies[0].text
