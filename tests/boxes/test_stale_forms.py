"""Forms and sheets that were opened before the box last changed."""

import io
import re

import pytest
from PIL import Image

from gamenight.games import GAMES
from tests.support.sheets import DUNGEON, Sheet

DD, MD = "darkest-dungeon", "massive-darkness"
RAT = "kind=monsters&entry=salt-rat"


def own(host, kind="monsters"):
    return [key for key in host.box.contents(DUNGEON).stored if key.startswith(kind)]


def test_two_tabs_that_change_different_fields_keep_both(host):
    one, two = host.tab(DD, RAT), host.tab(DD, RAT)
    assert [one.save(hp="30", name="Rat King").status_code, two.save(speed="7").status_code] == [303, 303]
    rat = host.entry(DD, "monsters.salt-rat")
    assert (rat.name, rat.hp, rat.speed, rat.behind) == ("Rat King", 30, 7, "Rat King, Rat King")


def test_two_tabs_that_change_one_field_are_told_and_nothing_is_replaced(host):
    one, two, three = (host.tab(DD, RAT) for _ in range(3))
    one.save(hp="30")
    assert "“HP” was changed to “30” since you opened this" in two.save(hp="12", speed="7").text
    assert (host.entry(DD, "monsters.salt-rat").hp, three.save(hp="30").status_code) == (30, 303)


def test_a_stale_track_keeps_the_other_tabs_spaces_and_refuses_a_clash(host):
    one, two, three = (host.tab(MD, "kind=icons") for _ in range(3))
    skill = GAMES[MD].built_in_pack().icons["3"].skill
    one.save(**{"icons.3.marks": "7", "icons.3.skill": "" if skill else "yes"})
    two.save(**{"icons.4.marks": "8"})
    answer = three.save(**{"icons.3.marks": "6", "icons.5.marks": "6"})
    assert (answer.status_code, "“Draconic Marks” was changed to “7”" in answer.text) == (409, True)
    assert list(host.box.contents(GAMES[MD]).stored) == ["icons.3", "icons.4"]
    third, fourth = (host.entry(MD, f"icons.{n}") for n in (3, 4))
    assert (third.marks, third.skill, fourth.marks) == (7, not skill, 8)


def test_a_sheet_from_before_another_edit_shows_what_it_would_take_back(host):
    sheet = Sheet(host.server.data)
    old = sheet.download()
    host.save(DD, "monsters", "salt-rat", hp="30", name="Rat King")
    host.save(DD, "monsters", name="Moth")
    edit, hp = sheet.upload(old, preview=True), DUNGEON.built_in_pack().monsters["salt-rat"].hp
    assert (edit.changed, edit.removed) == (
        [("Rat King", [("name", "Rat King", "Salt Rat"), ("hp", "30", str(hp))])],
        ["Moth"],
    )


def test_save_pressed_twice_on_a_new_entry_makes_one_even_across_a_restart(host):
    tab = host.tab(DD, "kind=monsters&new")
    first = tab.save(name="Gaunt", behind="gaunt, salt rat")
    host.server.restart()
    assert (tab.save().headers["location"], own(host)) == (first.headers["location"], ["monsters.gaunt"])
    assert "Gaunt was added since you opened this" in tab.save(hp="5").text
    host.tab(DD, "kind=monsters&new").save(name="Gaunt", behind="gaunt, salt rat")
    assert own(host) == ["monsters.gaunt", "monsters.gaunt-v2"]


def test_save_pressed_twice_on_a_new_ability_a_duplicate_or_a_dragon_makes_one(host):
    host.save(DD, "monsters", name="Gaunt")
    for game, query, cells in (
        (DD, "kind=abilities&new=Gaunt", {"name": "Claw"}),
        (DD, "kind=items&copy=quicklime", {}),
        ("draco-magi", "kind=dragons&new", {"name": "Hydra"}),
    ):
        tab = host.tab(game, query)
        assert [tab.save(**cells).status_code for _ in range(2)] == [303, 303]
    assert own(host, "") == ["monsters.gaunt", "abilities.gaunt-1", "items.quicklime-copy"]


def test_a_duplicate_keeps_the_photos_of_the_card_and_its_parts(host):
    Image.new("RGB", (20, 30)).save(png := io.BytesIO(), "PNG")
    for kind, id in (("monsters", "seep"), ("abilities", "seep-2")):
        host.post(f"/box/{DD}/{kind}/photo?id={id}", files={"file": png.getvalue()})
    host.tab(DD, "kind=monsters&copy=seep").save()
    photo = host.entry(DD, "monsters.seep").photo
    keys = ("monsters.seep-copy", "abilities.seep-copy-1", "abilities.seep-copy-2")
    assert re.fullmatch("[0-9a-f]+", photo)
    assert [host.entry(DD, key).photo for key in keys] == [photo, "", photo]


@pytest.mark.parametrize(("typed", "saved"), [("Wick Moth", "Wick Moth"), ("Bloat Leech", "Renamed")])
def test_renaming_a_companion_in_another_tab_is_no_clash_but_replacing_it_is(host, typed, saved):
    one, two = (host.tab(DD, "kind=monsters&entry=sump-crab") for _ in range(2))
    host.save(DD, "monsters", "bloat-leech", name="Renamed")
    assert (one.save(behind=typed).status_code, host.entry(DD, "monsters.sump-crab").behind) == (303, saved)
    assert f"was changed to “{saved}” since you opened this" in two.save(behind="Salt Rat").text


@pytest.mark.parametrize("deleted", ["Old", "Twice"])
def test_save_pressed_twice_makes_one_though_another_entry_was_deleted_meanwhile(host, deleted):
    host.save(DD, "monsters", name=deleted, hp="9")
    tab = host.tab(DD, "kind=monsters&new")
    host.act("delete", DD, "monsters", deleted.lower())
    assert [tab.save(name="Twice", hp="3").status_code for _ in range(2)] == [303, 303]
    assert own(host) == ["monsters.twice"]
