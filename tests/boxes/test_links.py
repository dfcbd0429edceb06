"""Cards refer to each other by id, while people see and type names."""

import html
import json
import re

import pytest

from gamenight.boxes.faults import Faulty
from gamenight.engine import Origin, form_of
from gamenight.games import GAMES
from gamenight.games.darkest_dungeon.pack.dungeon_pack import group_of, pile
from tests.support.api import Table
from tests.support.sheets import DUNGEON, Sheet

DD, DESCENT = "darkest-dungeon", GAMES["descent"]
BUILT_IN = DUNGEON.built_in_pack()
LEADERS = [f"{kind}.{id}" for kind in ("monsters", "bosses") for id in BUILT_IN.of_kind(kind)]
BODY = {"attack": "melee", "speed": "4", "armor": "1"} | {f"wounds_{n}": "3" for n in range(2, 6)}


def pack_of(host, game=DUNGEON):
    pack, faults = host.box.open(game)
    assert faults == []
    return pack


def groups(pack):
    return [group_of(pack, key) for key in LEADERS]


def ids_with(pack, key):
    return [each.partition(".")[2] for each in group_of(pack, key)]


def as_released(host, text, game=DD):
    (host.server.data / "box").mkdir(exist_ok=True)
    (host.server.data / f"box/{game}.toml").write_text(text, "utf-8")


def correct(table, pack, key, **values):
    form = {field.name: field.default for field in form_of(pack.entry(key))}
    table.host.do("correct_entry", key, **form | values)


def table_pack(table):
    file = json.loads(table.export())
    return DUNGEON.read_pack(file["pack"]).corrected(file["snapshot"]["saved"]["state"]["corrections"])


def test_renaming_a_stand_in_changes_no_other_card(host):
    host.tab(DD, "kind=monsters&entry=salt-rat").save(name="Rat, the Great")
    pack = pack_of(host)
    assert (pile(pack, "monsters", True), groups(pack)) == (("monsters.salt-rat",), groups(BUILT_IN))
    assert (pack.monsters["seep"].origin, pack.monsters["salt-rat"].behind) == (
        Origin.STAND_IN,
        "Rat the Great [salt-rat], Rat the Great [salt-rat]",
    )
    assert groups(DUNGEON.read_pack(json.loads(pack.model_dump_json()))) == groups(BUILT_IN)


def test_a_sheet_that_renames_a_card_in_every_cell_changes_that_card_alone(tmp_path):
    sheet = Sheet(tmp_path)
    edit = sheet.upload(sheet.download().replace(b"Salt Rat", b"Rat King"))
    assert ([each.name for each in edit.changed], groups(sheet.pack)) == (["Salt Rat"], groups(BUILT_IN))


def test_two_cards_that_swap_names_keep_their_groups(tmp_path):
    sheet = Sheet(tmp_path)
    sheet.upload("id,name\nsalt-rat,Blind Eel\nblind-eel,Salt Rat", keep=True)
    assert groups(sheet.pack) == groups(BUILT_IN)


@pytest.mark.parametrize("behind", ["Gaunt, Gaunt", "Ghoul, Ghoul", "ghoul; GAUNT"])
def test_a_monster_whose_group_names_itself_can_be_renamed(host, behind):
    host.save(DD, "monsters", name="Gaunt", behind="Gaunt, Gaunt")
    assert host.tab(DD, "kind=monsters&entry=gaunt").save(name="Ghoul", behind=behind).status_code == 303
    assert host.entry(DD, "monsters.gaunt").behind == "Ghoul, Ghoul"


@pytest.mark.parametrize("second", ["Cultist", "CULTIST", "Cul\u200btist", "\u0421ultist"])
def test_two_cards_of_one_name_are_told_apart_and_each_gets_its_own_abilities(host, second):
    for name in ("Cultist", second):
        host.save(DD, "monsters", name=name)
    id = list(pack_of(host).monsters)[-1]
    page = host.get(f"/box/{DD}?kind=monsters&entry={id}").text
    link = html.unescape(re.search('href="\\?([^"]*)" ?>2. Enter it', page)[1])
    saved = host.tab(DD, link).save(name="Chant")
    assert f"[{id}]</small>" in page
    assert [key for key in host.box.contents(DUNGEON).stored if "abilities" in key] == [f"abilities.{id}-2"]
    assert f'href="?kind=monsters&amp;entry={id}"' in host.get(saved.headers["location"]).text

    host.save(DD, "monsters", name="Priest", ahead="cultist", behind=f"[{id}]")
    for kind in ("monsters", "abilities"):
        sheet = Sheet(host.server.data, kind)
        assert sheet.upload(sheet.download()).changed == []
    assert host.entry(DD, "monsters.priest").behind == f"{second} [{id}]"
    host.save(DD, "monsters", "cultist", name="Novice")
    assert ids_with(pack_of(host), "monsters.priest") == ["cultist", "priest", id]
    assert host.entry(DD, "monsters.priest").behind == second


