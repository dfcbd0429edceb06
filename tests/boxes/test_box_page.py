"""My box through the server: forms, photos, sharing, versions, a table's update and the bots' trial."""

import io
import re
import zipfile

import pytest
from PIL import Image

from gamenight.boxes import sharing, trial
from gamenight.boxes.box import Box
from gamenight.engine.refusals import Malformed
from gamenight.games import GAMES
from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.support.sheets import DUNGEON, EVERY_KIND, Sheet, rows_of

DD, MD = "darkest-dungeon", "massive-darkness"


def test_every_kind_has_its_page_and_its_forms(host):
    for game, kind in EVERY_KIND:
        queries = [f"entry={id}" for id in list(game.built_in_pack().of_kind(kind))[-1:]]
        for query in ["", *queries, *["new"] * (kind in game.pack_type.growing)]:
            assert host.get(f"/box/{game.id}?kind={kind}&{query}").status_code == 200, (game.id, kind, query)
    assert "<b>223</b> of 223 are stand-ins" in host.get("/box").text
    assert re.findall("<strong>(.*?)</strong>", host.get(f"/box/{DD}?q=RAT+salt").text)[0] == "Salt Rat"


def test_the_api_downloads_previews_and_applies_a_sheet(host):
    path = f"/api/packs/{DD}/monsters.csv"
    download = host.get(path)
    assert (download.headers["content-type"], download.content[:8]) == (
        "text/csv; charset=utf-8",
        b"id,name,",
    )
    answer = host.post(path, content=download.content + b",Moth,9\r\n")
    assert (answer.status_code, answer.json()) == (200, {"added": ["Moth"], "changed": [], "removed": []})
    assert rows_of(host.get(path).content)[-1][:3] == ["moth", "Moth", "9"]
    assert (
        len(host.post(f"{path}?preview=1", content="name\nX").json()["removed"])
        == len(rows_of(host.get(path).content)) - 1
    )
    assert refusal(host.post(f"{path}?preview=maybe", content="name\nX")) == "bad_value"
    bad = host.post(path, content=b"name,hp\nA,x")
    assert (
        bad.status_code,
        bad.json()["faults"][0]["column"],
        "Row 2, column hp" in bad.json()["message"],
    ) == (422, "hp", True)
    assert refusal(host.post(path, content=b" " * (20 * 2**20 + 1)), 413) == "too_large"
    assert refusal(host.get(f"/api/packs/{DD}/monster.csv"), 404) == "unknown_kind"


@pytest.mark.parametrize(
    "path", ["/box", f"/box/{DD}", f"/box/{DD}/trial", "/api/box", f"/api/packs/{DD}/monsters.csv"]
)
def test_my_box_is_the_hosts_alone(host, path):
    assert host.server.request("GET", path).status_code == 401
    assert host.server.request("POST", path).status_code in (401, 405)


def test_a_form_shows_its_errors_beside_their_fields_and_keeps_text_as_text(host):
    errors = host.save(DD, "traps", name="<b>Net", die="d6", low="3", high="9", amount="x").text
    assert re.findall('id="error-(\\w*)"[^>]*>\\S', errors.replace("></span>", "> ")) == ["amount"]
    assert (
        'error-high" class="error" role="status">Give the range'
        in host.save(DD, "traps", name="Net", die="d6", low="3", high="9").text
    )
    assert host.save(DD, "traps", name="<b>Net").status_code == 303
    assert "<b>Net" not in host.get(f"/box/{DD}?kind=traps&entry=b-net").text


def test_an_entry_can_be_edited_duplicated_disabled_reset_and_deleted(host):
    host.save(DD, "characters", "fowler", hp="30")
    host.save(DD, "characters", name="Falconer", hp="9", speed="1", copy="fowler")
    assert (host.entry(DD, "characters.fowler").origin, host.entry(DD, "abilities.falconer-7").name) == (
        "mine",
        DUNGEON.built_in_pack().ability("fowler", 7).name,
    )
    host.act("disable", DD, "characters", "fowler")
    assert host.entry(DD, "characters.fowler") is None
    host.act("enable", DD, "characters", "fowler")
    assert host.entry(DD, "characters.fowler").hp == "30"
    host.act("reset", DD, "characters", "fowler")
    host.act("delete", DD, "characters", "falconer")
    assert host.box.contents(DUNGEON).stored == {}
    assert host.act("disable", MD, "levels", "2").status_code == 422


