"""A tap that arrives late is refused, and never lands on what has taken its object's place."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal
from gamenight.testing.api import refusal
from tests.games.draco_magi.battles import Battle, dealt
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_a_defeat_misses_the_dragon_that_was_placed_after_an_undo(server):
    table = dealt(server, ["red", "silver"], [])
    table.green.do("place", dragon="red")
    late = table.gold.offer("defeat")["key"]
    table.green.do("undo")
    table.green.do("place", dragon="silver")
    assert refusal(table.gold.send(late)) == "not_offered"


def test_what_was_meant_for_a_match_misses_the_rematch():
    game = Battle(["red"]).place(GREEN, "red", 1)
    values = {"defeat": {}, "freeze": {}, "declare_winner": {"winner": "gold"}}
    late = [game.offer(HOST, verb) for verb in values]
    game.do(HOST, "declare_winner", winner="green")
    game.do(HOST, "rematch")
    game.lay("red", "blue", "green").place(GREEN, game.army(GREEN).hand[0], 1)
    for offer in late:
        with pytest.raises(Illegal, match="not on offer"):
            game.send(HOST, offer.key, **values[offer.verb])


def test_a_change_misses_the_next_card_on_that_battlefield_but_not_one_that_has_stayed():
    game = Battle().put(GREEN, 1, "gold")
    taken, stays = (game.offer(GOLD, "change_battlefield", number).key for number in (1, 2))
    game.to_melee().resolve("green").lay("red")
    with pytest.raises(Illegal, match="not on offer"):
        game.send(GOLD, taken, site="lake", gem="purple")
    game.send(GOLD, stays, site="lake", gem="purple")
    assert [field.gem for field in game.board.fields] == ["red", "purple", "green"]


def test_a_battle_saved_before_its_ids_were_counted_repeats_none():
    game = Battle(["red"]).put(GREEN, 1, "gold")
    game.state.pieces_ever = game.state.battlefields_ever = 0
    game.rearranged().place(GREEN, "red", 1)
    assert game.piece("red", GREEN).id != game.piece("gold", GREEN).id
    game.to_melee().resolve("green").lay("red")
    assert [field.id for field in game.board.fields] == [4, 2, 3]
