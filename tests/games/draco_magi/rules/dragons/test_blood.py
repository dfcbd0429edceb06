from tests.games.draco_magi.battles import THREE, Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_blood_is_discarded_for_free_to_draw_two_and_drop_one_of_those():
    game = Battle(["blood"])
    deck = game.army(GREEN).deck
    deck.sort(key=lambda dragon: dragon not in ("moon", "sun"))
    game.rearranged().do(GREEN, "discard_blood")
    assert game.do(GREEN, "draw_for_blood").revealed
    assert game.choices(GREEN, "drop") == ["moon", "sun"]
    game.do(GREEN, "drop", dragon="sun")
    army = game.board.armies[0]
    assert (army.hand, army.discards, army.face_down) == (8, ("blood",), 1)
    assert ("moon" in game.choices(GREEN, "place"), game.can(GOLD, "discard_blood")) == (True, False)


def test_blood_is_a_fourth_adds_its_melee_and_then_stays():
    game = Battle(["blood"]).put(GREEN, 1, *THREE).put(GOLD, 1, *THREE).enter("blood", melee=2)
    assert game.choices(GREEN, "place") == ["blood"]
    game.place(GREEN, "blood", 1).place(GOLD, "black", 2)
    field = game.board.fields[0]
    assert (len(field.stacks[0].pieces), field.stacks[0].melee, field.leader) == (4, 2, "green")
    assert not game.can(GREEN, "discard_blood")


def test_three_more_fit_on_top_of_blood():
    game = Battle(["black"]).put(GREEN, 1, "blood", "gold", "gold")
    assert len(game.place(GREEN, "black", 1).stack(1, GREEN)) == 4
