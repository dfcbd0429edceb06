"""The objectives that the app sees fulfilled, named monsters, and relics on a map."""

import json

import pytest

from gamenight.engine.refusals import Malformed
from gamenight.games.descent.rules.quests.quest import Goal
from tests.games.descent.maps import Mapped, quest, thing
from tests.games.descent.tables import BO, LORD, DescentGame


def aiming_for(goal, *rows, **options):
    game = Mapped(*rows, **options)
    game.state.quest.goal = goal
    return game.rearranged().declare("run")


def named(x, name, **more):
    return thing("monster", x, 0, card="beastman", name=name, **more)


def test_a_named_monster_has_numbers_and_abilities_of_its_own_and_cannot_be_stunned():
    extras = {"wounds": 6, "armor": 1, "speed": -1, "power_dice": 2, "abilities": "burn, damage 2"}
    game = Mapped("1..", things=[named(1, "Grim", extras=extras), thing("monster", 2, 0, card="beastman")])
    plain, grim = game.view().monsters
    assert (plain.armor, plain.figures[0].wounds) == (2, 2)
    assert (grim.name, grim.armor, grim.speed, grim.figures[0].wounds) == ("Grim", 3, 3, 8)
    assert (grim.dice, grim.abilities) == (("red", "green", "black", "black"), "Damage +3, Burn")
    game.do(LORD, "mark_monster", target=grim.figures[0].id, counter="stun", by=1)
    game.overlords_turn().do(LORD, "activate", target=grim.figures[0].id)
    assert game.aim_at("h1", LORD).roll("2/2", "1/1").finish().tokens() == {"burn": 1}
    assert game.hero.wounds == 12 - (2 + 1 + 3 - 1)


def test_killing_every_named_monster_wins_only_once_none_is_left_unrevealed():
    game = aiming_for(
        Goal.NAMED, "1.bb", "..bb", things=[named(1, "Grim"), named(3, "Gaunt"), thing("door", 2, 0)]
    )
    assert game.hit(9, game.on(1, 0), BO).view().winner is None
    assert game.view().quest.progress == "Named monsters killed: 1"
    game.go("1,0").do(BO, "open_door")
    assert game.hit(9, game.on(3, 0), BO).view().winner == "heroes"


def test_activating_every_glyph_wins():
    game = aiming_for(
        Goal.GLYPHS, "1bbb", ".bbb", things=[thing("door", 1, 0), thing("glyph", 1, 0), thing("glyph", 3, 0)]
    )
    game.do(BO, "open_door")
    assert (game.go("1,0").view().winner, game.view().quest.progress) == (None, "Glyphs activated: 1")
    assert game.go("3,0").view().ending == "Every glyph is activated"


def test_emptying_every_chest_wins():
    game = aiming_for(Goal.CHESTS, "1CC")
    for space, winner in (("1,0", None), ("2,0", "heroes")):
        game.go(space).do(BO, "open_chest")
        game.do(BO, "take_loot")
        assert (game.view().winner, game.view().quest.progress) == (winner, f"Chests emptied: {space[0]}")


def test_a_quest_with_no_objective_written_says_its_goal():
    game = aiming_for(Goal.CHESTS, "1C")
    game.do(LORD, "describe_quest", name="", objective="")
    assert (game.view().quest.objective, game.view().quest.stand_in) == ("Empty every chest", False)


@pytest.mark.parametrize(
    ("foe", "told"),
    [("Grim", ("Kill the final foe", False)), (None, ("Reach the goal that your quest sets", True))],
)
def test_with_no_objective_written_the_final_foe_is_the_goal_only_on_a_map_that_has_one(foe, told):
    game = Mapped("1..", things=[thing("monster", 2, 0, card="beastman", foe=foe)])
    game.do(LORD, "describe_quest", name="", objective="")
    assert (game.view().quest.objective, game.view().quest.stand_in) == told


def with_the_relic(goal):
    game = aiming_for(goal, "1.G", things=[thing("relic", 1, 0, card="rune-plate")]).go("1,0")
    game.do(BO, "take_relic")
    return game


def test_bringing_a_relic_to_town_wins():
    game = with_the_relic(Goal.RELIC)
    assert (game.hero.armor, game.view().winner, game.view().quest.progress) == (
        5,
        None,
        "Grey Ker has the relic",
    )
    game.do(BO, "travel")
    assert game.view().ending == "Grey Ker has brought Rune Plate to town"


def test_a_relic_that_must_be_brought_to_town_stays_where_its_bearer_dies_and_any_other_is_kept():
    wanted, other = (with_the_relic(goal).adjust(wounds=-12) for goal in (Goal.RELIC, Goal.FOE))
    assert (wanted.state.dungeon.relics, wanted.hero.gear, wanted.view().winner) == (
        [((1, 0), "rune-plate")],
        (),
        None,
    )
    assert [held.label for held in other.hero.gear] == ["Rune Plate"]


def test_a_dropped_relic_lies_on_that_space():
    game = with_the_relic(Goal.FOE).go("0,0")
    game.do(BO, "drop")
    assert (game.state.dungeon.relics, game.can(BO, "take_relic")) == ([((0, 0), "rune-plate")], True)


@pytest.mark.parametrize("goal", [goal for goal in Goal if goal is not Goal.FOE])
def test_a_table_refuses_a_quest_that_has_nothing_for_its_goal(goal):
    file = quest(".G.", "...")
    file["quest"]["goal"] = goal
    with pytest.raises(Malformed, match="The goal cannot be met"):
        DescentGame(begin=False).do(LORD, "load_preparation", prepared=json.dumps(file))
