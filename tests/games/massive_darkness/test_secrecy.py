"""Nobody, the host included, receives a byte that depends on a face-down stone or the skill deck's order."""

import json

import pytest

from gamenight.testing.secrecy import received
from tests.support.api import Table
from tests.support.box_setup import with_photos
from tests.support.quest import GAME


def exported_at_the_lair(server):
    table = Table.started(server, "massive-darkness")
    while "place_dragon" not in (commands := table.host.commands):
        table.host.do(next(command for command in ("next", "skip") if command in commands))
    return json.loads(table.export())


def seen(server, file, story):
    table = Table.imported(server, json.dumps(file)).reclaimed()
    return received(table, table.players[:1], story(table))


def with_secrets_changed(file, but_stone=None):
    changed = json.loads(json.dumps(file))
    state = changed["snapshot"]["saved"]["state"]
    state["skills"]["deck"].reverse()
    stones = [stone for stone in state["quest"]["lair"]["stones"] if stone["id"] != but_stone]
    for stone, entry in zip(stones, [stone["entry"] for stone in reversed(stones)], strict=True):
        stone["entry"] = entry
    return changed


def play_in_the_lair(table):
    ann, bo = table.players
    yield ann.attempt("place_dragon", edge="north")
    yield ann.attempt("move", target="3")
    yield ann.attempt("undo")
    yield ann.attempt("pick_up", target="4")
    yield ann.send("undo")
    yield ann.send("escape")
    yield ann.attempt("drop", stone="4", zone="west")
    yield bo.attempt("end_activation")
    yield table.host.attempt("enter_claws", claws=1)
    yield ann.attempt("destroy_stone", stone="6")
    yield table.host.attempt("correct_entry", "stones.1", rune="none", loot="none")
    yield table.host.attempt("undo")
    yield table.host.attempt("declare_result", result="lost")


@pytest.mark.parametrize("photographed", [(), ("skills", "stones", "runes")], ids=["plain", "with photos"])
def test_face_down_leftover_and_destroyed_stones_and_the_decks_order(own_server, photographed):
    keys = [key for key, _entry in GAME.built_in_pack().entries() if key.kind in photographed]
    photos = with_photos(own_server, GAME.id, keys)
    file = exported_at_the_lair(own_server)
    unchanged = seen(own_server, file, play_in_the_lair)
    assert any(name in each for name in photos.values() for each in unchanged) == bool(photographed)
    assert seen(own_server, with_secrets_changed(file, but_stone=4), play_in_the_lair) == unchanged
    assert seen(own_server, with_secrets_changed(file), play_in_the_lair) != unchanged
