from collections import Counter
from itertools import product

from gamenight.engine import percent, ways_to_roll


def test_the_ways_are_those_of_listing_every_roll():
    dice = [[(0, 0), (1, 0), (1, 0), (2, 1)], [(0, 3), (4, 0)], [(1, 1), (0, 0), (0, 0)]]
    rolls = Counter(tuple(map(sum, zip(*roll, strict=True))) for roll in product(*dice))
    assert (ways_to_roll(dice, 2), ways_to_roll([], 2)) == (rolls, {(0, 0): 1})


def test_only_the_impossible_reads_0_and_only_the_certain_100():
    assert [percent(each) for each in (0, 0.004, 0.5, 0.996, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
