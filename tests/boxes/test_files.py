"""Ordinary sheets and photos, the box's own files, and reading back whatever the app writes."""

import io
import tomllib
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from gamenight import limits
from gamenight.boxes import photos, sharing, shrinking, spreadsheets
from gamenight.boxes.box import Box
from gamenight.boxes.file_text import rewritten
from gamenight.engine.refusals import Failed, Malformed, Missing, TooLarge
from tests.support.files import card_photos, monsters, saved, zipped
from tests.support.sheets import DUNGEON, Sheet


def cells(data, encoding="", entries=0):
    rows = spreadsheets.read(data, "", lambda cells: "name" in cells, encoding, entries)
    return [cells for _, cells in rows]


def workbook(rows, old=b"", new=b""):
    with zipfile.ZipFile(io.BytesIO(spreadsheets.as_xlsx("cards", rows, {}))) as book:
        return zipped({name: book.read(name).replace(old, new) for name in book.namelist()})


def test_excels_spelling_of_a_line_break_is_a_line_break():
    assert cells(workbook([["name"], ["Two@@lines"]], b"@@", b"_x000D_\n"))[1] == ["Two\r\nlines"]


@pytest.mark.parametrize("text", ["_x000D_", "_x005F_x0041_", "a bell\a", "snake_x_case"])
def test_text_that_xlsx_must_spell_out_comes_back_unchanged(text):
    assert cells(workbook([["name"], [text]]))[1] == [text]


