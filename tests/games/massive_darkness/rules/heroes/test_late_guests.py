"""A newcomer joins as a new hero, whenever they come."""

import pytest

from gamenight.engine import HOST
from tests.games.massive_darkness.boss_quests import at_the_door, boss, fight
from tests.games.massive_darkness.draconic_track import SKILL, manipulating
from tests.games.massive_darkness.facing_enemies import facing
from tests.support.quest import GAME, Quest, X, nightmare


def places(game):
    return [place.label for place in GAME.guest_places(game.state, game.names)]


def test_a_guest_starts_at_the_lowest_level_with_its_gains_and_no_xp():
    game = Quest().next()
    game.adjust(1, level=3)
    game.adjust(2, level=1, xp=4)
    game.admit()
    pack, cy = game.state.pack, game.heroes[-1]
    health = pack.number("hero-health") + pack.levels["2"].health
    mana = pack.number("hero-mana") + pack.levels["2"].mana
    assert (cy.name, cy.seat, cy.level, cy.xp) == ("Cy", 3, 2, 0)
    assert (cy.health, cy.max_health, cy.mana, cy.max_mana) == (health, health, mana, mana)
    assert game.said(f"Cy starts at level 2, the party's lowest, with {health} Health")


def test_a_guest_can_correct_the_numbers_take_a_turn_and_move_play_on():
    game = Quest().next()
    seat = game.admit()
    game.do(seat, "edit_hero", name="Mira", hero_class="wizard", max_health=6, max_mana=7)
    game.do(seat, "tick_turn")
    game.do(seat, "next")
    assert (game.heroes[-1].health, game.view().clock.phase) == (6, "Enemy Phase")


def test_there_is_room_for_six_heroes_and_one_who_sits_out_keeps_a_place():
    game = Quest(4)
    game.do(1, "add_hero")
    assert places(game) == ["as a new hero"]
    game.admit()
    game.do(2, "sit_out")
    assert (places(game), game.can(1, "add_hero")) == ([], False)


def test_a_guest_who_comes_while_skills_are_chosen_is_owed_none_and_holds_nobody_up():
    game = Quest(2, SKILL).to_darkness(1).next()
    game.admit()
    assert ([prompt.seats for prompt in game.referee.prompts], game.each("picks")) == (
        [(1,), (2,)],
        [1, 1, 0],
    )


def test_a_guest_leaves_another_heros_roll_open_under_the_same_key():
    game = manipulating(2, X)
    key = game.offer(1, "enter_claws").key
    game.admit()
    game.send(1, key, claws=1)
    assert game.said("Ann rolls 1 claw")


def test_a_guest_becomes_a_choice_in_an_enemys_open_question():
    game = facing("nagas-4", heroes=2)
    game.do(1, "monster_ability")
    assert game.choices(game.admit(), "answer") == ["1", "2", "4"]


def test_a_guest_waits_in_the_dungeon_during_the_nightmare():
    game = nightmare()
    stones, seat = game.count(), game.admit()
    assert (game.count(), len(game.lair.heroes), game.can(seat, "move")) == (stones, 2, False)
    assert game.said("Cy waits in the Dungeon")


@pytest.mark.parametrize("quest", ["scorpion-king", "hades", "dark-ride"])
def test_a_guest_can_attack_a_boss_who_keeps_its_health(quest):
    game = fight(quest)
    before = boss(game)
    game.do(game.admit(), "attack", target=str(before.id))
    assert boss(game).health == before.health
    assert game.said(f"keep their minions and Health: {before.name} ({before.health} Health in all)")


def test_a_guest_does_not_lock_a_door_that_is_open():
    game = at_the_door("hades")
    game.admit()
    assert (game.view().quest.objectives[0].done, game.can(1, "start_boss_fight")) == (True, True)


def test_a_guest_who_comes_between_quests_counts_for_the_next():
    game = Quest(mode="campaign").next()
    game.do(HOST, "declare_result", result="won")
    game.admit()
    game.next()
    assert (game.each("name"), game.view().clock.lifebringers) == (["Ann", "Bo", "Cy"], 2)
