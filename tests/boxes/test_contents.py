"""What a file of My box may hold, and what comes of a damaged one."""

import shutil

import pytest

from gamenight.boxes.box import Box
from gamenight.engine import pack_files
from gamenight.engine.pack_files import DamagedPack
from tests.boxes.by_hand import FILE, box_with
from tests.support.quest import GAME
from tests.support.server import Server
from tests.tables.packs.track import MARKS, icons, started


@pytest.mark.parametrize(
    "text",
    [
        '[stones.1]\nloot = "two-treasures"\nrune = "none"\n',
        '\ufeff# Ours\r\n\r\n[Stones.1]\r\nLoot = "Two Treasures"\r\nRUNE = "None"\r\n',
        'Format = 1\nstones = {1 = {rune = "none", loot = "two-treasures"}}',
    ],
)
def test_a_box_is_read_however_people_spell_its_headings_and_words(tmp_path, text):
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
def test_a_box_that_cannot_be_read_at_all_is_named_and_left_out(tmp_path, text, says):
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


@pytest.mark.parametrize("text", ["icons = 5", "[[icons]]\nmarks = 1", "[icons]\n3 = 1"])
def test_a_box_of_the_wrong_shape_is_not_written_to(tmp_path, text):
    pack = GAME.built_in_pack()
    with pytest.raises(DamagedPack, match=r"heading such as \[icons\.3\]"):
        box_with(tmp_path, text).follow(GAME, pack, pack.corrected({"icons.3": MARKS}), going_back=False)
    assert (tmp_path / FILE).read_text() == text
