"""What a moving figure can pass, and where it can stop."""

import pytest

from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST, monster_turn
from tests.games.descent.tables import LORD, DescentGame


@pytest.mark.parametrize(
    "words",
    [
        "end on an empty space",
        "Enemies, water and rubble stop you",
        "active glyph leads to town",
        "Doors cost 2",
        "pit deals 1",
    ],
    ids=["61", "62-81-82", "69", "73", "79"],
)
def test_a_moving_hero_is_reminded(words):
    assert words in " ".join(DescentGame().declare().view().turn.reminders)


@pytest.mark.parametrize(
    ("rules", "words"), [("summary", "may end overlapping friends"), ("rulebook", "cannot end on another")]
)
def test_only_the_summarys_large_monsters_overlap(rules, words):
    assert (
        words
        in DescentGame(rules=rules).add("ogre").overlords_turn().activate().view().activation.reminders[0]
    )


def test_friends_are_passed_but_not_enemies_water_or_rubble():
    assert Mapped("12..B.", monsters=BEAST).declare().reach() == {"2,0": "2", "3,0": "3"}
    assert Mapped(".~.1.R.").declare().reach() == {"2,0": "1", "4,0": "1"}


def test_a_large_monster_needs_all_its_spaces():
    assert set(monster_turn("M...R.", "......", card="ogre").reach(LORD)) == {"1,0,2,2", "2,0,2,2"}
    assert monster_turn("M.#", "#.#", "#.#", card="hell-hound").reach(LORD) == {
        "1,0,1,2": "1",
        "1,1,1,2": "2",
    }


@pytest.mark.parametrize(("rules", "overlaps"), [("summary", True), ("rulebook", False)])
def test_a_large_monster_may_end_on_a_friend(rules, overlaps):
    game = monster_turn("M.B..", ".....", card="ogre", rules=rules)
    assert ("1,0,2,2" in game.reach(LORD), "3,0,2,2" in game.reach(LORD)) == (overlaps, True)
