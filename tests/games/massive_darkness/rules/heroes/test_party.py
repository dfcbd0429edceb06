"""Who the heroes are, and who runs them."""

from gamenight.engine import HOST
from tests.support.quest import Quest


def test_a_hero_takes_a_name_a_class_maximums_and_tokens_of_the_players_own():
    game = Quest(1)
    game.do(1, "edit_hero", name="Mira", hero_class="wizard", max_health=6, max_mana=7)
    game.do(1, "add_token", name="Rage")
    game.do(1, "adjust", "1-0", by=2)
    (mira,) = game.heroes
    assert (mira.name, mira.hero_class.name, mira.health, mira.mana) == ("Mira", "Wizard", 6, 7)
    assert mira.tokens == (("Rage", 3),)


def test_a_seat_may_run_up_to_six_heroes_and_lifebringers_follow_their_number():
    game, lifebringers = Quest(1), [1]
    while game.can(1, "add_hero"):
        game.do(1, "add_hero")
        lifebringers.append(game.view().clock.lifebringers)
    assert (lifebringers, game.each("name")[:3]) == ([1, 1, 2, 2, 3, 3], ["Ann", "Ann 2", "Ann 3"])
    game.do(1, "remove_hero", 2)
    game.do(1, "remove_hero", 3)
    assert game.view().clock.lifebringers == 2


def test_the_host_can_give_a_hero_to_another_seat_in_the_middle_of_its_prompt():
    game = Quest(2, {2: {"skill": True}}).to_darkness(1).next()
    game.do(HOST, "give_hero", 1, seat="2")
    assert [prompt.seats for prompt in game.referee.prompts] == [(2,), (2,)]
