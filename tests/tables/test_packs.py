"""Origins, correction on the spot, My box, pinning and damaged files."""

import json
import shutil
import tomllib

import pytest

from gamenight.boxes.box import Box
from gamenight.engine import pack_files
from gamenight.engine.pack_files import DamagedPack
from gamenight.testing.api import drain, refusal
from tests.support.api import Table
from tests.support.quest import GAME
from tests.support.server import ROOT, Server

FILE = "box/massive-darkness.toml"
MARKS = {"skill": False, "marks": 7, "manipulation": False}


def started(server):
    return Table.started(server, "massive-darkness")


def icons(table, space=3):
    entry = table.public.view["track"][space - 1]["icons"]
    return entry["marks"], entry["origin"]


def box_with(folder, text):
    (folder / "box").mkdir(parents=True, exist_ok=True)
    (folder / FILE).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Box(folder)


def test_no_invented_entry_passes_for_the_publishers():
    pack = GAME.built_in_pack()
    printed = {key: entry for key, entry in pack.entries() if entry.origin == "printed"}
    assert {key.partition(".")[0] for key in printed} == {"numbers", "enemies", "constructs", "legends"}
    printed = {key: entry.value for key, entry in printed.items() if key.startswith("numbers")}
    assert printed == {"numbers.xp-leader": 2, "numbers.campaign-common": 10, "numbers.campaign-rare": 3}
    invented = [*pack.icons.values(), *pack.skills.values(), *pack.stones.values(), *pack.cultists.values()]
    invented += [*pack.bosses.values(), *pack.rivers.values(), *pack.boss_dice.values()]
    assert {entry.origin for entry in invented} == {"stand-in"}


def test_a_correction_holds_here_and_in_new_tables_while_running_ones_keep_their_pack(own_server):
    table, running = started(own_server), started(own_server)
    waiting = Table.create(own_server, "massive-darkness")
    waiting.join("Cy")
    assert "Stand-in" in table.public.get("/t/{code}/tv").text
    assert refusal(table.players[0].send("correct_entry:icons.3", MARKS)) == "host_only"
    table.host.do("correct_entry", "icons.3", **MARKS)
    own_server.restart()
    waiting.host.do("start")
    assert [icons(each) for each in (table, waiting, running)] == [(7, "mine"), (7, "mine"), (1, "stand-in")]
    assert tomllib.loads((own_server.data / FILE).read_text()) == {"format": 1, "icons": {"3": MARKS}}


def test_undo_and_rewind_take_a_correction_out_of_my_box_again(own_server):
    table = started(own_server)
    table.host.do("correct_entry", "icons.3", **MARKS)
    table.players[0].do("adjust", "1-xp", by=1)
    table.host.do("undo")
    assert icons(table) == icons(started(own_server)) == (1, "stand-in")
    table.host.do("correct_entry", "icons.3", **MARKS)
    table.host.do("rewind", before=table.host.choices("rewind")[-1])
    assert icons(started(own_server)) == (1, "stand-in")
    table.host.do("take_back_rewind")
    assert icons(table) == icons(started(own_server)) == (7, "mine")

    started(own_server).host.do("correct_entry", "icons.3", **MARKS | {"marks": 9})
    table.host.do("undo")
    assert icons(started(own_server)) == (9, "mine")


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


def test_a_bad_correction_changes_nothing(server):
    table = started(server)
    answer = table.host.attempt("correct_entry", "dice.blue", faces="blank, blank, 2 spoons, -, -, -")
    assert (refusal(answer), "2 spoons" in answer.text) == ("bad_value", True)
    assert not (server.data / FILE).exists()


@pytest.mark.parametrize(
    "text",
    [
        '[stones.1]\nloot = "two-treasures"\nrune = "none"\n',
        '\ufeff# Ours\r\n\r\n[Stones.1]\r\nLoot = "Two Treasures"\r\nRUNE = "None"\r\n',
        'Format = 1\nstones = {1 = {rune = "none", loot = "two-treasures"}}',
    ],
)
def test_a_box_as_people_type_it(tmp_path, text):
    box = box_with(tmp_path, text)
    pack, faults = box.open(GAME)
    assert (pack.stones["1"].values, faults) == ({"rune": "none", "loot": "two-treasures"}, [])
    box.follow(GAME, pack, pack.corrected({"stones.2": {"rune": "none"}}), going_back=False)
    assert [entry.rune for entry in box.open(GAME).pack.stones.values()][:3] == ["none", "none", "south-east"]
    assert ("# Ours" in (tmp_path / FILE).read_text("utf-8")) == ("# Ours" in text)


