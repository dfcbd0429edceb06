"""Constructs and Spirits."""

import pytest

from tests.games.massive_darkness.facing_enemies import facing
from tests.support.quest import Quest


@pytest.mark.parametrize(
    ("card", "health", "words"),
    [
        ("scout-i", 3, "Cannot attack, but opens doors, trades and carries. +1 MP"),
        ("scout-iii", 7, "+2 MP, and no Reaction Damage"),
        ("sentry-i", 2, "Cannot move. Attack 1"),
        ("sentry-iii", 7, "Cannot move. Attack 2"),
        ("guard-i", 4, "Melee defense +1"),
        ("guard-iii", 7, "Melee defense +2"),
    ],
)
def test_a_construct_has_its_printed_health_and_text_and_leaves_with_no_health(card, health, words):
    game = Quest()
    game.do(1, "add_construct", card=card)
    (construct,) = game.view().companions
    assert (construct.health, words in construct.text) == (health, True)
    game.do(1, "adjust_companion", by=-health)
    assert game.view().companions == ()


def test_constructs_and_spirits_never_count_as_heroes():
    game = facing(heroes=2)
    game.do(1, "add_construct", card="guard-i")
    game.do(1, "add_spirit", name="Fire Spirit", health=4)
    game.do(1, "spawn_known", "monster", card="amon-7")
    game.do(1, "spawn_known", "mob", card="nymphs-2")
    assert ([(e.health, e.minions) for e in game.view().enemies], game.view().clock.lifebringers) == (
        [(14, 0), (2, 2)],
        1,
    )
