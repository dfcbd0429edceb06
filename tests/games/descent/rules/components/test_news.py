"""What a hero's phone is told."""

import pytest

from tests.games.descent.tables import DescentGame


@pytest.mark.parametrize(("rules", "lost"), [("summary", "Sword, Leather Armor"), ("rulebook", "150 coins")])
def test_a_death_says_who_dealt_it_and_what_it_cost_until_the_heros_next_turn(rules, lost):
    game = DescentGame(gear=["sword", "leather-armor"], rules=rules).add().overlords_turn().activate().hit(20)
    assert [notice.text for notice in game.next_round().hero.news] == [
        "Beastman 1 hit you for 18 wounds.",
        f"You died. The party lost 3 conquest, and you lost {lost}. You are in town, healed.",
    ]
    assert (game.view().heroes[1].news, game.declare().hero.news) == ((), ())


@pytest.mark.parametrize(
    ("breed", "told"),
    [
        ("giant", "An attack gave you 1 stun."),
        ("bane-spider", "You are poisoned: healing must clear that first."),
    ],
)
def test_a_lingering_effect_is_told_too(breed, told):
    game = DescentGame().add(breed).overlords_turn().activate().hit(2)
    assert told in [notice.text for notice in game.hero.news]
