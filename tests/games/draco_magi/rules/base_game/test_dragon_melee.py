import pytest

from gamenight.engine.refusals import Illegal
from tests.games.draco_magi.battles import GAME, Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_melee_totals_are_added_up_from_the_cards_that_were_entered():
    game = Battle().put(GREEN, 1, "gold", "gold", "green").enter("gold", melee=2)
    stack = game.board.fields[0].stacks[0]
    assert (stack.melee, stack.melee_known, GAME.built_in_pack().dragons) == (4, False, {})
    stack = game.enter("green", melee=3).board.fields[0].stacks[0]
    assert (stack.melee, stack.melee_known) == (7, True)


def test_the_winner_takes_the_gem_while_a_tied_or_frozen_battlefield_carries_over():
    game = (
        Battle()
        .put(GREEN, 1, "gold")
        .put(GREEN, 2, "gold", "green")
        .put(GOLD, 2, "gold")
        .put(GOLD, 3, "gold")
    )
    game.do(GOLD, "freeze", "3-0")
    with pytest.raises(Illegal, match="Gold has no dragon there"):
        game.to_melee().resolve("gold")
    with pytest.raises(Illegal, match="Green has more dragons"):
        game.resolve("green", "tie")
    game.do(GOLD, "defeat", game.piece("green", GREEN).id)
    game.resolve("tie")
    assert [(field.laid, field.gem, field.frozen) for field in game.board.fields] == [
        (False, None, False), (True, "blue", False), (True, "green", False),
    ]  # fmt: skip
    assert [army.gems for army in game.board.armies] == [("red",), ()]
    assert (game.stack(1, GREEN), game.stack(2, GREEN), game.stack(3, GOLD)) == ([], ["gold"], ["gold"])
    assert (game.lay("none").can(GOLD, "place"), [army.hand for army in game.board.armies]) == (True, [8, 8])
