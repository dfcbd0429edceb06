"""The exact chances of an attack."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gamenight.games.descent.pack import faces
from gamenight.games.descent.rules.combat import odds
from gamenight.games.descent.rules.combat.odds import Defence, Strike
from tests.games.descent.situations import fight
from tests.games.descent.tables import GAME


def faces_of(*colours):
    return tuple(GAME.built_in_pack().dice[colour].die.faces for colour in colours)


def best_by_brute_force(strike, shown):
    """Every way to spend, with nothing shared with the code under test but reading a face."""
    misses, reach, damage, surges, points = (
        sum(column) for column in zip(*map(faces.read, shown), strict=True)
    )
    surges, points = surges + strike.surges - strike.fear, points + strike.sorcery
    (damage_cost, damage_gain), (range_cost, range_gain) = strike.damage_buy, strike.range_buy
    hits = [
        damage + strike.damage + d * damage_gain + points - to_range
        for d, r, to_range in product(
            range(surges + 1 if damage_cost else 1), range(surges + 1 if range_cost else 1), range(points + 1)
        )
        if d * damage_cost + r * range_cost <= surges
        and reach + strike.range + r * range_gain + to_range >= strike.needs
    ]
    return max(hits) if hits and not misses else None


@pytest.mark.parametrize(
    ("strike", "colours"),
    [
        (Strike(damage_buy=(2, 1)), ("red", "green", "black", "black")),
        (Strike(needs=7, damage_buy=(3, 1), range_buy=(2, 1)), ("blue", "yellow", "black", "black", "black")),
        (
            Strike(needs=5, surges=2, fear=2, damage_buy=(1, 2), range_buy=(2, 3)),
            ("white", "green", "black", "black"),
        ),
        (Strike(needs=9, range=1, damage=2, sorcery=3), ("white", "green", "yellow", "yellow", "black")),
        (Strike(fear=1), ("red",)),
    ],
)
def test_the_odds_agree_with_a_count_of_every_roll(strike, colours):
    pool = faces_of(*colours)
    counted = Counter(best_by_brute_force(strike, shown) for shown in product(*pool))
    expected = {
        damage: Fraction(ways, 6 ** len(pool)) for damage, ways in counted.items() if damage is not None
    }
    assert odds.damage_odds(strike, pool) == expected


def test_the_chance_to_kill_counts_armor_undying_and_the_summarys_dodge():
    (power,), sure = faces_of("black"), {7: Fraction(1)}
    assert [odds.kill_odds(sure, Defence(armor, 4, 4), power) for armor in (3, 4)] == [1, 0]
    assert odds.kill_odds(sure, Defence(0, 4, 4, undying=True), power) == Fraction(2, 3)
    assert odds.kill_odds(sure, Defence(0, 3, 4, undying=True), power) == Fraction(8, 9)
    assert odds.kill_odds(sure, Defence(0, 6, 9, dodge_dice=2), power) == Fraction(3, 4)
    attack = fight(gear=[], breed="skeleton").view().attack
    assert (attack.hit_chance, attack.targets[0].kill_chance) == (5 / 6, 4 / 6)
