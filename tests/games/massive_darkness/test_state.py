"""What a save holds: the names that earlier releases wrote, and words that can still be translated."""

import json

import pytest
from pydantic import ValidationError

from gamenight import limits
from gamenight.engine import Text
from gamenight.games.massive_darkness.state import Enemy
from tests.games.massive_darkness.boss_quests import fight
from tests.support.quest import Quest, nightmare


def saved(game):
    return json.loads(game.referee.snapshot().json)["state"]


def test_fields_are_saved_under_their_aliases():
    state = saved(fight("hades"))
    assert (state["quest"]["tale"]["tale"], state["quest"]["enemies"][0]["breed"]) == ("hades", "boss")
    assert "ordeal" in state["heroes"][0]
    assert len(saved(nightmare(3))["quest"]["lair"]["raiders"]) == 3


def test_an_instruction_is_still_a_message_once_it_is_loaded():
    game = Quest(quest="scorpion-king").next()
    game.do(1, "open_poison_chamber")
    assert isinstance(game.rearranged().state.quest.instruction, Text)


def test_a_name_that_the_app_gave_is_a_message_and_a_typed_one_is_not():
    game = Quest().next()
    game.do(1, "spawn_cultists")
    game.do(1, "spawn_roaming", name="", health=2)
    game.do(1, "spawn_roaming", name="Troll", health=2)
    names = [enemy.name for enemy in game.rearranged().state.quest.enemies]
    assert {name: isinstance(name, Text) for name in names} == {
        "Cultists": True,
        "Monster 1": True,
        "Troll": False,
    }


@pytest.mark.parametrize(
    "name", ["", "x" * (limits.NAME_LENGTH + 1), {"message": "x" * (limits.NAME_LENGTH + 1)}]
)
def test_a_saved_enemys_name_has_the_bounds_of_any_name(name):
    assert Enemy.model_validate({"id": 1, "name": "Troll", "breed": "mob", "health": 1}).name == "Troll"
    with pytest.raises(ValidationError):
        Enemy.model_validate({"id": 1, "name": name, "breed": "mob", "health": 1})
