"""Drawing a quest, the warnings, and quests as files."""

import json

import pytest

from gamenight.engine.refusals import Malformed
from gamenight.testing.api import refusal
from tests.games.descent.maps import quest, thing
from tests.games.descent.tables import GAME
from tests.support.api import Table
from tests.support.server import ROOT

EXAMPLES = GAME.editor.examples()
ROOM = quest("...bb", ".G.bb", "...bb", things=[thing("door", 3, 0)])


def draft(file, *strokes):
    text = file if isinstance(file, str) else json.dumps(file)
    for stroke in strokes or [{}]:
        done = GAME.editor.draft(
            text, {name: str(value) for name, value in stroke.items()}, GAME.built_in_pack()
        )
        text = done.text
    return done


def stroke(tool, x=0, y=0, to=None, **more):
    return {"tool": tool, "x": x, "y": y, "to_x": (to or (x, y))[0], "to_y": (to or (x, y))[1], **more}


def drawn(done):
    return json.loads(done.text)["map"]


def plus(*things):
    return ROOM | {"map": ROOM["map"] | {"things": [*ROOM["map"]["things"], *things]}}


def test_strokes_make_a_playable_quest():
    done = draft(
        EXAMPLES["blank"],
        stroke("floor", 2, 2, (0, 0)),
        stroke("glyph", 1, 1),
        stroke("add_area"),
        stroke("floor", 3, 0, (4, 2), area=1),
        stroke("door", 2, 0, side="east"),
    )
    assert (drawn(done), done.warnings) == (
        drawn(draft(ROOM)),
        ("The heroes have no goal: write an objective, or name a final foe.",),
    )


def test_painting_past_the_corner_moves_the_drawing_over():
    done = draft(ROOM, stroke("floor", -2, -1, (-1, 0)))
    assert (done.shift, drawn(done)["floor"][:2], drawn(done)["things"][1]) == (
        (2, 1),
        ["aa", "aaaaabb"],
        thing("glyph", 3, 2),
    )


def test_a_large_monster_finds_its_room_and_goes_with_the_floor():
    ogre = stroke("monster", 4, 2, card="ogre")
    assert drawn(draft(ROOM, ogre))["things"][-1] == thing("monster", 3, 1, card="ogre")
    assert drawn(draft(ROOM, ogre, stroke("rock", 4, 2)))["things"] == drawn(draft(ROOM))["things"]
    assert drawn(draft(ROOM, stroke("remove_area", area=1))) == {
        "floor": ["aaa"] * 3,
        "things": [thing("glyph", 1, 1)],
    }


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (stroke("door", 0, 0), "between two spaces"),
        (stroke("chest", 9, 9), "goes on the floor"),
        (stroke("monster", 1, 1, card="dragon"), "no room for a Dragon"),
        (stroke("floor", 100, 0), "at most 100×100"),
        (stroke("floor", area=5), "Choose an area"),
        (stroke("chest", coins=-1), "coins"),
    ],
)
def test_a_stroke_that_cannot_be_is_refused_in_words(bad, words):
    with pytest.raises(Malformed, match=words):
        draft(ROOM, bad)


@pytest.mark.parametrize(
    ("strokes", "warnings"),
    [
        ([stroke("clear", 3, 0)], ["Area b cannot be reached."]),
        ([stroke("water", 2, 0, (2, 2))], ["Area b cannot be reached."]),
        ([stroke("clear", 3, 0), stroke("stairs", 0, 0), stroke("stairs", 4, 2)], []),
        ([stroke("stairs", 0, 0)], ["The stairs at 0,0 lead nowhere: place their other end."]),
        (
            [stroke("door", 3, 0, colour="blue")],
            ["The blue rune door stays locked: its key is missing.", "Area b cannot be reached."],
        ),
        (
            [stroke("door", 3, 0, colour="red"), stroke("key", 4, 0)],
            ["The red rune door stays locked: its key cannot be reached.", "Area b cannot be reached."],
        ),
        ([stroke("door", 3, 0, colour="red"), stroke("key", 0, 0)], []),
        (
            [stroke("monster", card="beastman"), stroke("water")],
            ["The monster at 0,0 no longer fitted, and is gone."],
        ),
        ([stroke("clear", 1, 1)], ["The heroes have nowhere to start: put a glyph in Area a."]),
    ],
)
def test_warnings(strokes, warnings):
    assert list(draft(ROOM, *strokes).warnings) == warnings


