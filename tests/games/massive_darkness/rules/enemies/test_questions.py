"""The questions that an enemy asks, and what comes of them."""

import pytest

from tests.games.massive_darkness.facing_enemies import facing, run


@pytest.mark.parametrize(
    ("card", "answers", "words"),
    [
        ("amon-7", ["no"], "with the hero who has most of the tokens"),
        ("valkyrie-6", ["yes"], "moves to the closest hero and attacks"),
        ("valkyrie-6", ["no"], "2 Zones toward the closest hero. Then every other enemy moves 1"),
        (
            "azmozeus-5",
            ["no"],
            "in the Shadow Zone nearest to him. He attacks that hero. He always adds the Shadow die",
        ),
    ],
)
def test_an_activation_ends_in_what_the_monster_does(card, answers, words):
    assert words in run(facing(card), "activate_monster", *answers)


def test_a_missing_number_is_asked_for_once_and_never_interpolated():
    game = facing("amon-13", "amon-13", "amon-14")
    game.do(1, "activate_monster")
    game.do(1, "answer", answer="yes")
    game.do(1, "answer", answer="1")
    assert "rules do not give this number" in game.offer(1, "answer").fields[0].label
    for answer in (6, 5):
        game.do(1, "answer", answer=answer)
    assert "0 of 6" in run(game, "activate_monster", "yes", "2", 0, enemy=1)
    assert (game.each("health"), list(game.state.pack.readings)) == ([7, 2, 8], ["amon-13-power"])
    assert "0 of 7" in run(game, "activate_monster", "yes", "3", 7, 0, enemy=2)


def test_a_ko_between_two_questions_does_not_hand_the_wounds_to_another_hero():
    game = facing("amon-7", heroes=2)
    game.do(1, "activate_monster")
    for answer in ("yes", "2"):
        game.do(1, "answer", answer=answer)
    health = game.heroes[0].health
    game.adjust(2, health=-99)
    game.do(1, "answer", answer=0)
    assert game.each("health") == [health, 0]
    assert game.said("Which hero does he rob? Bo")