STRICT = (
    b"http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"http://purl.oclc.org/ooxml/spreadsheetml/main",
)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (workbook([["name"], ["Moth"]], *STRICT), "Strict Open XML"),
        (zipped({"mimetype": "", "content.xml": ""}), "OpenDocument"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        ("name\nMaçã".encode("mac_roman"), "Choose its encoding"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sheet_that_cannot_be_read_is_told_the_cause(data, cause):
    with pytest.raises(Malformed, match=cause):
        cells(data)


@pytest.mark.parametrize(
    ("name", "encoding", "chosen"),
    [
        ("Bête, Maçã", "mac_roman", "mac_roman"),
        ("鼠", "cp932", "cp932"),
        ("Bête", "utf-8", "mac_roman"),
        ("Bête", "utf-16", "cp1251"),
        ("°", "utf-8", ""),
        ("°", "cp1252", ""),
    ],
)
def test_a_csv_is_read_in_the_chosen_encoding_unless_it_is_unicode(name, encoding, chosen):
    assert cells(f"name;hp\r{name};3\r".encode(encoding), chosen)[1] == [name, "3"]


@pytest.mark.parametrize("separator", ",;\t|")
def test_the_header_alone_decides_the_separator(separator):
    lines = [["Ours, all; of|them"], ['"a, b; c, d; e|f|g"', "name"], ["x", '"1,2;3|4,5;6"']]
    text = "\ufeff" + "\n".join(map(separator.join, lines))
    assert cells(text.encode("utf-16-be")) == [["a, b; c, d; e|f|g", "name"], ["x", "1,2;3|4,5;6"]]


def test_the_limit_on_rows_stretches_to_what_a_download_holds():
    data = spreadsheets.as_csv([["name"], *[["Moth"]] * 10_020])
    assert len(cells(data, entries=10_020)) == 10_021
    with pytest.raises(TooLarge, match="10,019"):
        cells(data, entries=10_019)


def test_a_downloaded_sheet_past_the_limit_on_rows_is_uploaded_again(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SHEET_ROWS", 3)
    sheet = Sheet(tmp_path)
    for xlsx in (False, True):
        assert sheet.upload(sheet.download(xlsx)).removed == []


def test_a_photo_may_be_larger_than_other_files(server):
    jpeg = saved(Image.new("RGB", (9, 9)), "JPEG") + bytes(limits.UPLOAD_BYTES)
    path = f"/box/{DUNGEON.id}/monsters/photo?id=salt-rat"
    assert server.request("POST", path, server.key, files={"file": jpeg}).status_code == 200


def test_the_api_names_the_columns_that_it_ignored(server):
    path = f"/api/packs/{DUNGEON.id}/monsters.csv?keep=true"
    answer = server.request("POST", path, server.key, content="name,hp,Remarks\nMoth,3,Lent to Bo")
    assert answer.json() == {"added": ["Moth"], "changed": [], "removed": [], "ignored": ["Remarks"]}


def shrunk(data):
    return Image.open(io.BytesIO(shrinking.shrunk(data, 600)))


def greys(picture, *places):
    return [round(picture.convert("L").getpixel(place) / 255, 1) for place in places]


@pytest.mark.parametrize(("ink", "expected"), [("black", [0, 1]), ("white", [1, 0])])
@pytest.mark.parametrize(("mode", "format"), [("RGBA", "PNG"), ("LA", "PNG"), ("P", "PNG"), ("RGBA", "GIF")])
def test_a_drawing_on_a_transparent_ground_stays_visible(mode, format, ink, expected):
    drawing = Image.new("RGBA", (900, 900))
    drawing.paste(ink, (300, 300, 600, 600))
    assert greys(shrunk(saved(drawing.convert(mode), format)), (300, 300), (9, 9)) == expected


def test_a_scan_in_16_bits_of_grey_keeps_its_shade():
    assert greys(shrunk(saved(Image.new("I;16", (50, 50), 2**15), "PNG")), (9, 9)) == [0.5]


def test_a_heic_photo_and_a_jpeg_are_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    on_its_side = Image.new("RGB", (128, 64), "red")
    on_its_side.paste("blue", (64, 0, 128, 64))
    heic = Path(__file__).with_name("on-its-side.heic").read_bytes()
    for photo in map(shrunk, (heic, saved(on_its_side, "JPEG", exif=exif))):
        assert (photo.size, greys(photo, (9, 9), (9, 119))) == ((64, 128), [0.3, 0.1])
    with pytest.raises(Malformed, match="not a whole"):
        photos.shrunk(heic[:-40])


def test_a_jpeg_of_200_megapixels_is_shrunk_and_a_png_of_70_is_told_the_limit():
    jpeg = photos.shrunk(saved(Image.new("L", (16_320, 12_240)), "JPEG"))
    assert Image.open(io.BytesIO(jpeg)).size == (600, 450)
    with pytest.raises(Malformed, match="the limit is 65 megapixels"):
        photos.shrunk(saved(Image.new("1", (10_000, 7_000)), "PNG"))


def test_a_box_with_300_photos_is_imported_by_the_api_and_by_the_form(server, tmp_path):
    pictures, box = card_photos(300), Box(tmp_path)
    box.replace(DUNGEON, "it was typed", text := "# From the blue box\n" + monsters(300, pictures))
    (tmp_path / "box/photos").mkdir()
    for name, jpeg in pictures.items():
        photos.path_of(box, name).write_bytes(jpeg)
    assert len(file := sharing.export(box)) > limits.UPLOAD_BYTES
    assert server.request("POST", "/api/box", server.key, content=file).status_code == 200
    assert server.request("POST", "/box", server.key, files={"file": file}).status_code == 303
    assert {path.stem: path.read_bytes() for path in server.data.glob("box/photos/*")} == pictures
    assert Box(server.data).read(DUNGEON).decode() == text


def test_a_box_takes_no_more_than_an_import_would_and_a_full_one_can_still_be_changed(tmp_path, monkeypatch):
    sheet = Sheet(tmp_path)
    sheet.upload("name\nMoth\nWasp\nGnat", keep=True)
    monkeypatch.setattr(limits, "BOX_ENTRIES_ADDED_TO", 2)
    with pytest.raises(Failed, match="My box is full: the limit is 2 entries"):
        sheet.upload("name\nFlea", keep=True)
    sheet.upload("name,hp\nMoth,9", keep=True)
    monkeypatch.setattr(limits, "BOX_FILE_BYTES", len(sheet.box.read(DUNGEON)))
    with pytest.raises(Failed, match="My box is full"):
        sheet.upload("name,hp\nMoth,99", keep=True)
    sharing.import_box(Box(tmp_path / "other"), sharing.export(sheet.box))
    assert Sheet(tmp_path / "other").pack.monsters["moth"].hp == 9


def test_a_damaged_version_file_is_left_off_the_list(server):
    sheet = Sheet(server.data)
    for hp in (1, 2, 3):
        sheet.upload(f"name,hp\nMoth,{hp}", keep=True)
    folder = server.data / "box/versions" / DUNGEON.id
    (folder / "00000003.json").write_bytes(b"")
    (folder / "00000003 (copy).json").write_bytes(b"{")
    assert server.request("GET", f"/box/{DUNGEON.id}/versions", server.key).text.count('name="version"') == 2
    with pytest.raises(Missing):
        sheet.box.restore(DUNGEON, "00000003")
    sheet.box.restore(DUNGEON, "00000002")
    assert (sheet.pack.monsters["moth"].hp, max(sheet.box.versions(DUNGEON))) == (1, "00000004")


@pytest.mark.parametrize(
    "typed",
    [
        "# One\n[Monsters.Moth]\n# Two\nHP = 1 # Three\nspeed = 2\n[monsters.wasp]\nhp = 1\n",
        "# One\r\n[monsters.wasp]\r\nhp = 1\r\n[monsters.moth]\r\nhp = 1 # Three\r\n# Two\r\nspeed = 2",
        "[monsters]\n# One\nwasp = {hp = 1}\n# Two\nmoth = {hp = 1, speed = 2} # Three\n",
        "# One\nmonsters.moth.hp = 1 # Three\nmonsters.wasp.hp = 1\n# Two\n",
    ],
)
def test_comments_outlast_a_change_however_the_file_is_laid_out(typed):
    new = {"name": 'A "b"\r\n\\ #', "fast": True}
    changes = {"monsters.moth": {"hp": 5}, "monsters.wasp": None, "monsters.new": new, "hero_cards.1": new}
    text = rewritten(typed.encode(), changes)
    assert [text.count(f"# {word}") for word in ("One", "Two", "Three")] == [1, 1, 1]
    expected = {"monsters": {"moth": {"hp": 5}, "new": new}, "hero_cards": {"1": new}}
    assert tomllib.loads(text.replace("HP", "hp").replace("Mo", "mo")) == expected


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf"])
def test_an_empty_csv_is_told_so_on_the_page_and_prints_nothing(data, caplog):
    with pytest.raises(Malformed, match="No header was found"):
        cells(data)
    assert caplog.text == ""


def test_a_photo_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(photos, "MOST_SECONDS", 0)
    with pytest.raises(Malformed, match="took too long"):
        photos.shrunk(saved(Image.new("RGB", (9, 9)), "JPEG"))
