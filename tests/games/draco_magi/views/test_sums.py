from dataclasses import replace

import pytest

from gamenight.games.draco_magi.pack.faces import BLANK_FACES, Numbers
from gamenight.games.draco_magi.views.drafts import DeckSoFar
from gamenight.games.draco_magi.views.sums import Sum

READ = replace(BLANK_FACES["red"], numbers=Numbers(0, 2, 3))
PHOTOGRAPHED = replace(BLANK_FACES["sun"], photo="0" * 24)


@pytest.mark.parametrize(
    ("faces", "totals"),
    [
        ([], ["0", "0", "0"]),
        ([READ, READ], ["0", "4", "6"]),
        ([READ, PHOTOGRAPHED], ["0+?", "2+?", "3+?"]),
        ([PHOTOGRAPHED], ["?", "?", "?"]),
    ],
)
def test_a_sum_says_what_it_does_not_know(faces, totals):
    assert Sum.of(faces).totals == totals


def test_the_whole_deck_has_three_of_each_base_dragon():
    assert DeckSoFar((PHOTOGRAPHED,), {"red": READ}).whole_sum == Sum(25, 3, Numbers(0, 6, 9))
