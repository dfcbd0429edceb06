"""Every figure, pawn and choice has a label of its own."""

import pytest

from gamenight import limits
from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal
from tests.support.api import Table
from tests.support.quest import CENTRE, Quest, nightmare


def labels(game, verb):
    return [offer.label for offer in game.referee.offers(HOST) if offer.verb == verb]


def choice_labels(offer):
    return [choice.label for choice in offer.fields[0].choices]


def rename(game, hero, name):
    game.do(HOST, "edit_hero", hero, name=name, hero_class="none", max_health=8, max_mana=4)


def test_pawns_of_like_names_differ():
    game = Quest(3)
    game.do(2, "edit_hero", name="Anton", hero_class="none", max_health=8, max_mana=4)
    assert game.each("initials") == ["A1", "A2", "Cy"]


def test_a_second_gryphon_gets_a_number():
    game = Quest().next()
    for _ in range(2):
        game.do(1, "spawn_known", "monster", card="gryphon-6")
    assert labels(game, "kill") == ["Kill Gryphon", "Kill Gryphon 2"]
    assert game.log[-1].startswith("Gryphon 2 roams in")


def test_pawns_differ_for_ann_andy_and_anns_second_hero(server):
    table = Table.started(server, "massive-darkness", ("Ann", "Andy"))
    table.players[0].do("add_hero")
    assert len({hero["initials"] for hero in table.public.view["heroes"]}) == 3


@pytest.mark.parametrize("name", ["Ann", "ANN", "Ann\u200b", "\u0410nn"])
def test_a_name_that_looks_like_another_figures_gets_a_number(name):
    game = Quest(draconic=False).next()
    rename(game, 2, name)
    game.do(1, "spawn_mob", name=name, health=2)
    game.do(1, "add_spirit", name=name, health=2)
    game.do(1, "spawn_roaming", name="Troll", health=2)
    game.do(1, "edit_enemy", game.view().enemies[1].id, name=name, health=4, wounds=0)
    assert [figure.name for figure in game.state.figures] == ["Ann", *(f"{name} {n}" for n in (2, 3, 5, 4))]


def test_a_figure_keeps_its_own_name_when_it_is_edited():
    game = Quest()
    rename(game, 1, "ANN")
    assert game.each("name") == ["ANN", "Bo"]


def test_twins_with_the_longest_name_still_save():
    game, name = Quest().next(), "x" * limits.NAME_LENGTH
    for _ in range(11):
        game.do(1, "spawn_roaming", name=name, health=2)
    assert len({enemy.name for enemy in game.rearranged().view().enemies}) == 11


def test_twins_in_a_saved_table_are_told_apart():
    game = Quest().next()
    for name in ("Gryphon", "Troll", "Gryphon 2"):
        game.do(1, "spawn_roaming", name=name, health=2)
    game.state.quest.enemies[1].name, game.state.heroes[1].name = "Gryphon", "Ann"
    assert labels(game.rearranged(), "kill") == ["Kill Gryphon", "Kill Gryphon 3", "Kill Gryphon 2"]
    assert game.each("name") == ["Ann", "Ann 2"]


def test_a_hero_never_has_two_counters_of_one_name():
    game = Quest()
    for name in ("Rage", "Luck", "rage"):
        game.do(1, "add_token", name=name)
    assert list(game.heroes[0].tokens) == [("Rage", 2), ("Luck", 1)]
    with pytest.raises(Illegal, match="counts Fire already"):
        game.do(1, "add_token", name="fire")


def test_two_copies_of_a_skill_and_two_stones_with_one_face_are_different_choices():
    game = Quest(mode="campaign").next()
    game.adjust(1, level=1)
    game.give(1, "dragon-speed-1", "dragon-speed-2")
    assert choice_labels(game.offer(HOST, "return_skill")) == ["Dragon Speed", "Dragon Speed 2"]
    game = nightmare([CENTRE, CENTRE], real=True).hand(1, ("none", "skill"), ("none", "skill"))
    assert len(set(choice_labels(game.offer(1, "drop")))) == 2
    game.do(1, "trade")
    assert len({offer.label for offer in game.referee.offers(1) if offer.verb == "hand_stone"}) == 2


def test_heroes_named_after_a_seat_follow_its_renaming_even_past_an_undo(server):
    table = Table.started(server, "massive-darkness", ("Jhon", "Bo"))
    john = table.players[0]
    for _ in range(2):
        john.do("add_hero")
    john.do("edit_hero", 4, name="Gheta", hero_class="none", max_health=8, max_mana=4)
    john.do("adjust", "1-xp", by=1)
    table.host.do("rename_seat", 1, name="John")
    assert [hero["name"] for hero in john.view["heroes"]] == ["John", "Bo", "John 2", "Gheta"]
    john.do("undo")
    assert [hero["name"] for hero in john.view["heroes"]] == ["John", "Bo", "John 2", "Gheta"]


def test_a_hero_called_the_dragon_is_not_credited_with_its_dice():
    game = nightmare()
    rename(game, 1, "The Dragon")
    game.pass_turns()
    assert game.do(HOST, "enter_claws", claws=0).luck == ()
