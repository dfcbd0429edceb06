"""Named monsters, relics, and the warnings of each goal."""

import pytest

from gamenight.engine.refusals import Malformed
from tests.games.descent.editor.test_editor import FOE, ROOM, draft, drawn, stroke
from tests.games.descent.maps import thing
from tests.games.descent.tables import GAME

RELIC = next(iter(GAME.built_in_pack().relics))
GOB = stroke("monster", 4, 0, card="skeleton", name="Gob", wounds=4, armor=0, abilities="pierce 1")
EXTRAS = {"wounds": 4, "abilities": "Pierce 1"}
WALLED_OFF = stroke("water", 3, 0, (3, 2))


def monsters(*strokes):
    return [each for each in drawn(draft(ROOM, *strokes))["things"] if each["kind"] == "monster"]


def warnings(goal, *strokes):
    return list(draft(ROOM | {"quest": ROOM["quest"] | {"goal": goal}}, *strokes).warnings)


def test_a_named_monster_has_its_extras_and_is_listed():
    assert monsters(GOB) == [thing("monster", 4, 0, card="skeleton", name="Gob", extras=EXTRAS)]
    (line,) = draft(ROOM, GOB).picture.named
    assert line.words == "Gob (Skeleton, wounds +4, Pierce 1)"
    assert monsters(stroke("monster", 4, 0, **line.settings)) == monsters(GOB)


def test_placing_it_again_moves_it_and_a_nameless_one_in_its_place_becomes_it():
    assert [(each["x"], each["y"]) for each in monsters(GOB, GOB | {"x": 3, "y": 2})] == [(3, 2)]
    assert monsters(GOB, stroke("monster", 4, 0, card="beastman")) == [
        monsters(GOB)[0] | {"card": "beastman"}
    ]


def test_a_new_final_foe_leaves_the_old_one_its_name_unless_it_comes_as_foe():
    def names(*strokes):
        return [(each.get("foe"), each.get("name")) for each in monsters(*strokes)]

    assert names(FOE, GOB | {"is_foe": True}) == [("Gob", None), (None, "Grim")]
    assert names(GOB | {"is_foe": True}, FOE) == [(None, None), ("Grim", None)]
    assert names(stroke("monster", 4, 0, card="skeleton", is_foe=True)) == [(None, None)]


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (GOB | {"abilities": "Laser"}, "“Laser” is not one of"),
        (GOB | {"armor": 10}, "armor"),
        (GOB | {"name": ""}, "Give it a name"),
        (stroke("relic", card="ogre"), "Choose a relic"),
    ],
)
def test_a_stroke_that_cannot_be_is_refused(bad, words):
    with pytest.raises(Malformed, match=words):
        draft(ROOM, bad)


@pytest.mark.parametrize(
    ("goal", "mending", "lack", "missed"),
    [
        ("named", GOB, "no monster has a name", "Gob"),
        ("relic", stroke("relic", 4, 0, card=RELIC), "there is no relic on the map", "The relic"),
        ("glyphs", stroke("glyph", 4, 0), "there is no glyph beyond Area a", "The glyph"),
        ("chests", stroke("chest", 4, 0), "there is no chest on the map", "The chest"),
    ],
)
def test_each_goal_needs_its_things_within_reach(goal, mending, lack, missed):
    assert warnings(goal) == [f"The goal cannot be met: {lack}."]
    assert warnings(goal, mending) == []
    assert warnings(goal, mending, WALLED_OFF) == [
        f"{missed} at 4,0 cannot be reached, so the goal cannot be met.",
        "Area b cannot be reached.",
    ]


def test_one_relic_within_reach_is_enough_but_one_chest_is_not():
    def with_two(goal, tool, **more):
        walls = [stroke("rubble", 3, 2), stroke("rubble", 3, 1, (4, 1))]
        return warnings(goal, stroke(tool, 0, 0, **more), stroke(tool, 4, 2, **more), *walls)

    assert with_two("relic", "relic", card=RELIC) == ["The relic at 4,2 cannot be reached."]
    assert with_two("chests", "chest") == ["The chest at 4,2 cannot be reached, so the goal cannot be met."]
