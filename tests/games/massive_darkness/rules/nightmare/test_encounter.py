"""When the Dragon's Nightmare comes, its rounds and its end."""

from gamenight.engine import HOST
from tests.games.massive_darkness.lairs import all_fallen
from tests.support.quest import CENTRE, NE, NW, N, Quest, S, X, nightmare


def test_the_nightmare_comes_after_round_5_and_before_the_manipulation():
    game = Quest(1, {6: {"marks": 1, "manipulation": True}}).to_darkness(4)
    assert (game.next().view().lair, game.view().clock.nightmare_in) == (None, 0)
    game.to_darkness(5).next()
    assert (game.view().scene, game.each("marks"), game.said("Manipulation")) == ("lair", [1], [])


def test_round_5_brings_the_nightmare_wherever_the_marker_is():
    game = Quest().to_darkness(2)
    game.do(HOST, "move_marker", space="8")
    assert [space.number for space in game.view().track if space.nightmare] == [11]
    assert game.to_darkness(5).next().view().scene == "lair"


def test_a_round_is_a_hero_phase_and_then_a_dragon_phase():
    game = nightmare([NW, NE], stones={CENTRE: 1, N: 2})
    game.do(2, "end_activation")
    assert not game.can(HOST, "enter_claws")
    game.roll(0)
    game.destroy(N)
    assert (game.lair.round, game.can(1, "move"), game.can(HOST, "enter_claws")) == (2, True, False)


def test_the_nightmare_ends_when_everyone_has_escaped_or_fallen():
    game = nightmare([NW, CENTRE], stones={CENTRE: 1, N: 1}, real=True).hand(1, (NW, "none"))
    game.do(1, "escape")
    game.roll(0)
    assert game.view().scene == "lair"
    game.destroy(CENTRE)
    assert game.view().scene == "loot"


def test_the_log_names_the_dragons_result_and_then_the_manipulation_though_everyone_is_kod():
    log = all_fallen().next().log
    assert [word for line in log for word in ("Earthquake", "Manipulation") if word in line] == [
        "Earthquake",
        "Manipulation",
    ]


def test_one_manipulation_follows_the_loot_and_counts_what_the_lair_gave():
    game = nightmare([NW], stones={N: 2, S: 1}, real=True, icons={6: {"manipulation": True}})
    game.hand(1, (NW, "skill")).roll(0)
    game.destroy(N)
    game.do(1, "escape")
    game.do(1, "take_skill", skill=game.view().skill_row[0].id)
    assert game.said("Manipulation") == []
    roll = game.next().heroes[0].ordeal
    game.do(1, "enter_claws", claws=0)
    game.to_darkness(7).next()
    assert (roll.dice, len(game.said("Manipulation")), len(game.said("Nightmare"))) == (1, 1, 1)


def test_with_nobody_conscious_the_nightmare_is_skipped():
    game = Quest(1).to_darkness(5).give(1, X)
    game.adjust(1, health=-8, marks=2)
    game.next()
    assert (game.view().lair, game.each("marks"), len(game.said("Manipulation"))) == (None, [0], 1)


def test_rounds_in_the_lair_move_neither_the_quests_round_nor_the_marker():
    game = nightmare([NW], stones={N: 4})
    for _ in range(2):
        game.roll(0)
        game.destroy(N)
    assert (game.lair.round, game.view().clock.round, game.state.quest.marker) == (3, 5, 6)
