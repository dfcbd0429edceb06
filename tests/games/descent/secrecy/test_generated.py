"""A generated quest's unrevealed areas reach the Overlord alone."""

import json

from gamenight.games.descent.rules.quests.quest_file import LETTERS
from gamenight.testing.api import Table
from gamenight.testing.secrecy import received
from tests.support.descent_photos import updated


def with_other_secrets(state):
    """Beyond the first area, every word, monster and chest is another, or is gone."""
    file = json.loads(state["dungeon"]["plan"])
    floor, things = file["map"]["floor"], file["map"]["things"]
    file["areas"][0]["note"] = "Grim"
    file["areas"][1:] = [{"name": f"Grim {n}", "story": "Grim"} for n, _area in enumerate(file["areas"][1:])]
    things[:] = [
        each for each in things if each["kind"] == "door" or floor[each["y"]][each["x"]] == LETTERS[0]
    ]
    state["dungeon"]["plan"] = json.dumps(file)


def a_turn(table):
    for player in table.players:
        player.do("ready")
    yield table.players[1].attempt("declare", action="run")


def test_what_lies_beyond_the_first_area_changes_no_byte(server, photos):
    one, other = (
        Table.started(server, "descent", ("Ann", "Bo", "Cy"), map="generated", size="long").rearranged(change)
        for change in (lambda state: None, with_other_secrets)
    )
    for table in (one, other) if photos else ():
        updated(table)
    assert received(one, one.players[1:2], a_turn(one)) == received(other, other.players[1:2], a_turn(other))
    assert "Grim" in other.players[0].get("/t/{code}").text


def test_the_start_tells_the_others_of_no_further_area(server):
    table = Table.create(server, "descent", map="generated")
    lord, bo = table.join("Ann"), table.join("Bo")
    seen = "".join(received(table, [bo], (table.host.attempt("start") for _once in range(1))))
    first, *hidden = lord.view["secrets"]["areas"]

    def longest_word_run(story):
        """A piece that HTML and JSON both write as it is."""
        return max(story.replace("'", "\n").replace('"', "\n").split("\n"), key=len)

    assert longest_word_run(first["story"]) in seen
    assert hidden
    assert [area["name"] for area in hidden if longest_word_run(area["story"]) in seen] == []
