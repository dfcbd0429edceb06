"""The Cultists."""

from gamenight.engine import HOST
from tests.games.massive_darkness.draconic_track import checklist
from tests.support.api import Table
from tests.support.quest import Quest


def test_cultists_exist_only_with_the_draconic_rules():
    assert Quest().can(1, "spawn_cultists")
    plain = Quest(draconic=False)
    assert not any("cultists" in offer.verb for offer in plain.referee.offers(HOST))


def test_the_cultists_start_on_top_of_every_mob_deck():
    assert "before any spawn, put each tier's Cultists on top" in checklist()
    game = Quest()
    for level in (0, 2, 2):
        game.adjust(1, level=level)
        assert "Cultists are on top" in game.offer(1, "spawn_mob").blocked


def test_cultists_deal_marks_and_the_30_tokens_are_no_cap():
    game = Quest()
    game.do(1, "adjust", "1-marks", by=31)
    game.do(2, "mark_everyone")
    assert game.each("marks") == [32, 1]


def test_killed_cultists_go_back_on_top_of_their_deck():
    game = Quest()
    game.do(1, "spawn_cultists")
    assert (game.can(1, "spawn_cultists"), game.can(1, "spawn_mob")) == (False, True)
    game.do(1, "kill", hero="1")
    assert (game.log[-1], game.can(1, "spawn_cultists")) == (
        "Put the Cultists' card back on top of its Mob deck",
        True,
    )


def test_stronger_cultists_replace_the_ones_in_the_dungeon():
    game = Quest()
    game.do(1, "spawn_cultists")
    game.adjust(1, level=2)
    game.do(1, "spawn_cultists")
    assert [enemy.card.name for enemy in game.view().enemies] == ["Cultists, levels 3–4"]
    assert "activate: see page 17" in game.log[-1]


def test_cultists_are_set_aside_for_a_shuffle(server):
    page = Table.started(server, "massive-darkness").players[0].get("/t/{code}").text
    assert "To shuffle that deck, set them aside and put them back on top" in page


def test_removed_cultists_go_back_on_top_and_a_phone_can_spawn_them_again():
    game = Quest().next()
    game.do(1, "spawn_cultists")
    game.do(1, "remove_enemy")
    assert game.log[-2:] == [
        "Ann takes Cultists off the board, for no XP",
        "Put the Cultists' card back on top of its Mob deck",
    ]
    game.do(2, "spawn_cultists")
    assert [enemy.name for enemy in game.view().enemies] == ["Cultists"]
