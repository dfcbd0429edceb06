"""Preparing and revealing areas."""

import json

import pytest

from gamenight.engine.refusals import Malformed
from gamenight.testing.api import refusal
from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST, at_a_door, prepared
from tests.games.descent.tables import BO, CY, GAME, LORD, DescentGame
from tests.support.api import Table


def test_an_area_stays_secret_until_it_is_revealed():
    game = DescentGame().declare()
    before, lines = [game.view(seat) for seat in (None, BO, CY)], len(game.lines)
    prepared(prepared(game), "Vault", "demon")
    assert [game.view(seat) for seat in (None, BO, CY)] == before
    assert {line.to for line in game.lines[lines:]} == {(LORD,)}
    game.do(BO, "open_door")
    assert game.do(LORD, "reveal_area", 1).revealed
    assert ([m.name for m in game.figures], game.view().quest.story) == (
        [f"Naga {n}" for n in (1, 2, 3, 4)],
        ("Crypt", "The Crypt is cold."),
    )
    assert not any(secret in repr(game.view(BO)) for secret in ("Vault", "Demon", "Trap it"))


def test_monsters_added_after_a_door_and_a_step_are_still_a_new_area():
    game = at_a_door().with_powers("hordes-of-the-things")
    game.do(BO, "move", spaces=1)
    game.add().do(LORD, "add_horde", breed="beastman")
    assert (len(game.figures), game.add().can(LORD, "add_horde")) == (3, False)


def test_the_first_area_is_set_up_with_monsters_for_the_player_count():
    games = [Mapped("1.B", monsters=BEAST, players=players) for players in (2, 5)]
    assert [(game.at("m1"), game.figures[0].wounds) for game in games] == [((2, 0), 2), ((2, 0), 4)]


def test_a_map_is_opened_only_during_setup_and_only_if_the_heroes_can_start():
    starter = GAME.editor.examples()["starter"]
    with pytest.raises(Malformed, match="before the first round"):
        DescentGame().do(LORD, "load_preparation", prepared=starter)
    with pytest.raises(Malformed, match="nowhere to start"):
        DescentGame(begin=False).do(LORD, "load_preparation", prepared=GAME.editor.examples()["blank"])
    assert json.loads(GAME.preparation(DescentGame(map="starter").state, LORD)) == json.loads(starter)


def test_a_quest_that_would_replace_what_is_prepared_asks_first():
    game = DescentGame(begin=False)
    assert game.offer(LORD, "load_preparation").confirm is None
    game.do(LORD, "add_area", name="Crypt", story="", note="")
    assert "replaces all that is prepared" in game.offer(LORD, "load_preparation").confirm


@pytest.mark.parametrize(
    "text", ["x", '{"quest": {"conquest": 5}, "areas": [{"name": "A", "monsters": ["imp"]}]}']
)
def test_a_bad_saved_quest_changes_nothing(server, text):
    lord = Table.started(server, "descent").players[0]
    assert refusal(lord.attempt("load_preparation", prepared=text)) == "bad_value"
