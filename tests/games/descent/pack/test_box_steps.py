"""Descent's steps of Set up my box."""

import pytest

from gamenight.boxes.box import Box
from gamenight.engine import Origin
from tests.games.descent.tables import GAME
from tests.support.box_setup import Helper, guest_path, with_photos

STEPS = {step.id: step for step in GAME.box_steps(GAME.built_in_pack())}


@pytest.fixture
def guest(own_server):
    helper = Helper(own_server, guest_path(own_server, "descent"))
    with helper.client:
        yield helper


def pack_of(server):
    return Box(server.data).contents(GAME).pack


def test_the_steps_ask_for_every_invented_number_and_then_for_each_card_once():
    pack = GAME.built_in_pack()
    assert [(id, len(step.cards)) for id, step in STEPS.items()] == [
        *[("prices", 3), ("numbers", 3), ("heroes", 20), ("cards", 24), ("monsters", 12), ("shop", 11)],
        *[("skills", 36), ("copper", 19), ("silver", 18), ("gold", 16), ("relic", 4)],
    ]
    invented = {key for key, entry in pack.entries() if entry.origin is Origin.STAND_IN}
    asked = {card.key for step in STEPS.values() for card in step.cards if card.blank}
    assert invented - asked == {"quests.custom"}
    for step in STEPS.values():
        assert len({card.name for card in step.cards}) == len(step.cards)


def test_an_invented_number_becomes_the_hosts_only_once_it_is_entered(own_server, guest):
    for step in ("prices", "numbers"):
        for value in (1, 3, 4):
            page = guest.open(step)
            assert page.cells.get("value", "") == ""
            assert page.save(value="").status_code in (400, 422)
            assert pack_of(own_server).entry(page.key).origin is Origin.STAND_IN
            assert page.save(value=value).status_code < 400
            entry = pack_of(own_server).entry(page.key)
            assert (entry.value, entry.origin) == (value, Origin.MINE)
        assert guest.open(step) is None


def test_a_photo_saves_in_each_step_and_vouches_for_no_number(own_server, guest):
    photo = guest.photo("Card")
    for step in (step for step in STEPS.values() if step.takes_photo):
        page = guest.open(step.id)
        assert page.save(photo=photo).status_code < 400
        entry = pack_of(own_server).entry(page.key)
        assert (entry.photo, entry.origin) == (photo, Origin.COMMUNITY)
    master = pack_of(own_server).monsters["bane-spider-master"]
    assert (master.photo, master.origin) == (photo, Origin.COMMUNITY)


def test_a_masters_own_photo_is_not_replaced_by_its_monsters(own_server, guest):
    (own,) = with_photos(own_server, "descent", ["monsters.ogre-master"]).values()
    assert guest.open("monsters", card="monsters.ogre").save(photo=guest.photo("Ogre")).status_code < 400
    monsters = pack_of(own_server).monsters
    assert own == monsters["ogre-master"].photo != monsters["ogre"].photo != ""
