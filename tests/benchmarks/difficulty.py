"""Darkest Dungeon at each difficulty: python -m tests.benchmarks.difficulty [DUNGEONS [CAMPAIGNS]]"""

import sys
from random import Random

from gamenight.engine import HOST, Kind, Player, bots
from gamenight.engine.chance import new_seed
from gamenight.engine.referee import Referee
from gamenight.games import GAMES
from gamenight.games.darkest_dungeon.options import DIFFICULTIES

GAME = GAMES["darkest-dungeon"]


def started(seed, difficulty):
    options = GAME.read_options({"difficulty": difficulty})
    return Referee.start(GAME, options, [Player(1)], {HOST: "Host", 1: "Bot"}, new_seed(seed))[0]


def first_choice(referee, _luck):
    """The first ability that can be used, on its first target. It never shops, and passes if it has none."""
    offers = referee.offers(1)
    offer = next(
        o for o in offers if o.kind is Kind.FLOW and not o.blocked and o.verb not in ("swap", "use_item")
    )
    return 1, offer.key, {field.name: field.choices[0].value for field in offer.fields}


def sensible(referee, luck):
    return bots.choose(referee, 1, luck, referee.offers(1))


def clears_unharmed(seed, difficulty, player):
    """Whether the first boss dies at the first try, before any character does."""
    referee, luck = started(seed, difficulty), Random(seed)
    while not (referee.state.boss_slain or referee.state.fallen):
        referee.perform(*player(referee, luck))
    return not referee.state.fallen


def bot_wins(seed, difficulty):
    referee, luck = started(seed, difficulty), Random(seed)
    while referee.outcome is None:
        referee.perform(*sensible(referee, luck))
    return referee.outcome == "won"


def main(dungeons=50, campaigns=20):
    for difficulty in DIFFICULTIES:
        for player in (first_choice, sensible):
            cleared = sum(clears_unharmed(seed, difficulty, player) for seed in range(1, dungeons + 1))
            print(f"{difficulty}, {player.__name__}: first boss with no deaths in {cleared} of {dungeons}")
        won = sum(bot_wins(seed, difficulty) for seed in range(1, campaigns + 1))
        print(f"{difficulty}, sensible: won {won} of {campaigns} campaigns", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
