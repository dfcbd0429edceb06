from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_moons_friend_lands_on_moon_and_may_shoot_but_is_not_placed():
    game = (
        Battle(["moon"])
        .put(GREEN, 2, "star", "gold")
        .put(GOLD, 1, "gold")
        .put(GOLD, 3, "red")
        .enter("moon", melee=1)
    )
    game.place(GREEN, "moon", 1).use(GREEN, "Bring Star from battlefield 2")
    assert (game.stack(1, GREEN), game.task) == (["moon", "star"], "Green's Star may shoot at Gold's Gold")
    assert (game.shot("Hit").stack(1, GOLD), game.can(GOLD, "place")) == ([], True)
