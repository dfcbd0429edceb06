"""The host's photos, wherever a card is shown. The names of photos here are made up."""

import re

import pytest

from gamenight.engine import HOST
from tests.games.massive_darkness.draconic_track import SKILL
from tests.games.massive_darkness.views.screens import dashboard, phone, tv
from tests.support.api import Table
from tests.support.box_setup import with_photos
from tests.support.quest import GAME, Quest, pack_with

PHOTO = "a" * 24


def test_one_line_says_that_a_row_is_all_stand_ins_and_the_host_can_still_correct_each():
    game = Quest(1, pack=GAME.built_in_pack())
    row = dashboard(game).skill_row
    assert row.are_stand_ins
    assert [(card.badge.says_origin, bool(card.badge.key)) for card in row.cards] == [(False, True)] * 3
    first = row.cards[0].id
    game.do(HOST, "correct_entry", f"skills.{first}", **game.state.pack.skills[first].values)
    row = dashboard(game).skill_row
    assert (row.are_stand_ins, [card.badge.says_origin for card in row.cards]) == (False, [True] * 3)


def test_the_real_decks_choice_has_my_boxs_cards_and_no_stand_in():
    game = Quest(1, SKILL, skills="table").to_darkness(1).next()
    assert [card.skill.name for card in phone(game).situation_panel.in_my_box.cards] == ["X", "Y", "Z"]
    assert tv(game).situation_panel.in_my_box is None


@pytest.mark.parametrize(
    ("key", "command", "values"),
    [
        ("cultists.1", ("spawn_cultists",), {}),
        ("monsters.andra-1", ("spawn_known", "monster"), {"card": "andra-1"}),
        ("enemies.amon-7", ("spawn_known", "monster"), {"card": "amon-7"}),
    ],
)
def test_an_enemy_has_its_photo(key, command, values):
    game = Quest(pack=pack_with(**{key: {"photo": PHOTO}})).next()
    game.do(1, *command, **values)
    assert [row.face.photo for row in phone(game).dungeon.enemies.rows] == [PHOTO]


def test_a_page_fetches_only_the_photos_in_sight_and_the_tv_shows_what_spawns(own_server):
    keys = ["mobs.demons-1", "enemies.nagas-4", "constructs.scout-i", "bosses.dragon-one-shot", "quests.e"]
    photos = with_photos(own_server, GAME.id, [*keys, "cultists.1"])
    table = Table.started(own_server, GAME.id, quest="e")
    host, ann = table.host, table.players[0]
    host.do("next")
    host.do("spawn_cultists")
    page = ann.get("/t/{code}").text
    assert {'loading="lazy"' in tag for tag in re.findall("<img[^>]*/photos/[^>]*>", page)} == {True}
    assert [key for key in keys if photos[key] in page] == ["mobs.demons-1", "enemies.nagas-4", "quests.e"]

    def on_the_tv():
        events = " ".join(re.findall('data-event="([^"]*)"', table.public.get("/t/{code}/tv").text))
        return [key for key in photos if photos[key] in events]

    assert on_the_tv() == ["cultists.1"]
    host.do("spawn_known", "mob", card="demons-1")
    assert "mobs.demons-1" in on_the_tv()
    host.do("add_construct", card="scout-i")
    assert "constructs.scout-i" in on_the_tv()
    for command in ("start_boss_fight", "use_stand_in"):
        host.do(command)
    assert "bosses.dragon-one-shot" in on_the_tv()
    view = table.public.view
    assert [figure["photo"] for figure in (*view["companions"], *view["enemies"])] == [
        photos["constructs.scout-i"],
        photos["bosses.dragon-one-shot"],
    ]
