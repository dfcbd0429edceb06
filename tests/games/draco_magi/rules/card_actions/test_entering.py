import html
import json

import pytest

from gamenight.boxes.box import Box
from tests.games.draco_magi.battles import GAME, Battle, dealt
from tests.games.draco_magi.drafts import GOLD, GREEN
from tests.games.draco_magi.own_box import fill_box
from tests.support.api import Table
from tests.support.box_setup import card_picture


def test_a_rewind_leaves_an_entered_dragon_in_my_box(own_server):
    table = Table.started(own_server, match="battlefields", method="random")
    table.host.do("enter_dragon", "white", breath=1, shield=1, melee=9, text="")
    table.host.do("rewind", before=table.host.choices("rewind")[0])
    later = Table.started(own_server, match="battlefields", method="random")
    assert later.public.view["battle"]["faces"]["white"]["numbers"] == [1, 1, 9]


def photo_from(player, name):
    server, path = player.table.server, f"/t/{player.table.code}/photos"
    return server.request("POST", path, player.token, content=card_picture(name)).json()["photo"]


def boxed(server):
    return Box(server.data).open(GAME).pack


@pytest.mark.parametrize("options", [{}, {"method": "closed"}, {"secret_picks": True}, {"method": "random"}])
def test_a_dragon_is_photographed_in_any_draft_and_in_a_match_with_the_real_cards(server, options):
    table = Table.started(server, **options)
    photo = photo_from(table.gold, "Sun")
    table.gold.do("enter_dragon", "sun", breath=0, shield=0, melee=0, text="", photo=photo)
    face = table.public.view["faces"]["sun"]
    assert (face["photo"], boxed(server).dragons["sun"].photo) == (photo, photo)
    assert "data-numbers" not in table.green.get("/t/{code}").text
    assert table.public.log[-1].endswith("enters Sun, without its numbers")


def test_a_photo_alone_keeps_the_numbers_that_the_rival_entered_meanwhile(server):
    table = Table.started(server)
    table.green.do("enter_dragon", "sun", breath=1, shield=2, melee=3, text="Words")
    photo = photo_from(table.gold, "Sun")
    table.gold.do("enter_dragon", "sun", breath=0, shield=0, melee=0, text="", photo=photo)
    card = boxed(server).dragons["sun"]
    assert (card.breath, card.shield, card.melee, card.text, card.photo) == (1, 2, 3, "Words", photo)


def test_a_text_alone_keeps_the_numbers_too_and_emptying_only_them_clears_them(server):
    table = Table.started(server)
    table.green.do("enter_dragon", "sun", breath=1, shield=2, melee=3, text="")
    for numbers in ([1, 2, 3], [0, 0, 0]):
        table.gold.do("enter_dragon", "sun", breath=0, shield=0, melee=0, text="Words")
        face = table.public.view["faces"]["sun"]
        assert (face["numbers"], face["text"]) == (numbers, "Words")


def test_a_dragon_without_numbers_may_shoot_and_leaves_the_melee_total_open():
    game = Battle(["white"]).put(GOLD, 1, "gold").enter("gold", shield=2).enter("white")
    game.place(GREEN, "white", 1)
    assert game.can(GREEN, "shoot")
    assert not game.said("against shield")
    assert not game.board.fields[0].stacks[0].melee_known
    assert [field.default for field in game.offer(GREEN, "enter_dragon", "white").fields[:3]] == [None] * 3


def test_a_placed_dragon_shows_its_card(server):
    photos = fill_box(server, size=(63, 88))
    table = dealt(server, ["hydra", "lava"], ["sun"])
    table.green.do("place", "1-green", dragon="lava")
    events = html.unescape(table.public.get("/t/{code}/tv").text.partition('id="events"')[2])
    assert photos["lava"] in events
    assert "Shield" not in events


def test_an_entered_battlefield_is_laid_with_one_button_and_shows_its_card(server):
    photos = fill_box(server, size=(63, 88))
    table = Table.started(server, match="battlefields", method="complete")
    page = html.unescape(table.green.get("/t/{code}").text)
    assert '{"site": "the-ashen-gate", "gem": "purple"}' in page
    assert 'data-site="other-1"' in page
    table.green.do("lay_battlefield", site="the-ashen-gate", gem="purple")
    table.green.do("lay_battlefield", site="other-1", gem="red")
    table.green.do("lay_battlefield", site="canyon", gem="red")
    assert table.public.log[-3:] == [
        "The gem of battlefield 1 (The Ashen Gate) is purple",
        "The gem of battlefield 2 is red",
        "The gem of battlefield 3 (Canyon) is red",
    ]
    board, _, events = table.public.get("/t/{code}/tv").text.partition('id="events"')
    assert all(
        photos[id] in part for id in ("the-ashen-gate", "other-1", "canyon") for part in (board, events)
    )


def test_a_laid_battlefield_is_entered_where_it_lies_and_a_second_canyon_has_the_ruling(server):
    table = dealt(server, [], [])
    table.green.do(
        "enter_battlefield", 1, name="Canyon", gem="red", text="", photo=photo_from(table.green, "C")
    )
    table.green.do("enter_battlefield", 2, name="Canyon 2", gem="blue", text="Words")
    table.gold.do("enter_battlefield", "new", name="The Lake", gem="ask", text="")
    first, second, third = table.public.view["battle"]["fields"]
    assert (first["face"]["id"], second["site"], second["face"]["text"]) == ("canyon", "canyon", "Words")
    assert third["face"] is None
    assert boxed(server).battlefields.keys() == {"canyon", second["face"]["id"], "lake"}
    assert boxed(server).battlefields["canyon"].photo
    again = table.gold.attempt("enter_battlefield", "new", name="canyon 2", gem="red", text="")
    assert "of that name already" in again.text

    table.host.do("correct_entry", f"battlefields.{second['face']['id']}", name="Bog", gem="blue", text="")
    table.host.do("freeze", f"{second['id']}-0")
    assert table.public.log[-1].endswith("battlefield 2 (Bog)")
    assert table.public.view["battle"]["fields"][1]["site"] is None


def test_a_table_that_was_pinned_without_battlefields_can_enter_one(server):
    file = json.loads(dealt(server, [], []).export())
    del file["pack"]["battlefields"]
    table = Table.imported(server, json.dumps(file))
    table.host.do("enter_battlefield", "new", name="Bog", gem="none", text="")
    assert [face["name"] for face in table.public.view["battle"]["battlefields"].values()] == ["Bog"]


@pytest.mark.parametrize(("melee", "label"), [(0, "The card of Sun"), (2, "The card of Sun: 0, 0, 2")])
def test_undo_names_only_numbers_that_were_entered(melee, label):
    assert (
        Battle().do(GREEN, "enter_dragon", "sun", breath=0, shield=0, melee=melee, text="Words").label
        == label
    )
