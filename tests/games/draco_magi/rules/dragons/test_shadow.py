import pytest

from tests.games.draco_magi.battles import THREE, Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


@pytest.mark.parametrize(("result", "draws"), [("Hit", True), ("Miss", False)])
def test_shadow_draws_only_after_a_dragon_was_defeated_this_round(result, draws):
    game = Battle(["black"], ["shadow", "red"]).put(GOLD, 1, "gold")
    game.do(GOLD, "discard_dragon", dragon="red")
    assert (
        game.place(GREEN, "black", 1).shot(result).place(GOLD, "shadow", 2).can(GOLD, "draw_for_shadow")
        is draws
    )
    if draws:
        game.do(GOLD, "draw_for_shadow")
    assert game.board.armies[1].hand == 6 + draws


def test_shadow_takes_a_place_on_either_side_and_is_collected_even_after_a_tie():
    game = Battle(["shadow"]).put(GOLD, 1, *THREE).put(GOLD, 2, "gold", "green").enter("shadow", melee=1)
    across = [o.about for o in game.referee.offers(GREEN) if o.verb == "place" and o.about.endswith("gold")]
    assert across == ["2-gold", "3-gold"]
    assert game.place(GREEN, "shadow", 2, GOLD).offer(GOLD, "place", "2-gold").blocked
    assert "Shadow's card says" in game.to_melee().resolve("gold").board.reminders[0]
    assert game.resolve("tie").stack(2, GOLD) == ["gold", "green"]
    assert ["shadow" in army.discards for army in game.board.armies] == [True, False]
