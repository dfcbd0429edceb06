"""Darkest Dungeon's starter set, played by both bots: python -m tests.benchmarks.campaigns [CAMPAIGNS]"""

import statistics
import sys
import time
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

from gamenight.engine import HOST, Game, Kind, Player, bots
from gamenight.engine.chance import new_seed
from gamenight.engine.referee import Referee
from gamenight.games import GAMES
from gamenight.tables.simulation import simulate

GAME = GAMES["darkest-dungeon"]


class Campaign(NamedTuple):
    outcome: str
    commands: int
    played: set
    """The names of the cards that were used, worn, met or drawn."""


def play(seed, sensible):
    """The other bot takes any `flow` offer with any values, except that it never gives up."""
    luck, commands, played = Random(seed), 0, set()
    referee, _ = Referee.start(
        GAME, GAME.read_options({}), [Player(1)], {HOST: "Host", 1: "Bot"}, new_seed(seed)
    )
    while referee.outcome is None:
        offers = referee.offers(1)
        if sensible:
            intent = bots.choose(referee, 1, luck, offers)
        else:
            offer = luck.choice(
                [o for o in offers if o.kind is Kind.FLOW and not o.blocked and o.verb != "give_up"]
            )
            intent = 1, offer.key, Game.fill(GAME, None, offer, luck)
        lines = referee.perform(*intent).lines
        commands += 1
        played |= {line.text.partition(" uses ")[2].partition(" on ")[0] for line in lines}
        played |= {line.text.partition(" uses ")[2] for line in lines}
        if (view := referee.view(None)).scene != "camp":
            played |= {view.card and view.card.name, view.delve.marker.name}
            played |= {
                card.name for hero in view.party for card in (hero.card, hero.trait, *hero.gear) if card
            }
    return Campaign(referee.outcome, commands, played)


if __name__ == "__main__":
    count, times = int(sys.argv[1]) if sys.argv[1:] else 500, []
    for seed in range(20):
        began = time.perf_counter()
        assert simulate(GAME, {}, 1, seed).failures == []
        times.append(time.perf_counter() - began)
    print(f"simulate: median {statistics.median(times):.2f} s a campaign, slowest {max(times):.2f} s, of 20")
    for sensible in (True, False):
        with Pool() as pool:
            campaigns = pool.starmap(play, [(seed, sensible) for seed in range(1, count + 1)])
        won, lengths = sum(each.outcome == "won" for each in campaigns), [each.commands for each in campaigns]
        print(f"{'sensible' if sensible else 'random'} bot: won {won} of {count}", end="; ")
        print(f"commands: median {statistics.median(lengths):.0f}, most {max(lengths)}")
        if sensible:
            played = set().union(*(each.played for each in campaigns))
            cards = [
                (key, card) for key, card in GAME.built_in_pack().entries() if not key.startswith("numbers")
            ]
            print("  never in play:", [key for key, card in cards if card.name not in played])
