"""Gryphon."""

from tests.games.massive_darkness.facing_enemies import facing, run


def test_gryphon_checks_both_ifs_in_order_and_its_tokens_are_rewards():
    game = facing("gryphon-6")
    words = run(game, "activate_monster", "yes", 2, "yes")
    assert words.index("Put those 2 on its card") < words.index("closest such Zone. It then attacks")
    assert (game.view().enemies[0].traits, game.can(1, "activate_monster")) == (
        ("2 tokens", "Done this round"),
        False,
    )
    game.do(1, "kill", hero="1")
    assert "rewards include the 2 tokens" in game.log[-1]
    assert run(facing("gryphon-6"), "activate_monster", "no", "no") == "Gryphon: It does nothing."
