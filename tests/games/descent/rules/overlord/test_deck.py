"""Drawing, discarding and the real deck."""

import pytest

from tests.games.descent.tables import LORD, DescentGame


def test_a_discard_pays_its_threat_and_is_not_named():
    game = DescentGame(hand=["doom"])
    lines = game.do(LORD, "discard", card="doom").lines
    assert [line.text for line in lines] == ["The Overlord discards a card", "Threat 0 → 5"]


@pytest.mark.parametrize(("conquest", "outcome"), [(5, None), (3, "overlord")])
def test_drawing_the_last_card_costs_3_conquest(conquest, outcome):
    game = DescentGame().adjust(conquest=conquest - 5).end_heroes()
    overlord = game.state.overlord
    overlord.deck, overlord.discards = overlord.deck[:2], overlord.deck[2:]
    assert (game.rearranged().standing.reshuffles_next, bool(game.offer(LORD, "collect").confirm)) == (
        True,
        bool(outcome),
    )
    game.do(LORD, "collect")
    assert (game.standing.conquest, game.standing.cards_in_deck, game.referee.outcome) == (
        conquest - 3,
        31,
        outcome,
    )


def test_the_real_deck_keeps_counts_and_a_card_is_named_as_it_is_played():
    game = DescentGame(deck="table", threat=30).end_heroes()
    assert not game.do(LORD, "collect").revealed
    game.do(LORD, "discard", threat=2)
    assert (len(game.view(LORD).secrets.hand), game.play("doom").standing.cards_in_hand) == (24, 3)
    assert (len(game.view(LORD).secrets.hand), game.standing.threat) == (23, 14)