def test_added_heroes_wares_and_skills_reach_a_table(host):
    host.save("descent", "shop", name="Pike", kind="melee", hands="2", cost="125", copies="1")
    stats = dict.fromkeys(
        ["wounds", "fatigue", "armor", "speed", "melee", "ranged", "magic", "conquest"], "3"
    )
    host.save(
        "descent", "heroes", name="Wren", fighting="1", subterfuge="2", wizardry="0", ability="None.", **stats
    )
    bo = Table.started(host.server, "descent", heroes="chosen").players[1]
    bo.do("choose_hero", hero="wren")
    bo.do("choose_hero", hero="lyssa")
    bo.do("buy", "h1-pike")
    assert (bo.view["heroes"][0]["coins"], len(bo.view["heroes"][0]["skills"])) == (175, 3)


def test_a_track_is_saved_whole_and_only_what_differs_becomes_the_hosts(host):
    built_in = GAMES[MD].built_in_pack()
    cells = {
        "icons.3.marks": "7",
        "icons.3.skill": ["yes", ""],
        "icons.4.marks": str(built_in.icons["4"].marks),
    }
    host.post(f"/box/{MD}/icons/track", data=cells)
    host.save(MD, "bosses", "hades", track=["-", "J", "3", "", ""])
    assert [host.entry(MD, f"icons.{n}").origin for n in (3, 4)] == ["mine", "stand-in"]
    assert (host.entry(MD, "icons.3").skill, host.entry(MD, "bosses.hades").spaces) == (True, ["-", "J", "3"])


def test_a_photo_and_the_whole_box_go_to_another_laptop(host, tmp_path):
    Image.new("RGB", (2000, 1000)).save(png := io.BytesIO(), "PNG")
    path = f"/box/{DD}/characters/photo?id=fowler"
    assert host.post(path, files={"file": b"<svg onload=alert(1)>"}).status_code == 422
    host.post(path, files={"file": png.getvalue()})
    host.save("draco-magi", "dragons", name="Hydra", melee="4")
    fowler = host.entry(DD, "characters.fowler")
    photo = host.server.request("GET", f"/photos/{fowler.photo}.jpg").content
    assert (fowler.origin, Image.open(io.BytesIO(photo)).size) == ("stand-in", (600, 300))
    assert fowler.photo in Table.started(host.server, DD).players[0].get("/t/{code}").text

    sharing.import_box(other := Box(tmp_path), host.get("/api/box").content)
    assert [other.contents(game).stored for game in sharing.games()] == [
        host.box.contents(game).stored for game in sharing.games()
    ]
    assert (tmp_path / f"box/photos/{fowler.photo}.jpg").read_bytes() == photo


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"notes.txt": ""}, "no game's file"),
        (
            {"draco-magi.toml": "[dragons.sun]\nname='Sun'", "descent.toml": "[heroes.lyssa]\nwounds=0"},
            "heroes.lyssa",
        ),
    ],
)
def test_a_bad_box_changes_nothing(tmp_path, files, words):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    with pytest.raises(Malformed, match=words):
        sharing.import_box(Box(tmp_path), file.getvalue())
    assert not (tmp_path / "box").exists()


def test_an_earlier_version_is_restored_and_so_can_that_be(host):
    for hp in ("11", "12"):
        host.save(DD, "monsters", "salt-rat", hp=hp)
    for expected in (11, 12):
        latest = re.search('name="version" value="(\\d+)"', host.get(f"/box/{DD}/versions").text)[1]
        host.post(f"/box/{DD}/versions", data={"version": latest})
        assert host.entry(DD, "monsters.salt-rat").hp == expected


def party(table):
    return [(hero["name"], hero["max_hp"]) for hero in table.public.view["party"]]


def test_a_table_keeps_its_pack_until_the_host_updates_it_and_a_rewind_brings_it_back(host):
    table = Table.started(host.server, DD)
    table.host.do("enter")
    before, first = party(table), table.public.view["party"][0]["card"]["key"].partition(".")[2]
    table.host.do("update_pack")
    assert "has everything" in table.public.log[-1]
    host.save(DD, "characters", first, hp="77")
    host.act("disable", DD, "characters", first)
    answer = table.host.attempt("update_pack")
    assert (refusal(answer), before[0][0] in answer.json()["message"], party(table)) == (
        "card_in_use",
        True,
        before,
    )
    host.act("enable", DD, "characters", first)
    table.host.do("update_pack")
    assert party(table)[0][1] == 77
    table.host.do("rewind", before=table.host.choices("rewind")[0])
    assert (party(table), host.entry(DD, f"characters.{first}").hp) == (before, "77")
    table.host.do("take_back_rewind")
    assert party(Table.imported(host.server, table.export()))[0][1] == 77