def test_a_sheet_gives_an_ability_to_the_second_of_two_owners(tmp_path):
    Sheet(tmp_path).upload("name\nCultist\nCultist", keep=True)
    abilities = Sheet(tmp_path, "abilities")
    abilities.upload("name,owner\nChant,Cultist [cultist-v2]\nStab,cultist", keep=True)
    abilities.upload("id,name,owner\ncultist-v2-1,Drone,Cultist", keep=True)
    assert [abilities.pack.ability(id, 1).name for id in ("cultist", "cultist-v2")] == ["Stab", "Drone"]


def test_disabling_a_card_says_what_loses_it_and_enabling_brings_it_back(host):
    words = "The Salt Widow comes without Lime Snail."
    answer = host.act("disable", DD, "monsters", "lime-snail")
    assert words in host.get(answer.headers["location"]).text
    assert words in host.get(f"/box/{DD}?kind=bosses&entry=the-salt-widow").text
    host.tab(DD, "kind=bosses&entry=the-salt-widow").save(hp="50")
    assert "lime-snail" not in ids_with(pack_of(host), "bosses.the-salt-widow")
    host.act("enable", DD, "monsters", "lime-snail")
    assert (groups(pack_of(host)), words in host.get(f"/box/{DD}?kind=bosses").text) == (
        groups(BUILT_IN),
        False,
    )


