"""A table keeps the pack that it started with."""

import json

from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.support.quest import GAME
from tests.support.server import ROOT
from tests.tables.packs.track import MARKS, icons, started


def test_an_export_carries_its_pack_and_leaves_the_other_laptops_box_alone(own_server, server):
    started(own_server).host.do("correct_entry", "icons.3", **MARKS)
    table = started(own_server)
    table.host.do("correct_entry", "icons.4", **MARKS)
    file = json.loads(table.export())
    copy = Table.imported(server, json.dumps(file, sort_keys=True))
    assert (icons(copy, 3), icons(copy, 4), icons(started(server))) == (
        (7, "mine"),
        (7, "mine"),
        (1, "stand-in"),
    )
    file["pack"]["spaces"]["5"] = {}
    for broken in (file, file | {"pack": None}):
        assert refusal(server.request("POST", "/api/tables/import", server.key, json=broken)) == "bad_file"


def test_a_pinned_pack_takes_a_missing_entry_from_the_built_in_one_but_no_disabled_card():
    built_in = GAME.built_in_pack()
    stored = built_in.model_dump(mode="json")
    del stored["spaces"]["5"], stored["skills"]["card-01"], stored["rivers"]
    pack = GAME.read_pack(stored)
    assert (pack.spaces, pack.rivers) == (built_in.spaces, built_in.rivers)
    assert pack.skills.keys() == built_in.skills.keys() - {"card-01"}


def test_a_quest_saved_in_the_middle_of_the_nightmare_by_format_1_plays_on(server):
    table = Table.imported(server, (ROOT / "tests/fixtures/massive-darkness-lair-1.json").read_bytes())
    assert [len(raider["carries"]) for raider in table.public.view["lair"]["raiders"]] == [1, 0]
    table.host_as(1).do("end_activation")
    table.host_as(2).do("end_activation")
    table.host.do("enter_claws", claws=1)
    assert [hero["fire"] for hero in table.public.view["heroes"]] == [1, 1]
