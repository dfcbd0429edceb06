"""The opening lines, the hints and Suggest."""

from gamenight.tables.seats.suggestions import suggest
from tests.games.massive_darkness.draconic_track import SKILL, manipulating
from tests.games.massive_darkness.views.screens import PRESENTER, tv
from tests.support.quest import Quest, nightmare


def test_the_opening_lines_and_hints_are_short():
    assert max(map(len, PRESENTER.primer(None))) < 80
    assert max(map(len, PRESENTER.hints.values())) < 130


def test_suggest_makes_up_nothing_that_happens_on_the_real_board():
    game = Quest(2, SKILL).next()
    game.do(1, "spawn_cultists")
    for _phase in range(4):
        assert suggest(game.referee, 1) is None
        game.next()
    assert suggest(game.referee, 1).label.startswith("Take: ")


def test_suggest_gives_legal_moves_in_the_lair_and_begins_with_a_stone():
    game = nightmare(1)
    assert suggest(game.referee, 1).label.startswith("Pick up: ")
    while game.view().scene == "lair":
        move = suggest(game.referee, 1)
        game.send(1, move.offer, **move.values)
    assert game.said("escapes")


def test_the_tv_has_a_card_for_every_hero_in_a_manipulation():
    game = manipulating(3, *Quest().state.skills.row[:2], heroes=2)
    game.do(1, "enter_claws", claws=2)
    ann, bo = tv(game).manipulation.cards
    assert [die.has_claw for die in ann.dice] == [True, True, False]
    assert ([cost.is_due for cost in ann.costs], bo.status, bo.dice) == ([True, True], "No roll", [])
