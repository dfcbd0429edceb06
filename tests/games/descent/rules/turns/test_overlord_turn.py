"""The Overlord's income, hand limit and one spawn."""

import pytest

from gamenight.engine.refusals import Illegal, Malformed
from tests.games.descent.tables import LORD, DescentGame

SEVEN = ["skeleton-patrol", "skeleton-patrol", "aim", "aim", "dodge", "rage", "charge"]


def test_income_is_1_threat_for_each_hero_even_in_town():
    assert [
        DescentGame(players=n).adjust(wounds=-12).overlords_turn().standing.threat for n in (2, 3, 4, 5)
    ] == [
        2,
        2,
        3,
        4,
    ]


def test_two_cards_are_drawn_and_that_is_a_reveal():
    game = DescentGame().end_heroes()
    assert game.do(LORD, "collect").revealed
    assert (game.standing.cards_in_hand, game.standing.cards_in_deck) == (5, 31)


def test_the_overlord_discards_to_eight_and_then_pays_for_one_spawn():
    game = DescentGame(players=5, hand=SEVEN, threat=3).overlords_turn()
    assert (
        game.standing.threat,
        game.standing.cards_in_hand,
        game.playable(),
        game.can(LORD, "end_turn"),
    ) == (7, 9, [], False)
    game.do(LORD, "discard", card="rage")
    assert game.play("skeleton-patrol").standing.threat == 3 + 1
    assert [monster.name for monster in game.figures] == ["Skeleton 1", "Skeleton 2", "Master Skeleton 1"]
    (second,) = [held for held in game.view(LORD).secrets.hand if held.card.id == "skeleton-patrol"]
    assert (second.affordable, second.why_not) == (True, "One spawn card as a turn starts.")
    with pytest.raises((Illegal, Malformed)):
        game.send(LORD, "play_card", card="skeleton-patrol")
