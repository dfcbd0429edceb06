"""The big moments, on the log lines that everyone reads."""

import pytest

from gamenight.engine import HOST, Highlight
from tests.games.descent.rules.quests.test_named_monsters import named
from tests.games.descent.situations import at_a_door, fight, holding, monster_turn, prepared, two_rooms
from tests.games.descent.tables import BO, LORD, DescentGame


def moments(game):
    found = []
    for line in game.lines:
        moment = line.event if isinstance(line.event, Highlight) else getattr(line.event, "highlight", None)
        if moment:
            assert line.to is None
            found.append(moment)
    return found


def after_the_opening(game):
    opening, *others = (moment.name for moment in moments(game))
    assert opening == "opening"
    return others


def test_the_quest_opens_once_with_its_objective_and_first_story_when_all_are_ready():
    assert moments(DescentGame(map="starter", begin=False)) == []
    (opening,) = moments(DescentGame(map="starter").next_round())
    assert (opening.title, opening.parts) == (
        "The Drowned Bell",
        ("Find the red key and silence the Bellwarden.",),
    )
    assert opening.story.startswith("The marsh swallowed")


def test_a_door_on_a_map_opens_on_its_rooms_story():
    game = two_rooms().declare()
    game.do(BO, "open_door")
    assert after_the_opening(game) == ["door"]
    assert (moments(game)[-1].title, moments(game)[-1].story) == ("Area b", "Story b")


def test_without_a_map_only_the_revealed_area_is_told_and_never_its_note():
    game = prepared(prepared(at_a_door()), "Vault")
    assert after_the_opening(game) == []
    game.do(LORD, "reveal_area", 1)
    assert moments(game)[-1].story == "The Crypt is cold."
    assert not any(secret in repr(moments(game)) for secret in ("Vault", "Trap it"))


def test_a_trap_is_one_when_it_is_sprung_and_not_when_it_is_armed():
    game = holding("explosive-door")
    game.do(LORD, "arm", card="explosive-door")
    assert after_the_opening(game.declare("run")) == []
    game.do(BO, "open_door")
    assert after_the_opening(game) == ["trap"]


@pytest.mark.parametrize("card", ["skeleton-patrol", "doom", "gust-of-wind"])
def test_any_other_card_turns_over_when_it_is_played_and_not_when_it_is_discarded(card):
    game = holding(card, "rage").overlords_turn()
    game.do(LORD, "discard", card="rage")
    assert after_the_opening(game.play(card)) == ["overlord"]


def test_an_attacks_first_roll_is_one_unless_it_would_cover_a_map():
    game = fight().roll("1/2", "0/3")
    game.do(BO, "buy_die")
    assert after_the_opening(game.roll("surge")) == ["attack"]
    assert after_the_opening(fight().roll("miss", "0/3")) == ["miss"]
    assert after_the_opening(monster_turn("1M").aim_at("h1", LORD).roll("miss", "0/3")) == []


def test_a_death_shows_its_hero_and_its_cost_before_the_defeat_that_it_brings():
    game = DescentGame().adjust(conquest=-2).hit(99)
    assert after_the_opening(game) == ["death", "defeat"]
    assert (moments(game)[1].title, moments(game)[1].icon) == ("Grey Ker dies", "grey-ker")


@pytest.mark.parametrize(("is_foe", "then"), [(True, ["victory"]), (False, [])])
def test_only_a_named_monsters_fall_is_one(is_foe, then):
    game = named(prepared(DescentGame(), normals=1), breed="skeleton", is_foe=is_foe)
    game.do(LORD, "reveal_area", 1)
    for monster in list(reversed(game.state.monsters)):
        game.do(HOST, "mark_monster", target=monster.id, counter="wounds", by=-10)
    assert after_the_opening(game) == ["door", "fall", *then]
