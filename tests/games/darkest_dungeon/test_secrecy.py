import re

import pytest

from gamenight.testing.api import refusal
from gamenight.testing.secrecy import received
from tests.games.darkest_dungeon.expedition import GAME, PACK
from tests.support.api import Table
from tests.support.box_setup import with_photos
from tests.support.server import Server

TOP = ["treasures.wage-packet", "monsters.salt-rat"]
REST = ["traps.firedamp", "empty", "monsters.seep", "bosses.the-salt-widow", *["monsters.pit-hound"] * 4]


@pytest.fixture(scope="module")
def photographed(tmp_path_factory):
    """A server with a photo on every card, and the photos' names."""
    with Server(tmp_path_factory.mktemp("photographed")) as server:
        yield server, with_photos(server, GAME.id, [key for key, _card in PACK.entries()])


@pytest.mark.parametrize("has_photos", [False, True])
def test_the_order_and_the_mix_of_the_undrawn_cards_change_nothing_that_anyone_receives(request, has_photos):
    server = request.getfixturevalue("photographed")[0] if has_photos else request.getfixturevalue("server")

    def seen(deck):
        table = Table.started(server, "darkest-dungeon")
        table.host.do("enter")
        table = table.rearranged(lambda state: state.update(deck=deck))

        def story():
            yield table.players[0].attempt("flip")
            yield table.players[0].send("undo")
            yield table.players[1].attempt("flip")
            yield table.host.attempt("skip")

        return received(table, table.players, story())

    first = seen(TOP + REST)
    assert first == seen(TOP + ["empty"] * 7 + ["bosses.the-salt-widow"])
    assert first != seen(["empty", *TOP[1:], *REST])


def test_a_cards_photo_reaches_no_screen_before_it_is_flipped(photographed):
    server, photos = photographed
    table = Table.started(server, GAME.id)
    table.host.do("enter")
    table = table.rearranged(lambda state: state.update(deck=TOP + REST))
    ann = table.players[0]
    ann.do("flip")
    pages = [ann.get("/t/{code}"), table.host.get("/t/{code}/host"), table.public.get("/t/{code}/tv")]
    for answer in (*pages, ann.get("/api/tables/{code}")):
        named = set(re.findall("[0-9a-f]{24}", answer.text))
        assert [key for key in TOP + REST if photos.get(key) in named] == TOP[:1]


def test_a_flip_cannot_be_undone_and_a_rewind_deals_the_same_card(server):
    table = Table.started(server, "darkest-dungeon")
    ann = table.players[0]
    ann.do("enter")
    ann.do("flip")
    flipped = ann.view
    assert refusal(ann.send("undo")) in ("blocked", "not_offered")
    table.host.do("rewind", before=table.host.choices("rewind")[0])
    ann.do("flip")
    again = ann.view
    assert [again[part] for part in ("card", "delve", "party")] == [
        flipped[part] for part in ("card", "delve", "party")
    ]
    assert [foe | {"id": 0} for foe in again["foes"]] == [foe | {"id": 0} for foe in flipped["foes"]]
    assert {foe["id"] for foe in again["foes"]}.isdisjoint(foe["id"] for foe in flipped["foes"])
