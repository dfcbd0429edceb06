"""The notes that prompts link to."""

import re
from random import Random

import pytest

from gamenight.engine import Kind, bots
from gamenight.games import GAMES
from gamenight.tables.reports.viewers import Awaited
from gamenight.testing.rules import Played
from gamenight.web.presenters.prompt import PromptLine, Task
from gamenight.web.rendering.templates import game_screens


@pytest.mark.parametrize(
    ("game", "topic", "note"),
    [
        ("draco-magi", "shoot", "shots"),
        ("draco-magi", "shoot_back", "platinum"),
        ("draco-magi", "use_earth", "earth"),
        ("massive-darkness", "darkness_phase", "marks"),
        ("massive-darkness", "boss_track", "boss"),
        ("massive-darkness", "destroy_stone", "ko"),
        ("descent", "defend", "wounds"),
        ("descent", "roll_trap", "trap"),
        ("descent", "guard", "guard"),
        ("descent", "place_monster", "spawn"),
        ("darkest-dungeon", "ability_roll", "damage"),
        ("darkest-dungeon", "monster_ability", "monsters"),
        ("darkest-dungeon", "trap_roll", "traps"),
    ],
)
def test_a_prompt_links_to_its_own_rule_whatever_its_words(game, topic, note):
    line = PromptLine([Awaited((1,), "do anything", topic)], 1, [], "", game_screens(game))
    assert line.mine == [Task("do anything", note)]


def topics_of(game, **options):
    """What is asked of anybody in a seeded game of bots."""
    referee, luck, topics = Played(GAMES[game], **options).referee, Random(1), set()
    for _ in range(300):
        topics |= {prompt.topic for prompt in referee.awaited}
        flow = {seat: [o for o in referee.offers(seat) if o.kind is Kind.FLOW] for seat in referee.names}
        if intents := [i for seat, offers in flow.items() if (i := bots.choose(referee, seat, luck, offers))]:
            referee.perform(*luck.choice(intents))
        if referee.outcome:
            break
    return topics


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("draco-magi", {"match": "battlefields"}),
        ("massive-darkness", {"mode": "campaign"}),
        ("massive-darkness", {"quest": "hades"}),
        ("descent", {}),
        ("descent", {"map": "starter"}),
        ("darkest-dungeon", {}),
        ("darkest-dungeon", {"deck": "table", "dice": "table"}),
    ],
)
def test_every_prompt_has_a_topic_of_its_own_whose_note_exists(server, game, options):
    notes = re.findall('id="note-(.*?)"', server.request("GET", f"/games/{game}/reference").text)
    linked, topics = GAMES[game].presenter.notes, topics_of(game, **options)
    assert len(topics) > 3
    assert topics <= linked.keys()
    assert set(linked.values()) <= set(notes)
    assert len(notes) == len(set(notes))
