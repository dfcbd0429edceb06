"""Nothing in an unrevealed area, and no hidden trap, changes a byte that the others receive."""

import json

from gamenight.testing.secrecy import received
from tests.games.descent.maps import quest, thing
from tests.support.descent_photos import pictured

SMALL = quest(
    ".G.bb",
    "...bb",
    "S..bb",
    things=[
        thing("door", 3, 0),
        thing("monster", 4, 2, card="skeleton"),
        thing("door", 1, 3, side="north", width=1),
    ],
)
SMALL["map"]["floor"].append(".c")
SMALL["areas"].append({"name": "Closet"})


def with_other_secrets():
    """The same first two areas, further from the corner, with other things and other areas round them."""
    floor = [
        "dddddddddd",
        "dd.ddddd.d",
        "dd",
        "dddaaaccee",
        "dddaaacce",
        "dddaaacc",
        "bbbbbbbbb",
        "bbbbbbbbb",
    ]
    things = [each | {"x": each["x"] + 3, "y": each["y"] + 3} for each in SMALL["map"]["things"]][::-1]
    things += [
        thing("monster", 0, 0, card="ogre", foe="Grim"),
        thing("stairs", 9, 0),
        thing("door", 2, 6, side="north", width=1),
    ]
    things += [thing("chest", 0, 7, loot={"coins": 7}), thing("key", 1, 7, colour="red"), thing("pit", 8, 3)]
    first, second, _ = SMALL["areas"]
    hidden = [{"name": f"Grim hall {n}", "story": "Grim", "note": "Grim"} for n in range(3)]
    areas = [first | {"note": "Grim"}, hidden[0], second, *hidden[1:]]
    return SMALL | {"areas": areas, "map": {"floor": floor, "things": things}}


def a_turn(table, file, hides_a_trap):
    lord, bo, _ = table.players
    yield lord.do("load_preparation", prepared=json.dumps(file))
    for player in table.players:
        player.do("ready")
    if hides_a_trap:
        lord.do("arm", card="spiked-pit")
        lord.do("set_trap", card="spiked-pit", x=1, y=2)
    bo.do("declare", action="run")
    yield bo.attempt("move", to="2,1")
    yield bo.attempt("move", to="1,3")
    yield table.host.attempt("put_figure", figure="h1", x=1, y=3)
    yield bo.attempt("open_door")
    yield bo.get("/t/{code}/look/m2")
    yield bo.get("/t/{code}/look/m1")
    assert "Grim" in lord.get("/t/{code}").text or not hides_a_trap


def test_an_unrevealed_area_the_maps_bounds_and_a_hidden_trap(arrange, photos):
    one, other = (arrange(hand=[card], threat=9) for card in ("doom", "spiked-pit"))
    seen = received(one, one.players[1:2], a_turn(one, SMALL, False))
    assert seen == received(other, other.players[1:2], a_turn(other, with_other_secrets(), True))
    assert any("Story b" in text and "Skeleton 1" in text for text in seen)
    guarded = {key for key in pictured(photos, seen) if key.startswith(("cards", "monsters"))}
    assert guarded == ({"monsters.skeleton"} if photos else set())