def refusal_apart_from(table, lost):
    """It names the card that the box has lost, and all the rest must be the same whichever that is."""
    message = table.host.attempt("update_pack").json()["message"]
    assert message.endswith(f": {lost.name}.")
    return message.removesuffix(f": {lost.name}.")


def test_the_refusal_to_update_does_not_depend_on_the_face_down_deck(host):
    table, answers = Table.started(host.server, DD), set()
    table.host.do("enter")
    for id in DUNGEON.built_in_pack().traps:
        host.act("disable", DD, "traps", id)
        answers.add(refusal_apart_from(table, DUNGEON.built_in_pack().traps[id]))
        host.act("enable", DD, "traps", id)
    assert [message[:34] for message in answers] == ["My box has lost some of its Traps,"]


def test_the_refusal_to_update_does_not_depend_on_the_overlords_areas(host):
    table, answers = Table.started(host.server, "descent"), set()
    table.players[0].do("add_area", name="Den", story="", note="")
    table.players[0].do("stock_area", breed="naga", normals=0, masters=1)
    for id in ("naga-master", "ogre-master"):
        host.act("disable", "descent", "monsters", id)
        answers.add(refusal_apart_from(table, GAMES["descent"].built_in_pack().monsters[id]))
        host.act("enable", "descent", "monsters", id)
    assert [message[:37] for message in answers] == ["My box has lost some of its Monsters,"]


KOBOLD = {"attack": "melee", "speed": "4", "armor": "1"} | {f"wounds_{n}": "3" for n in range(2, 6)}


def with_a_kobold(host):
    host.save("descent", "monsters", name="Kobold", **KOBOLD)
    table = Table.started(host.server, "descent")
    table.players[0].do("add_monsters", breed="kobold", normals=1, masters=0)
    return table


def correct(table, key, **values):
    rest = {"green": 0, "yellow": 0, "black": 0, "abilities": "", "spaces": 1, "text": ""}
    card = {name: int(cell) if cell.isdigit() else cell for name, cell in KOBOLD.items()}
    table.host.do("correct_entry", key, **card | rest | values)


def test_a_correction_at_a_table_and_its_undo_leave_newer_edits_in_the_box(host):
    table = with_a_kobold(host)
    host.save("descent", "monsters", "kobold", speed="7")
    correct(table, "monsters.kobold", armor=4)
    corrected = host.entry("descent", "monsters.kobold")
    table.host.do("undo")
    undone = host.entry("descent", "monsters.kobold")
    assert [(card.speed, card.armor) for card in (corrected, undone)] == [(7, 4), (7, 1)]


def test_a_card_that_the_box_lacks_is_corrected_at_its_table_only(host):
    table = with_a_kobold(host)
    host.act("delete", "descent", "monsters", "kobold")
    correct(table, "monsters.kobold", armor=4)
    box = host.box.contents(GAMES["descent"])
    assert (table.public.view["monsters"][0]["armor"], box.stored, box.faults) == (4, {}, ())


def test_the_notes_list_the_tables_own_deck(host):
    host.save("descent", "cards", name="Frenzy", copies="2", cost="1", discard="1", text="It bites.")
    notes = host.get(f"/games/descent/reference?table={Table.started(host.server, 'descent').code}").text
    assert ("38 cards" in notes, "It bites." in notes) == (True, True)


def test_a_companion_that_is_renamed_stays_in_its_group(host):
    host.save(DD, "monsters", name="Жук", hp="3")
    host.save(DD, "monsters", name="Keeper", hp="3", behind="жук")
    (id,) = [id for id, card in host.box.open(DUNGEON).pack.monsters.items() if card.name == "Жук"]
    host.save(DD, "monsters", id, name="Beetle")
    assert host.entry(DD, "monsters.keeper").behind == "Beetle"


def test_a_skill_that_is_added_during_a_quest_is_shuffled_in(host):
    table = Table.started(host.server, MD)
    host.save(MD, "skills", name="Iron Scales")
    table.host.do("update_pack")
    assert table.public.log[-1] == "Into the Draconic skill deck: Iron Scales"


def test_the_trial_says_where_a_deadly_box_kills(tmp_path):
    sheet = Sheet(tmp_path)
    sheet.upload("name,hp,speed,effect,amount\nDoom,300,99,damage,99")
    (result,) = trial.results(DUNGEON, sheet.pack, 1)
    assert (result.outcome, set(result.setbacks)) == ("lost", {("Dungeon 1", "Doom", False)})
