"""The icons of the Draconic track."""

from gamenight.engine import HOST
from tests.support.quest import Quest


def test_the_top_effect_comes_before_the_icons():
    game = Quest(icons={4: {"marks": 1}}).to_darkness(3)
    assert (dict(game.view().bag)["Rare"], game.each("marks")) == (6, [0, 0])
    assert game.next().each("marks") == [1, 1]


def test_each_hero_gains_the_marks_shown():
    assert Quest(3, {2: {"marks": 2}}).to_darkness(1).next().each("marks") == [2, 2, 2]


def test_kod_heroes_still_gain_skills_and_marks():
    game = Quest(1, {2: {"skill": True, "marks": 1}}).to_darkness(1)
    game.adjust(1, health=-8)
    game.next().do(1, "take_skill", skill=game.view().skill_row[0].id)
    assert (len(game.heroes[0].skills), game.each("marks")) == (1, [1])


def test_icons_that_the_host_corrects_before_the_next_tap_are_the_ones_resolved():
    game = Quest().to_darkness(1)
    game.do(HOST, "correct_entry", "icons.2", skill=False, marks=3, manipulation=False)
    assert game.log[-1] == "The host corrects Icons of space 2: Draconic Marks “3”"
    assert game.next().each("marks") == [3, 3]
