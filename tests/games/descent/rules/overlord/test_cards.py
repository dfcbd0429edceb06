"""Events."""

from tests.games.descent.situations import holding
from tests.games.descent.tables import LORD


def test_aim_charge_rage_and_gust_of_wind():
    game = (
        holding("aim", "charge", "rage", "gust-of-wind")
        .add(normals=2)
        .overlords_turn()
        .play("gust-of-wind")
        .activate()
    )
    assert (game.play("charge").view().activation.movement, "rage" in game.playable()) == (8, False)
    assert game.activate().play("rage").view().activation.attacks == 2
    assert (
        game.play("aim").attack(seat=LORD).roll("2/2", "1/1").offer(LORD, "finish_attack").label
        == "Deal 5 damage"
    )
    assert "only 5 spaces" in game.finish().next_round().declare().view().turn.reminders[0]
    assert not game.overlords_turn().state.overlord.short_sight
