"""Threat, and what cards cost."""

from gamenight.engine import HOST
from tests.games.descent.tables import LORD, DescentGame


def test_a_card_must_be_paid_for_and_mok_adds_1():
    assert "skeleton-patrol" in DescentGame(hand=["skeleton-patrol"], threat=2).overlords_turn().playable()
    game = DescentGame("spiritspeaker-mok", hand=["skeleton-patrol"], threat=2).overlords_turn()
    assert "You are 1 threat short." in [held.why_not for held in game.view(LORD).secrets.hand]


def test_secret_threat_is_the_overlords_alone():
    game = DescentGame(threat=4, secret_threat=True).overlords_turn()
    assert (game.standing.threat, game.view(LORD).secrets.threat) == (None, 6)
    assert {line.to for line in game.lines if "Threat" in line.text} == {(LORD,)}
    assert "threat" not in [offer.about for offer in game.referee.offers(HOST)]


def test_no_card_costs_threat_for_nothing():
    game = DescentGame(hand=["skeleton-patrol", "charge", "rage"], threat=30)
    for _ in range(7):
        game.add("beastman", 6, 3)
    game.overlords_turn()
    assert "skeleton-patrol" not in game.playable()
    game.activate()
    assert {"charge", "rage"} <= set(game.playable())
    game.state.activation.speed = 0
    assert {"charge", "rage"} & set(game.rearranged().playable()) == {"rage"}