def test_the_starter_quest_has_five_areas_a_rune_door_a_final_foe_and_no_warning():
    done = draft(EXAMPLES["starter"])
    sketch = done.picture.sketch
    assert (len(sketch.names), done.warnings) == (5, ())
    assert ([door.rune for door in sketch.terrain.doors if door.rune], sum(p.foe for p in sketch.pieces)) == (
        ["red"],
        1,
    )


def test_the_limits_are_100_by_100_spaces_and_200_figures():
    horde = [thing("monster", n % 100, 5 + n // 100, card="skeleton") for n in range(201)]
    assert len(draft(quest(*["." * 100] * 100, things=horde[:200])).picture.sketch.pieces) == 200
    with pytest.raises(Malformed, match="at most 200 figures"):
        draft(quest(*["." * 100] * 100, things=horde))
    with pytest.raises(Malformed, match="at most 100×100"):
        draft(quest("." * 101))


def put(server, name, file, token=None, **query):
    content = file if isinstance(file, bytes) else json.dumps(file)
    return server.request(
        "PUT",
        "/api/games/descent/quest",
        token or server.key,
        params={"name": name, **query},
        content=content,
    )


def fetched(server, name):
    return server.request("GET", "/api/games/descent/quest", server.key, params={"name": name})


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b"not a quest", "Invalid JSON"),
        (b"", "empty"),
        (ROOM | {"format": 2}, "format"),
        (ROOM | {"map": None}, "has no map"),
        (ROOM | {"areas": ROOM["areas"][:1]}, "floor at 3,0 is “b”"),
        (plus(thing("monster", 4, 0, card="skelton")), "Is it “skeleton”?"),
        (plus(thing("monster", 4, 0, card="ogre")), "monster at 4,0 needs 2×2"),
        (plus(thing("door", 0, 0)), "door at 0,0 needs floor on both sides"),
        (plus(thing("pit", 1, 1)), "shares its space"),
        (plus(thing("key", 0, 0)), "needs a colour"),
        (plus(thing("lava", 0, 0)), "things.2.kind"),
    ],
)
def test_a_bad_file_names_its_fault_and_changes_nothing(server, file, words):
    put(server, "Kept", ROOM, replace="true")
    before, answer = fetched(server, "Kept").text, put(server, "Kept", file, replace="true")
    assert (answer.status_code // 100, words in answer.json()["message"]) == (4, True), answer.text
    assert fetched(server, "Kept").text == before


def test_a_file_in_capitals_with_spaces_for_rock_and_in_utf_16_is_the_same_quest(server):
    typed = json.dumps(quest("#..", "#G.", "#..")).replace('".aa"', '" AA "').replace("glyph", "Glyph")
    put(server, "Typed", typed.encode("utf-16"), replace="true")
    assert fetched(server, "Typed").text == draft(quest("#..", "#G.", "#..")).text


def test_a_saved_quest_reaches_a_waiting_table_and_is_the_hosts_alone(server):
    name, table = "<b>Crypt/1 & 2", Table.started(server, "descent")
    lord, bo = table.players
    assert (put(server, name, ROOM).json(), refusal(put(server, name, ROOM))) == ([], "name_taken")
    lord.do("open_preparation", name=name)
    assert bo.view["map"]["terrain"]["floor"] == [[0, y, 3, 1] for y in range(3)]
    assert {put(server, name, ROOM, lord.token).status_code, bo.get("/games/descent/editor").status_code} == {
        401
    }
    server.request("DELETE", "/api/games/descent/quest", server.key, params={"name": name})
    assert (refusal(fetched(server, name)), bo.view["quest"]["name"]) == ("unknown_quest", "Test")


def test_the_editor_does_not_show_what_an_overlord_prepared_without_a_map(server):
    lord = Table.started(server, "descent").players[0]
    lord.do("save_preparation", name="Ann's secret")
    assert "Ann's secret" not in server.request("GET", "/api/games/descent/quests", server.key).json()
    assert refusal(fetched(server, "Ann's secret")) == "unknown_quest"


def test_a_table_saved_while_a_move_waits_for_a_guard_plays_on(server):
    table = Table.imported(server, (ROOT / "tests/fixtures/descent-map-1.json").read_bytes())
    table.host_as(2).do("let_pass")
    assert "attack" in table.host_as(1).commands


def test_areas_saved_at_a_table_do_not_replace_a_drawn_map(server):
    put(server, "Two rooms", ROOM, replace="true")
    before, lord = fetched(server, "Two rooms").text, Table.started(server, "descent").players[0]
    assert refusal(lord.attempt("save_preparation", name="Two rooms")) == "name_taken"
    lord.do("open_preparation", name="Two rooms")
    lord.do("save_preparation", name="Two rooms")
    assert fetched(server, "Two rooms").text == before
    put(server, "Two rooms", plus(thing("pit", 0, 0)), replace="true")
    assert refusal(lord.attempt("save_preparation", name="Two rooms")) == "name_taken"


def test_areas_that_a_save_replaces_are_kept_beside_it(server):
    for area in ("Crypt", "Vault"):
        lord = Table.started(server, "descent").players[0]
        lord.do("add_area", name=area, story="", note="")
        lord.do("save_preparation", name="Twice")
    assert "kept as “Twice (earlier)”" in lord.log[-1]
    lord.do("open_preparation", name="Twice (earlier)")
    assert [area["name"] for area in lord.view["secrets"]["areas"]] == ["Vault", "Crypt"]


def test_a_save_over_a_quest_that_has_changed_since_it_was_opened_is_refused(server):
    def save(file):
        path = "/api/games/descent/quest?name=Shared&replace=true"
        return server.request("PUT", path, server.key, {"If-Match": opened}, json=file)

    put(server, "Shared", ROOM, replace="true")
    opened = fetched(server, "Shared").headers["ETag"]
    assert save(plus(thing("pit", 0, 0))).status_code == 200
    assert refusal(save(plus(thing("water", 0, 0)))) == "changed_since"
    assert "pit" in fetched(server, "Shared").text


FOE = stroke("monster", 4, 2, card="beastman", foe="Grim")


def test_a_monster_in_the_final_foes_place_is_the_final_foe():
    things = drawn(draft(ROOM, FOE, stroke("monster", 4, 2, card="ogre")))["things"]
    assert [(each["card"], each.get("foe")) for each in things if "card" in each] == [("ogre", "Grim")]


@pytest.mark.parametrize("tool", ["clear", "rock", "rubble"])
def test_losing_the_final_foe_is_a_warning(tool):
    assert draft(ROOM, FOE, stroke(tool, 4, 2)).warnings[0] == "The final foe, Grim, is gone from the map."


def test_two_areas_of_one_name_are_told_apart():
    done = draft(ROOM | {"areas": [{"name": "Hall"}] * 2}, stroke("clear", 3, 0))
    assert (done.picture.labels, done.warnings) == (("Hall", "Hall 2"), ("Hall 2 cannot be reached.",))


@pytest.mark.parametrize("name", ["Old  well", "Old well\N{ZERO WIDTH SPACE}"])
def test_a_name_that_looks_like_a_saved_one_is_refused(server, name):
    put(server, "Old well", ROOM, replace="true")
    assert refusal(put(server, name, ROOM)) == "name_alike"
    assert refusal(fetched(server, name)) == "unknown_quest"
