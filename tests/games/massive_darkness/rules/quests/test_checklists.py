"""What the setup tells the players to do."""

import pytest

from tests.games.massive_darkness.boss_quests import (
    QUESTS,
    with_class,
)
from tests.games.massive_darkness.draconic_track import checklist
from tests.support.quest import GAME, Quest, pack_with


def checklist_of(id, heroes=3):
    return " ".join(Quest(heroes, quest=id).view().checklist)


@pytest.mark.parametrize(
    "facts",
    [
        "3 Boss dashboards; 30 Judgement or Poison tokens; 20 Souls; 12 Mob cards; 36 Roaming",
        "8 of Hellscape",
    ],
)
def test_the_darkbringer_box_is_listed_in_the_notes(server, facts):
    assert facts in server.request("GET", "/games/massive-darkness/reference").text


def test_the_new_enemies_are_shuffled_in():
    assert "6 Roaming Monsters and 2 Mobs into their decks" in checklist_of("hades")


@pytest.mark.parametrize(
    ("hero_class", "words"),
    [
        ("shaman", "Spirit and Construct"),
        ("tinkerer", "Exo-Armor"),
        ("victor", "Thieving Tools"),
        ("valdis", "Arrow"),
    ],
)
def test_a_class_adds_its_own_components_to_the_setup(hero_class, words):
    assert words in " ".join(with_class(hero_class).view().checklist)
    assert words not in checklist_of("custom")


@pytest.mark.parametrize("id", QUESTS)
def test_loot_follows_the_number_of_heroes(id):
    assert all(
        f" {loot} Loot" in checklist_of(id, heroes) for heroes, loot in enumerate([1, 1, 2, 2, 3, 3], 1)
    )


@pytest.mark.parametrize(
    ("id", "words"),
    [
        (
            "scorpion-king",
            [
                "[A]2A, [A]4A, [E]1A, [E]2A",
                "10 Poison: 4 in Chambers, 6 on traps",
                "7 Closed Doors and 1 Locked",
            ],
        ),
        ("hades", ["[A]6B, [A]7A, [E]3A, [E]4A", "3 Judgement in each of 4 Zones", "3 Spawn"]),
        ("dark-ride", ["[A]4A, [E]1B, [E]2B, [E]3B, [E]4B", "Charon stays off the board", "4 Closed Doors"]),
    ],
)
def test_the_pull_lists_name_each_tiles_box(id, words):
    assert [each for each in words if each not in checklist_of(id)] == []


def test_the_demon_dragon_box_is_listed_in_the_notes(server):
    notes = server.request("GET", "/games/massive-darkness/reference").text
    counts = ["6 Cultist minions", "36 Draconic skills", "6 Mob Item", "4 Rune Stones", "30 Draconic Marks"]
    assert [count for count in [*counts, "6 Hero Markers", "14 Dragon Stones"] if count not in notes] == []


def test_the_mob_items_are_shuffled_into_their_decks():
    assert "6 Mob Item cards into their decks" in checklist()


def test_the_draconic_track_replaces_the_darkness_track():
    assert "Draconic track replaces the Darkness track" in checklist()
    assert "Draconic" not in checklist(draconic=False)


def test_the_tile_the_dashboard_and_the_dragon_are_kept_at_hand():
    assert all(thing in checklist() for thing in ("[D]1B", "Nightmare dashboard", "Grundarkjell"))


def test_the_five_magma_zones_are_light_zones():
    assert "5 Magma Zones of [D]1B are Light Zones" in checklist()


def test_nothing_real_is_left_in_the_box_for_something_invented_without_a_word():
    invented = checklist(pack=GAME.built_in_pack())
    assert not any(words in invented for words in ("Leave yours in the box", "both stay in the box"))
    for words in ("icons are invented", "but 26 are invented", "“On the table”", "and 14 are invented"):
        assert words in invented
    assert "but 24 are invented" in checklist(mode="campaign")
    assert "invented" not in checklist(skills="table", stones="table")


def test_real_cards_that_are_all_in_my_box_can_stay_in_theirs():
    keys = [key for key, _entry in GAME.built_in_pack().entries() if key.kind in ("skills", "stones")]
    words = checklist(pack=pack_with(**{key: {"name": key.id} for key in keys}))
    assert ("Leave yours in the box" in words, "invented" in words) == (True, False)
