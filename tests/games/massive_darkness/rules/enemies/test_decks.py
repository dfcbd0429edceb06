"""The base game's cards and the host's own."""

import pytest

from gamenight.engine import HOST
from gamenight.games.massive_darkness.pack.pools import pool_in, written
from tests.games.massive_darkness.fights import (
    enemy,
    fighting,
    set_dice,
)
from tests.games.massive_darkness.views.screens import phone
from tests.support.api import Table


def listed(game):
    return [value for row in phone(game).dialogs.spawn.decks for value in row.cards]


@pytest.mark.parametrize(("level", "tier"), [(1, 1), (2, 1), (3, 3), (4, 3), (5, 5), (8, 5)])
def test_spawn_lists_the_eight_mobs_and_four_monsters_of_the_partys_tier(level, tier):
    game = fighting(mode="own-campaign")
    game.adjust(1, level=level - 1)
    assert [value.rpartition("-")[2] for value in listed(game)] == [str(tier)] * 12


def test_a_typed_enemy_is_kept_once_for_each_tier_with_the_dice_that_it_is_given():
    game = fighting()
    for name, level in (("Orcs", 0), ("ORCS", 0), ("Orcs", 2)):
        game.adjust(1, level=level)
        game.do(1, "spawn_mob", name=name, health=2 + level)
    set_dice(game, "set_defence", 4, blue=2)
    own = [
        (card.name, card.level, card.health, card.defence)
        for card in game.state.pack.mobs.values()
        if card.origin == "mine"
    ]
    assert own == [("Orcs", 1, 2, "2 blue"), ("Orcs", 3, 4, "")]
    assert len(listed(game)) == 13


def test_an_enemy_with_no_name_is_not_kept():
    game = fighting()
    game.do(1, "spawn_roaming", name="", health=2)
    assert game.state.corrections == {}


def test_correcting_a_card_changes_those_in_play():
    game = fighting("ghoul-1")
    offer = game.offer(HOST, "correct_entry", "monsters.ghoul-1")
    game.send(
        HOST,
        offer.key,
        **{field.name: field.default for field in offer.fields} | {"health": 6, "defence": "Blue"},
    )
    assert (enemy(game).health, enemy(game).defence, enemy(game).card.origin) == (18, "1 blue", "mine")


@pytest.mark.parametrize(
    "typed", ["1 black + 2 yellow", "2 Yellow, black", "2x yellow; 1 BLACK die", "yellow and yellow black"]
)
def test_dice_are_read_as_people_write_them(typed):
    assert written(pool_in(typed)) == "2 yellow + 1 black"


@pytest.mark.parametrize("typed", ["2 pink", "2", "12 blue", "9 blue + 1 blue"])
def test_other_text_is_no_dice(typed):
    with pytest.raises(ValueError, match=r"is not dice|at most 9"):
        pool_in(typed)


def test_a_sheet_adds_an_expansions_mob_in_two_tiers_and_a_typed_one_reaches_the_next_table(own_server):
    sheet = (
        "Name;Level;Health;Defence;Effect;Timing\nOrcs;1;3;1 Blue;more-shields;defense\nOrcs;3;5;2 blue;;\n"
    )
    answer = own_server.request(
        "POST", "/api/packs/massive-darkness/mobs.csv?keep=true", own_server.key, content=sheet
    )
    assert answer.status_code == 200, answer.text
    Table.started(own_server, "massive-darkness", draconic=False).host.do(
        "spawn_mob", name="Trolls", health=7
    )
    host = Table.started(own_server, "massive-darkness", draconic=False).host
    offer = next(offer for offer in host.read()["offers"] if offer["key"] == "spawn_known:mob")
    labels = {choice["label"] for choice in offer["fields"][0]["choices"]}
    assert {"Orcs, from level 1", "Orcs, from level 3", "Trolls, from level 1"} <= labels


def test_typing_an_enemy_at_an_older_table_keeps_the_dice_that_my_box_has_for_it(own_server):
    older, newer = (Table.started(own_server, "massive-darkness", draconic=False).host for _ in range(2))
    newer.do("spawn_mob", name="Trolls", health=7)
    newer.do("set_defence", newer.view["enemies"][0]["id"], blue=3)
    older.do("spawn_mob", name="Trolls", health=7)
    assert (
        ",7,3 blue," in own_server.request("GET", "/api/packs/massive-darkness/mobs.csv", own_server.key).text
    )
