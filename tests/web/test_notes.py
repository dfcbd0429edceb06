"""The notes that prompts link to."""

import re

import pytest

from gamenight.games import GAMES
from gamenight.web.templates import note_for, screens_of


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


@pytest.mark.parametrize("game", GAMES)
def test_every_prompt_has_a_note_that_exists(server, game):
    notes = re.findall('id="note-(.*?)"', server.request("GET", f"/games/{game}/reference").text)
    topics = screens_of(game).topics
    assert {note for _, note in topics} | {note_for("anything else", topics)} <= set(notes)
    assert len(notes) == len(set(notes))
