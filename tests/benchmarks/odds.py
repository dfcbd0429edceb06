"""How long Descent's odds take for the largest pool, with nothing cached: python -m tests.benchmarks.odds"""

from statistics import median
from time import perf_counter

from gamenight.games import GAMES
from gamenight.games.descent.rules.combat import odds

DICE = GAMES["descent"].built_in_pack().dice
POOL = tuple(
    DICE[colour].die.faces for colour in ["blue", "green", "green", "yellow", "yellow", *["black"] * 5]
)


def milliseconds(distance):
    strike = odds.Strike(needs=distance, surges=2, sorcery=2, damage_buy=(1, 1), range_buy=(1, 1))
    odds.damage_odds.cache_clear()
    start = perf_counter()
    odds.kill_odds(odds.damage_odds(strike, POOL), odds.Defence(3, 4, 6, undying=True), POOL[-1])
    return (perf_counter() - start) * 1000


if __name__ == "__main__":
    times = {distance: median(milliseconds(distance) for _ in range(9)) for distance in range(1, 21)}
    worst = max(times, key=times.get)
    print(f"Distances 1-20: median {median(times.values()):.1f} ms, worst {times[worst]:.1f} ms")
