"""Saves of an older format."""

import json

import pytest

from gamenight.engine.referee import Referee
from gamenight.engine.snapshots import Snapshot
from gamenight.games.massive_darkness.upgrades import upgrade_format_2
from tests.games.massive_darkness.facing_enemies import facing

IN_ENGLISH = {"Is a hero in Amon's Zone?": "yes", "Which hero does he rob?": "2"}
BY_TOPIC = {"is_hero_in_zone": "yes", "robbed": "2"}


@pytest.mark.parametrize("format", [1, 2])
def test_answers_that_were_saved_under_their_english_are_not_asked_for_again(format):
    game = facing("amon-7")
    game.do(1, "activate_monster")
    for answer in BY_TOPIC.values():
        game.do(1, "answer", answer=answer)
    question = game.offer(1, "answer").fields[0].label
    saved = json.loads(game.referee.snapshot().json)
    (step,) = [step for step in saved["stack"] if "answers" in step]
    assert step["answers"] == BY_TOPIC
    step["answers"] = IN_ENGLISH
    game.referee = Referee.load(game.referee.game, Snapshot(format, json.dumps(saved).encode()), game.names)
    assert game.offer(1, "answer").fields[0].label == question


def test_answers_in_a_lane_get_their_topics_too():
    step = {"step": "massive-darkness.Questions", "answers": IN_ENGLISH | {"paid": 1}}
    upgrade_format_2({"stack": [{"step": "engine.Fork", "lanes": [[step]]}]})
    assert step["answers"] == BY_TOPIC | {"paid": 1}


@pytest.mark.parametrize("stack", [None, [3], [{"step": "massive-darkness.Questions", "answers": []}]])
def test_a_malformed_save_is_left_for_validation_to_refuse(stack):
    assert upgrade_format_2({"stack": stack}) == {"stack": stack}
