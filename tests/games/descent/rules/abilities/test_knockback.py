"""Knockback."""

from tests.games.descent.situations import monster_turn
from tests.games.descent.tables import LORD


def test_knockback_moves_the_target_3_spaces_over_obstacles_but_not_walls():
    game = (
        monster_turn("M.1R.o.#.", "..#######", card="ogre")
        .aim_at("h1", LORD)
        .roll("1/3", "1/1", "1/1")
        .finish()
    )
    assert game.spaces(LORD, "push") == {(4, 0), (5, 0)}
    game.do(LORD, "push", to="5,0")
    assert (game.at(), game.hero.wounds, game.hero.states) == ((5, 0), 7, ("In a pit",))
