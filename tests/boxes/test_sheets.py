"""Sheets: the round trip, files as people save them, bad files and the limits."""

import io
import re
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook, load_workbook

from gamenight.boxes.faults import Faulty
from gamenight.boxes.spreadsheets import ENCODINGS
from gamenight.engine.refusals import Malformed, TooLarge
from gamenight.games import GAMES
from tests.support.sheets import EVERY_KIND, Sheet, as_text, rows_of

BEAST = {
    "name": "Bête; “noire”, Größe",
    "hp": 3,
    "speed": 4,
    "effect": "armour",
    "amount": 2,
    "ahead": "Salt Rat, Salt Rat",
}
FIRST_ENTRIES = {
    ("draco-magi", "dragons"): {"name": "Deep Sea", "melee": 4, "text": "Two\nlines"},
    ("draco-magi", "battlefields"): {"name": "Bog", "gem": "red", "text": "Two\nlines"},
    ("massive-darkness", "readings"): {"name": "Theirs", "value": 2},
    ("massive-darkness", "omitted"): {"name": "Theirs", "defence": "2 blue + 1 black"},
}


def outcome(edit):
    return edit.added, [each.name for each in edit.changed], edit.removed


def as_xlsx(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(("game", "kind"), EVERY_KIND, ids=[f"{game.id}-{kind}" for game, kind in EVERY_KIND])
def test_every_kind_survives_download_and_upload_in_both_formats(tmp_path, game, kind):
    sheet = Sheet(tmp_path, kind, game)
    if first := FIRST_ENTRIES.get((game.id, kind)):
        sheet.upload(
            sheet.rows(first | {"owner": next(iter((sheet.pack.places(kind) or {"": ""}).values()))})
        )
    file, before, rows = sheet.box.read(game), sheet.download(), sheet.rows()
    assert (rows[0][:2], len(rows) - 1) == (["id", "name"], len(sheet.pack.of_kind(kind)))
    assert len(rows) > 1
    for xlsx in (False, True):
        assert outcome(sheet.upload(sheet.download(xlsx))) == ([], [], [])
    assert (sheet.box.read(game), sheet.download()) == (file, before)


def numbers_as(pattern):
    return lambda rows: [[re.sub(r"^(-?\d+)$", pattern, cell) for cell in row] for row in rows]


def header_as(change):
    return lambda rows: [[*map(change, rows[0])], *rows[1:]]


VARIANTS = {
    "semicolons": lambda rows: as_text(rows, ";").encode(),
    "tabs": lambda rows: as_text(rows, "\t").encode(),
    "a BOM": lambda rows: as_text(rows).encode("utf-8-sig"),
    "UTF-16 with tabs": lambda rows: as_text(rows, "\t").encode("utf-16"),
    "UTF-16 with no BOM": lambda rows: as_text(rows).encode("utf-16-be"),
    "Windows-1252": lambda rows: as_text(rows, ";").encode("cp1252"),
    "LF": lambda rows: as_text(rows, ending="\n"),
    "CR": lambda rows: as_text(rows, ending="\r"),
    "no last line ending": lambda rows: as_text(rows).rstrip(),
    "a title": lambda rows: "Our monsters, by name; 2026\n\n" + as_text(rows, ";"),
    "a padded title": lambda rows: [["Name", *[""] * 5], *rows],
    "a title that starts with Name": lambda rows: "Name,My monsters\n" + as_text(rows, ";"),
    "xlsx with a title that starts with Name": lambda rows: as_xlsx([["Name", "My monsters"], *rows]),
    "two BOMs": lambda rows: ("\ufeff" + as_text(rows)).encode("utf-8-sig"),
    "Excel's separator line": lambda rows: "sep=;\r\n" + as_text(rows, ";"),
    "blank rows": lambda rows: [[], *(each for row in rows for each in (row, [], [" "] * len(row)))],
    "headers in capitals with spaces": header_as(lambda title: f" {title.upper().replace('_', ' ')} "),
    "the form's labels": header_as(lambda title: {"size": "Ranks that it fills"}.get(title, title)),
    "columns in another order": lambda rows: [row[::-1] for row in rows],
    "rows in another order": lambda rows: [rows[0], *rows[:0:-1]],
    "empty columns on both sides": lambda rows: [["", *row, "", ""] for row in rows],
    "no origin column": lambda rows: [row[:-1] for row in rows],
    "3.0": numbers_as(r"\1.0"),
    "3,0": lambda rows: as_text(numbers_as(r"\1,0")(rows), ";"),
    "no-break spaces": lambda rows: [[cell.replace(" ", "\xa0") for cell in row] for row in rows],
    "stray spaces": lambda rows: [[f" {cell} " for cell in row] for row in rows],
    "words in capitals": lambda rows: [
        [row[0].upper(), row[1], *(c.upper() if c.islower() else c for c in row[2:])] for row in rows
    ],
    "xlsx with a title and floats": lambda rows: as_xlsx(
        [["Monsters"], [], *([float(c) if c.isdigit() else c for c in row] for row in rows)]
    ),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_as_people_save_it_gives_the_same_box_as_a_clean_one(tmp_path, variant):
    clean, other = Sheet(tmp_path / "clean"), Sheet(tmp_path / "other")
    rows = clean.rows(BEAST)
    rows[2][rows[0].index("hp")] = "77"
    assert (
        outcome(clean.upload(rows))
        == outcome(other.upload(VARIANTS[variant](rows)))
        == ([BEAST["name"]], ["Sump Crab"], [])
    )
    assert other.download() == clean.download()


@pytest.mark.parametrize(
    ("name", "encoding", "asked"), [("Крыса", "cp1251", "cp1251"), ("Żółw błotny", "cp1250", "cp1250")]
)
def test_a_sheet_is_read_in_any_windows_encoding_that_is_chosen(tmp_path, name, encoding, asked):
    sheet = Sheet(tmp_path)
    assert sheet.upload(as_text(sheet.rows({"name": name})).encode(encoding), encoding=asked).added == [name]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le"])
def test_a_tiny_sheet_is_read_right_whatever_its_letters(tmp_path, encoding):
    for name in ("Maçã", "Açaí", "Señor", "Émile", "ÉPÉE", "à", "Œil – ½", "ÄÖÜäöüß"):
        assert Sheet(tmp_path).upload(f"id,name\r\n,{name}".encode(encoding), preview=True).added == [name]


def test_keeping_the_rest_still_finds_an_entry_by_its_name(tmp_path):
    monsters, abilities = Sheet(tmp_path), Sheet(tmp_path, "abilities")
    assert outcome(monsters.upload("name;hp\nSump Crab;3\nMoth;1", keep=True)) == (
        ["Moth"],
        ["Sump Crab"],
        [],
    )
    for text in ("name,owner\nBite,Moth", "name,owner\nDust,Moth\nBite,Moth"):
        abilities.upload(text, keep=True)
    assert [abilities.pack.ability("moth", slot).name for slot in (1, 2)] == ["Bite", "Dust"]


def test_ids_and_levels_that_a_spreadsheet_wrote_as_decimals_are_whole_numbers(tmp_path):
    track = Sheet(tmp_path, "icons", GAMES["massive-darkness"])
    flags = [[{"yes": "TRUE", "no": "FALSE"}.get(cell, cell) for cell in row] for row in track.rows()]
    assert outcome(track.upload(numbers_as(r"\1,0")(flags))) == ([], [], [])
    heroes = Sheet(tmp_path, "characters")
    heroes.upload(heroes.rows({"name": "Kit", "hp": "20,0", "speed": "3; 4"}))
    assert (heroes.pack.characters["kit"].hp, heroes.pack.characters["kit"].speed) == ("20", "3, 4")


def test_a_range_is_two_columns_and_a_new_ability_finds_its_owner(tmp_path):
    monsters, abilities = Sheet(tmp_path), Sheet(tmp_path, "abilities")
    monsters.upload(monsters.rows({"name": "Moth"}))
    bite = {"owner": "MOTH", "die": "d6", "low": 3, "high": 6, "effect": "wound", "amount": 1}
    abilities.upload(abilities.rows(bite | {"name": "Bite"}, bite | {"name": "Dust"}))
    assert [(a.name, a.low, a.high) for a in map(abilities.pack.ability, ["moth"] * 2, (1, 2))] == [
        ("Bite", 3, 6),
        ("Dust", 3, 6),
    ]
    with pytest.raises(Faulty, match="column owner: Moth has no room"):
        abilities.upload(abilities.rows(bite | {"name": "Third"}))
    monsters.upload(monsters.rows()[:-1])
    assert "moth-1" not in abilities.pack.abilities


def test_a_row_that_is_left_out_is_removed_unless_kept_and_a_preview_changes_nothing(tmp_path):
    sheet = Sheet(tmp_path)
    header, rat, *rest = everything = sheet.rows({"name": "Moth"})
    assert outcome(sheet.upload([header, *rest], preview=True)) == (["Moth"], [], ["Salt Rat"])
    assert sheet.box.read(sheet.game) == b""
    sheet.upload([header, *rest])
    assert ("salt-rat" in sheet.pack.monsters, outcome(sheet.upload([header, *rest]))) == (
        False,
        ([], [], []),
    )
    assert outcome(sheet.upload([header, rat], keep=True)) == (["Salt Rat"], [], [])
    assert (len(sheet.rows()), sheet.pack.monsters["salt-rat"].origin) == (len(everything), "stand-in")


def test_two_new_rows_of_one_name_are_two_cards(tmp_path):
    sheet = Sheet(tmp_path)
    sheet.upload(
        sheet.rows(
            {"name": "Salt Rat", "hp": 1}, {"name": "Salt Rat", "hp": 2}, {"name": "Fowler"}, {"name": "龍"}
        )
    )
    new = [card for card in sheet.pack.monsters.values() if card.origin == "mine"]
    assert (len({card.id for card in new} - {"salt-rat", "fowler"}), [card.hp for card in new[:2]]) == (
        4,
        [1, 2],
    )


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@SUM(A1)", "'=x", "'tis", "2.0", "TRUE"])
def test_a_name_like_a_formula_stays_text_and_comes_back_unchanged(tmp_path, name):
    sheet = Sheet(tmp_path / "one")
    sheet.upload(
        as_xlsx([["name", "hp"], [f"'{name}" if re.match("'*[-=+@]", name) else name, 1]]), keep=True
    )
    cell = list(load_workbook(io.BytesIO(sheet.download(xlsx=True))).active["B"])[-1]
    assert (cell.data_type, rows_of(sheet.download())[-1][1][0] in "=+-@") == ("s", False)
    for xlsx in (False, True):
        assert Sheet(tmp_path / str(xlsx)).upload(sheet.download(xlsx)).added == [name]


def test_a_bad_file_changes_nothing_and_names_every_fault_by_row_and_column(tmp_path):
    sheet = Sheet(tmp_path)
    text = """Monsters
id,name,hp,efect,picture,effect_2,behind
salt-rat,Salt Rat,many,,beest,,

salt-rat,Again,1,,,,
,,1.5,,,,
,Sound,1,,,,
,Ward,1,,,armour,
,Lonely,1,,,,Salt Rut
,Wide,1,,,,,7
"""
    with pytest.raises(Faulty) as caught:
        sheet.upload(text)
    assert [*map(str, caught.value.faults)] == [
        "Row 2, column D: “efect” is not a column of this sheet; the nearest is “effect”.",
        "Row 3, column hp: “many” is not a whole number from 1 to 300.",
        "Row 3, column picture: “beest” is not allowed here; the nearest is “beast”.",
        "Row 5, column id: “salt-rat” is in row 3 too; for a new entry, leave it empty.",
        "Row 6, column name: it is empty.",
        "Row 6, column hp: “1.5” is not a whole number from 1 to 300.",
        "Row 8, column amount_2: armour needs a number other than 0.",
        "Row 9, column behind: no monster is called Salt Rut; the nearest is Salt Rat.",
        "Row 10, column H: this cell has no heading; text that holds the separator needs quotes.",
    ]
    assert sheet.box.read(sheet.game) == b""


@pytest.mark.parametrize(
    ("game", "kind", "data", "words"),
    [
        ("darkest-dungeon", "monsters", b"", "No header"),
        ("darkest-dungeon", "monsters", b"id,name\n", "Monsters: the game needs at least 1"),
        ("darkest-dungeon", "monsters", b"id,nmae,hp\n", "column name: this column is missing"),
        ("darkest-dungeon", "monsters", b"name,hp,HP\nA,1,1", "hp is there twice"),
        ("darkest-dungeon", "monsters", b'name,hp\n"A,1\nB,2\n', "Row 2"),
        ("darkest-dungeon", "monsters", b"\x89PNG\r\n\x1a\n\0\0\x81\x98\xff", "not a CSV|No header"),
        ("darkest-dungeon", "monsters", b"PK\3\4 cut short", "cut short"),
        ("darkest-dungeon", "monsters", b"\xd0\xcf\x11\xe0", "old .xls"),
        (
            "darkest-dungeon",
            "traps",
            as_xlsx([["name", "low"], ["A", datetime(2026, 3, 6)]]),
            "Row 2, column low: .* date",
        ),
        ("darkest-dungeon", "monsters", b"nmae,hp\nA,1", "nearest is “name”"),
        ("darkest-dungeon", "monsters", b"id,name\nfowler,Ogre", "id of a card of another kind"),
        ("darkest-dungeon", "abilities", b"id,name,owner\nfowler-1,Shot,Seep", "belongs to Fowler"),
        ("draco-magi", "dragons", b"name,melee\nHidra,1", "nearest is “Hydra”"),
        ("massive-darkness", "levels", b"name,cost\nLevel 11,1", "no place for another"),
        ("massive-darkness", "levels", b"id,name\n2,Second", "column name: the rules rest on it"),
        (
            "massive-darkness",
            "constructs",
            b"id,name,health\nguard-iii,Guard III,1",
            "the rules print it, so it stays “7”",
        ),
        ("descent", "dice", b"id,name\ngren,Green", "nearest is “green”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_sound_sheet_is_refused_with_its_reason(tmp_path, game, kind, data, words):
    with pytest.raises(Malformed, match=words):
        Sheet(tmp_path, kind, GAMES[game]).upload(data)
    assert not (tmp_path / "box").exists()


def test_a_sheet_past_a_limit_is_refused(tmp_path):
    sheet = Sheet(tmp_path, "classes", GAMES["massive-darkness"])
    names = [f"Class {n}" for n in range(10_001)]
    assert len(sheet.upload("\n".join(["name", *names[1:]]), preview=True).added) == 10_000
    with pytest.raises(TooLarge, match="10,000"):
        sheet.upload("\n".join(["name", *names]))
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 21_000_000)
    with pytest.raises(TooLarge, match="unpacked: the limit is 20 MB"):
        sheet.upload(bomb.getvalue())


def test_a_column_of_the_users_own_is_ignored_and_named(host):
    sheet = Sheet(host.server.data)
    header, *rows = sheet.rows({"name": "Moth"})
    text = as_text([["Remarks", *header, "HP 2", "Page"], *(["Fine", *row, "x", "3"] for row in rows)])
    edit = sheet.upload(text, preview=True)
    assert (outcome(edit), edit.ignored) == ((["Moth"], [], []), ["Remarks", "HP 2", "Page"])
    preview = host.post("/box/darkest-dungeon/monsters/sheet", files={"file": text.encode()}).text
    assert "will be ignored: Remarks, HP 2, Page." in preview
    assert sheet.upload("Name,Remarks\nMoth,Fine", keep=True).added == ["Moth"]


@pytest.mark.parametrize(("game", "kind"), [("darkest-dungeon", "items"), ("descent", "monsters")])
def test_the_sheet_of_another_kind_is_not_taken_for_one_with_columns_of_the_users_own(tmp_path, game, kind):
    with pytest.raises(Faulty, match=f"these are the columns of “{kind.title()}” in {GAMES[game].title}"):
        Sheet(tmp_path).upload(Sheet(tmp_path, kind, GAMES[game]).download())


@pytest.mark.parametrize("title", ["Sped", "ph", "Speeed", "hp per lvl", "pictures"])
def test_a_near_miss_of_a_column_is_an_error(tmp_path, title):
    with pytest.raises(Faulty, match=f"“{title}” is not a column"):
        Sheet(tmp_path).upload(f"name,size,{title}\nMoth,1,1", keep=True)


@pytest.mark.parametrize("saved", [as_text, as_xlsx])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_cell_may_be_wrapped_by_hand(tmp_path, saved, ending):
    quests, heroes = Sheet(tmp_path, "quests", GAMES["descent"]), Sheet(tmp_path, "characters")
    quests.upload(saved([["id", "name", "objective"], ["custom", f"Our{ending}own", f"Kill {ending}all"]]))
    heroes.upload(
        saved([["name", "hp", "speed", "note"], ["Kit", f"9,{ending}10", "1", f"One.{ending}Two."]]),
        keep=True,
    )
    quest, kit = quests.pack.quests["custom"], heroes.pack.characters["kit"]
    assert (quest.name, quest.objective, kit.hp, kit.note) == ("Our own", "Kill all", "9, 10", "One.\nTwo.")


def test_the_upload_form_shows_each_encoding_by_its_label(host):
    page = host.get("/box/darkest-dungeon").text
    assert [name for name, label in ENCODINGS.items() if f'"{name}">{label}<' not in page] == []


def test_a_remark_that_lists_columns_is_not_taken_for_the_header(tmp_path):
    edit = Sheet(tmp_path).upload("name;Remarks\nMoth;check, hp, speed", keep=True)
    assert (edit.added, edit.ignored) == (["Moth"], ["Remarks"])


def test_a_wrapped_name_with_a_comma_is_told_what_to_do(tmp_path):
    with pytest.raises(Faulty, match=r"put it on one, or close a quotation mark left open\.$"):
        Sheet(tmp_path).upload('name,hp\n"Rat,\nGiant",3', keep=True)