@pytest.mark.parametrize(
    ("game", "left_out", "words"),
    [
        (DUNGEON, "lime-snail", "The Salt Widow comes without Lime Snail."),
        (DESCENT, "skeleton", "Skeleton Patrol stays out of the Overlord's deck without Skeleton."),
        (DESCENT, "skeleton", "Hordes of the Things no longer brings Skeleton."),
        (DESCENT, "ogre", "Master Ogre cannot be placed without Ogre."),
        (
            DESCENT,
            "beastman-master",
            "Beastman War Party stays out of the Overlord's deck without Master Beastman.",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_preview_and_the_cards_page_say_what_a_missing_monster_costs(host, game, left_out, words):
    sheet = Sheet(host.server.data, "monsters", game)
    assert words in sheet.upload([row for row in sheet.rows() if row[0] != left_out]).lacks
    assert words in html.unescape(host.get(f"/box/{game.id}?kind=monsters&entry={left_out}").text)


def test_a_companion_cannot_be_deleted_nor_an_unknown_id_be_typed(host):
    host.save(DD, "monsters", name="Wisp")
    host.save(DD, "monsters", name="Keeper", behind="Wisp")
    assert "Keeper would no longer fit (it needs Wisp)" in host.act("delete", DD, "monsters", "wisp").text
    assert "No monster has the id wasp" in host.save(DD, "monsters", "keeper", behind="Wisp [wasp]").text


def test_a_box_that_refers_by_name_means_the_same_and_survives_a_rename(host):
    as_released(
        host,
        '[monsters.a]\nname = "Wisp"\n[monsters.b]\nname = "Wisp"\n'
        '[monsters.c]\nname = "Keeper"\nahead = "wisp"\nbehind = "b, salt-rat"\n',
    )
    assert ids_with(pack_of(host), "monsters.c") == ["a", "c", "b", "salt-rat"]
    host.save(DD, "monsters", "a", name="Ember")
    assert ids_with(pack_of(host), "monsters.c") == ["a", "c", "b", "salt-rat"]


def test_a_card_that_was_named_as_a_disabled_one_still_takes_its_place(host):
    as_released(
        host,
        '[monsters.lime-snail]\ndisabled = true\n[monsters.a]\nname = "Lime Snail"\n'
        '[monsters.c]\nname = "Keeper"\nahead = "Lime Snail"\n',
    )
    for _ in range(2):
        assert [ids_with(pack_of(host), key)[0] for key in ("monsters.c", "bosses.the-salt-widow")] == [
            "a",
            "a",
        ]
        host.save(DD, "monsters", "a", hp="5")


def test_a_rename_at_a_table_keeps_the_groups_there_and_in_the_box(host):
    table = Table.started(host.server, DD)
    correct(table, BUILT_IN, "monsters.salt-rat", name="Rat King")
    assert table.public.log[-1] == "The host corrects Salt Rat: Name “Rat King”"
    assert groups(table_pack(table)) == groups(pack_of(host)) == groups(BUILT_IN)
    correct(table, BUILT_IN, "monsters.seep", ahead="", behind="rat king", size=1)
    host.save(DD, "monsters", "salt-rat", name="Rat Queen")
    assert host.entry(DD, "monsters.seep").behind == "Rat Queen"


def test_a_card_whose_companion_is_disabled_can_be_corrected_at_a_table(host):
    host.act("disable", DD, "monsters", "lime-snail")
    correct(Table.started(host.server, DD), pack_of(host), "bosses.the-salt-widow", hp=50)
    host.act("enable", DD, "monsters", "lime-snail")
    assert (host.entry(DD, "bosses.the-salt-widow").hp, groups(pack_of(host))) == (50, groups(BUILT_IN))


def test_a_master_stays_with_its_monster_whatever_is_added_or_disabled(host):
    for name, master in (
        ("Troll", "no"),
        ("Cave Troll Chief", "yes"),
        ("Cave Troll", "no"),
        ("Master B", "no"),
    ):
        assert host.save("descent", "monsters", name=name, master=master, **BODY).status_code == 303
    pinned = DESCENT.read_pack(json.loads(pack_of(host, DESCENT).model_dump_json()))
    for pack in (pack_of(host, DESCENT), pinned):
        assert [pack.monster_types.masters.get(id) for id in ("troll", "cave-troll", "beastman")] == [
            "cave-troll-chief",
            None,
            "beastman-master",
        ]
    host.save("descent", "monsters", "cave-troll-chief", name="Cave Troll King")
    assert pack_of(host, DESCENT).monster_types.of("cave-troll-chief") == "cave-troll"
    host.act("disable", "descent", "monsters", "cave-troll")
    assert "troll" not in pack_of(host, DESCENT).monster_types.masters


def test_a_descent_box_that_refers_by_name_survives_a_rename(host):
    body = "".join(
        f"{name} = {json.dumps(int(cell) if cell.isdigit() else cell)}\n" for name, cell in BODY.items()
    )
    as_released(
        host,
        f'[monsters.a]\nname = "Ice Rat"\n{body}[monsters.b]\nname = "IceRat King"\nmaster = true\n{body}'
        '[cards.c]\nname = "Nest"\ntype = "spawn"\neffect = "spawn"\ncost = 1\ndiscard = 1\ntext = "T"\n'
        'monster = "ice rat"\nmasters = 1\n',
        "descent",
    )
    host.save("descent", "monsters", "a", name="Vole")
    pack = pack_of(host, DESCENT)
    assert (pack.monster_types.masters["a"], pack.cards["c"].monster, "c" in pack.deck) == ("b", "Vole", True)


def test_a_card_brings_only_a_normal_monster(tmp_path):
    with pytest.raises(Faulty, match="no normal monster is called Master Ogre"):
        Sheet(tmp_path, "cards", DESCENT).upload("id,name,monster\nskeleton-patrol,A,Master Ogre", keep=True)


def test_renaming_a_card_at_a_table_keeps_the_group_of_a_box_that_named_it(host):
    as_released(
        host, '[monsters.a]\nname = "Wisp"\nhp = 3\n[monsters.c]\nname = "Keeper"\nhp = 3\nahead = "wisp"\n'
    )
    table = Table.started(host.server, DD)
    correct(table, pack_of(host), "monsters.a", name="Glimmer")
    assert (pack_of(host).monsters["a"].name, ids_with(pack_of(host), "monsters.c")) == (
        "Glimmer",
        ["a", "c"],
    )
    table.host.do("undo")
    assert (pack_of(host).monsters["a"].name, ids_with(pack_of(host), "monsters.c")) == ("Wisp", ["a", "c"])


@pytest.mark.parametrize("name", ["Seep", "Nobody"])
def test_a_name_before_the_id_of_another_card_is_refused_in_a_form_a_sheet_and_at_a_table(host, name):
    for _ in range(2):
        host.save(DD, "monsters", name="Cultist")
    host.save(DD, "monsters", name="Lead", behind="cultist [cultist-v2]")
    typed, words = f"{name} [cultist-v2]", f"[cultist-v2] is Cultist, not {name}"
    assert words in host.tab(DD, "kind=monsters&entry=lead").save(behind=typed).text
    with pytest.raises(Faulty, match=re.escape(f"Row 2, column behind: {words}")):
        Sheet(host.server.data).upload(f"name,behind\nBoss,{typed}", keep=True)
    table = Table.started(host.server, DD)
    form = {field.name: field.default for field in form_of(host.entry(DD, "monsters.lead"))}
    assert words in table.host.attempt("correct_entry", "monsters.lead", **form | {"behind": typed}).text
    assert host.entry(DD, "monsters.lead").behind == "Cultist [cultist-v2]"


def test_a_name_that_ends_like_an_id_means_the_card_of_that_name(host):
    Sheet(host.server.data).upload("name,behind\nRat [seep],\nBoss,Rat [seep]", keep=True)
    assert ids_with(pack_of(host), "monsters.boss") == ["boss", "rat-seep"]
    as_released(host, '[monsters.a]\nname = "Rat [seep]"\n[monsters.b]\nname = "B"\nbehind = "Rat [seep]"\n')
    assert ids_with(pack_of(host), "monsters.b") == ["b", "a"]


def test_a_second_goblin_is_told_its_own_fault_and_the_first_is_not_blamed(host):
    host.save("descent", "monsters", name="Goblin", **BODY)
    page = host.save("descent", "monsters", name="Goblin", **BODY).text
    assert ("Another monster has that name" in page, "no longer fit" in page) == (True, False)
