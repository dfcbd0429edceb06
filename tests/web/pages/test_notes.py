"""The notes that prompts link to."""

import re
from random import Random

import pytest

from gamenight.engine import Kind, bots
from gamenight.games import GAMES
from gamenight.testing.rules import Played
from gamenight.web.rendering.game_screens import note_for
from gamenight.web.rendering.templates import screens_of


@pytest.mark.parametrize(
    ("game", "task", "note"),
    [
        ("draco-magi", "Gold's Platinum may shoot at Green's Bloodhorn", "shots"),
        ("draco-magi", "Gold's Platinum may shoot back at Green's Earth", "platinum"),
        ("draco-magi", "use Earth, or not", "earth"),
        ("massive-darkness", "resolve space 3: spawn Mobs", "marks"),
        ("massive-darkness", "resolve the Boss track, as on the real dashboard", "boss"),
        ("massive-darkness", "choose the stone that the Dragon destroys", "ko"),
        ("descent", "defend against 3 wounds", "wounds"),
        ("descent", "roll against Spiked Pit", "trap"),
        ("descent", "use Guard on Bane Spider 1, or not", "guard"),
        ("descent", "place Sorcerer 1", "spawn"),
        ("darkest-dungeon", "roll a d4 for Beekeeper", "damage"),
        ("darkest-dungeon", "roll a d4 for the ability of Shaft Bat", "monsters"),
        ("darkest-dungeon", "roll a d4 for the trap", "traps"),
    ],
)
def test_a_prompt_links_to_its_own_rule(game, task, note):
    assert note_for(task, screens_of(game).topics) == note


def tasks_of(game, **options):
    """What is asked of anybody in a seeded game of bots."""
    referee, luck, tasks = Played(GAMES[game], **options).referee, Random(1), set()
    for _ in range(300):
        tasks |= {prompt.task for prompt in referee.awaited}
        flow = {seat: [o for o in referee.offers(seat) if o.kind is Kind.FLOW] for seat in referee.names}
        if intents := [i for seat, offers in flow.items() if (i := bots.choose(referee, seat, luck, offers))]:
            referee.perform(*luck.choice(intents))
        if referee.outcome:
            break
    return tasks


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
    topics, tasks = screens_of(game).topics, tasks_of(game, **options)
    specific = tuple((pattern, note) for pattern, note in topics if pattern)
    assert len(tasks) > 5
    assert [task for task in tasks if not note_for(task, specific)] == []
    assert {note for _, note in topics} <= set(notes)
    assert len(notes) == len(set(notes))
