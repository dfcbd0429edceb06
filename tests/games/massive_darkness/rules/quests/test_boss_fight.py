"""The start of a boss fight."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Malformed
from tests.games.massive_darkness.boss_quests import (
    QUESTS,
    at_the_door,
    boss,
    entered,
    fight,
)
from tests.support.quest import Quest


@pytest.mark.parametrize("id", [*QUESTS, "e"])
def test_a_boss_fight_clears_refills_levels_up_and_starts_a_new_hero_phase(id):
    game = at_the_door(id, draconic=True)
    game.do(1, "spawn_known", "monster", card="valkyrie-6")
    game.adjust(1, health=-8, mana=-3)
    xp = game.each("xp")
    view = entered(game).view()
    assert (game.each("health"), game.each("mana"), game.each("xp")) == ([8] * 3, [4] * 3, xp)
    assert ([enemy.breed for enemy in view.enemies], view.track, view.fight.marker) == (["boss"], (), 1)
    assert (view.clock.phase, game.next().view().clock.phase) == ("Level Up Phase", "Hero Phase")


def test_the_finale_uses_the_dashboard_side_of_its_mode():
    game = Quest(1, mode="campaign")
    for _ in range(4):
        game.do(HOST, "declare_result", result="won")
        game.next()
    sides = [entered(each).view().fight.boss.name for each in (game.next(), Quest(1, quest="e").next())]
    assert sides == ["The Demon Dragon (Campaign side)", "The Demon Dragon (One-shot side)"]
    game.do(1, "kill", hero="1")
    assert game.referee.outcome == "won"


def test_boss_health_and_track_are_asked_once_and_remembered():
    game = at_the_door("scorpion-king")
    game.do(1, "start_boss_fight")
    with pytest.raises(Malformed, match="1 to 12 spaces"):
        game.do(2, "enter_from_box", health=7, track="soon")
    game.do(2, "enter_from_box", health=7, track="-; j 2")
    assert (boss(game).left, boss(game).card.origin, game.view().fight.spaces) == (
        21,
        "mine",
        ("-", "J", "2"),
    )
    again = at_the_door("scorpion-king", pack=game.state.pack)
    again.do(1, "start_boss_fight")
    assert boss(again).left == 21
    assert boss(fight("scorpion-king")).card.origin == "stand-in"


def test_the_form_for_a_boss_never_starts_filled_with_the_stand_in():
    game = at_the_door("hades")
    game.do(1, "start_boss_fight")
    assert {field.default for field in game.offer(1, "enter_from_box").fields} == {None}


def test_a_boss_fight_says_first_what_it_clears_away():
    game = Quest(quest="e").next()
    game.do(1, "spawn_cultists")
    assert game.offer(1, "start_boss_fight").confirm == (
        "1 enemy leaves the board for no XP. The Draconic track ends, and the Nightmare will not come. "
        "Start the boss fight?"
    )
    game = at_the_door("hades")
    assert game.offer(1, "start_boss_fight").confirm is None
    for _ in range(2):
        game.do(1, "spawn_mob", name="", health=2)
    assert game.offer(1, "start_boss_fight").confirm.startswith("2 enemies leave the board")


def test_cultists_that_a_boss_fight_clears_away_go_back_on_top():
    game = Quest(quest="e").next()
    game.do(1, "spawn_cultists")
    assert entered(game).can(1, "spawn_cultists")