@pytest.mark.parametrize(
    ("text", "says", "keeps_the_rest"),
    [
        ("[icons.3]\nmarks = 12", "at [icons.3] (marks: Input should be less than or equal to 9)", True),
        (
            "[icons.3]\nmark = 1",
            "at [icons.3] (mark is not one of its fields: skill, marks, manipulation)",
            True,
        ),
        ("[icon.3]\nmarks = 1", "at [icon.3] (there is no such entry; the nearest is icons.3)", True),
        ("[numbers.xp-leader]\nvalue = 3", "at [numbers.xp-leader] (the rules print it", True),
        ("[icons]\n3 = 1", "at [icons.3] (it needs a heading of its own", True),
        ("[icons.3]\nmarks = \n", "at [icons.3] (Invalid value (at line 4", False),
        ("[icons.3]\n[Icons.3]", "at [icons.3] (it stands there twice)", False),
    ],
)
def test_a_damaged_box_names_the_file_and_the_entry(tmp_path, text, says, keeps_the_rest):
    pack, (fault,) = box_with(tmp_path, f"[levels.2]\ncost = 6\n{text}").open(GAME)
    assert fault.startswith(f"The pack file {FILE} is damaged {says}")
    assert (pack.icons["3"].origin, pack.levels["2"].cost) == ("stand-in", 6 if keeps_the_rest else 5)


@pytest.mark.parametrize(
    ("text", "says"), [("x".encode("utf-16"), "UTF-8"), ("format = 2", "newer Game Night")]
)
def test_a_box_that_cannot_be_read_at_all(tmp_path, text, says):
    assert says in box_with(tmp_path, text).faults()[0]


def test_the_server_starts_with_a_damaged_box_says_so_and_never_overwrites_it(tmp_path):
    damaged = '[skills.card-01]\nname = "Unclosed\n'
    box_with(tmp_path / "data", damaged)
    with Server(tmp_path) as server:
        table = started(server)
        for told in (server.output, table.host.get("/").text, " ".join(table.public.log)):
            assert f"{FILE} is damaged at [skills.card-01]" in told
        table.host.do("correct_entry", "icons.3", **MARKS)
        assert (icons(table), "My box could not keep it" in table.public.log[-1]) == ((7, "mine"), True)
    assert (tmp_path / "data" / FILE).read_text() == damaged


def test_a_damaged_built_in_pack_stops_only_new_tables_of_its_game(tmp_path, monkeypatch):
    copy = shutil.copy(GAME.pack_file, tmp_path / "pack.toml")
    copy.write_text(copy.read_text("utf-8").replace('loot = "skill"', 'loot = "gold"', 1), "utf-8")
    with pytest.raises(DamagedPack, match=r"pack\.toml is damaged \(stones\.1\.loot"):
        pack_files.built_in(GAME.pack_type, copy)
    monkeypatch.setattr(GAME, "pack_file", copy)
    (fault,) = Box(tmp_path).faults()
    assert "No table of Massive Darkness 2 can start" in fault


def test_correcting_an_entry_keeps_its_comments_and_going_back_restores_a_later_hand_edit(tmp_path):
    box, pack = box_with(tmp_path, "[Icons.3]\n# Checked\nMarks = 4 # twice\n"), GAME.built_in_pack()
    corrected = pack.corrected({"icons.3": MARKS})
    box.follow(GAME, pack, corrected, going_back=False)
    assert "# Checked\nMarks = 7 # twice" in (tmp_path / FILE).read_text()
    box.follow(GAME, corrected, pack, going_back=True)
    assert box.open(GAME).pack.icons["3"].marks == 4


@pytest.mark.parametrize("text", ["icons = 5", "[[icons]]\nmarks = 1", "[icons]\n3 = 1"])
def test_a_box_of_the_wrong_shape_is_not_written_to(tmp_path, text):
    pack = GAME.built_in_pack()
    with pytest.raises(DamagedPack, match=r"heading such as \[icons\.3\]"):
        box_with(tmp_path, text).follow(GAME, pack, pack.corrected({"icons.3": MARKS}), going_back=False)
    assert (tmp_path / FILE).read_text() == text


def test_every_entry_of_a_very_large_box_can_be_corrected_while_screens_hold_only_the_first(server):
    box_with(server.data, "".join(f'[skills.own-{n}]\nname = "Skill {n}"\n' for n in range(1_000)))
    table = started(server)
    keys = [offer["key"] for offer in table.host.read()["offers"]]
    assert len(keys) == len(set(keys))
    assert sum(key.startswith("correct_entry:skills.") for key in keys) == 1_036
    with table.host.socket("dashboard") as socket:
        socket.send("sheet box-sheet")
        sheet = "".join(drain(socket) + drain(socket))
        socket.send("sheet form-sheet correct_entry:skills.own-399")
        form = "".join(drain(socket) + drain(socket))
    assert (sheet.count('<details id="entry-skills-'), "The other 886 are on" in sheet) == (150, True)
    assert 'value="Skill 399"' in form
    values = Box(server.data).open(GAME).pack.skills["own-399"].values
    table.host.do("correct_entry", "skills.own-399", **values | {"name": "Last"})
    assert Box(server.data).open(GAME).pack.skills["own-399"].name == "Last"
    table.host.do("undo")
    assert Box(server.data).open(GAME).pack.skills["own-399"].name == "Skill 399"
