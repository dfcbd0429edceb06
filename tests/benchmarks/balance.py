"""How often bot heroes win generated quests against the bot Overlord: python -m tests.benchmarks.balance

The bots play as at a real table, where only the seat that is asked acts. Nothing is saved, loaded or checked
between moves, as it is in `gamenight simulate`.
"""

import argparse
import gc
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from random import Random
from statistics import median
from time import perf_counter
from typing import NamedTuple

from gamenight.engine import HOST, InDialog, Kind, Player, bots, expanded
from gamenight.engine.chance import new_seed
from gamenight.engine.game import Game
from gamenight.engine.referee import Referee
from gamenight.games import GAMES

GAME = GAMES["descent"]
DIFFICULTIES = ("easy", "normal", "hard")
OVERLORD = 1
NEVER = ("enter_roll", "spend")
CARELESS = {"play_card": 4, "discard": 0.15, "arm": 0.3}
"""How often a careless Overlord takes these, with any card. It also spawns anywhere and attacks anybody."""


class Unchecked(Referee):
    """It builds no view or offer that nobody asks for."""

    def check(self):
        pass

    def find_offer(self, seat, key, *, force=False):
        return self.chosen


class Match(NamedTuple):
    seed: int
    heroes: int
    options: dict
    careless: bool = False


class Result(NamedTuple):
    heroes_won: bool
    rounds: int
    commands: int


def start(match):
    seats = range(1, match.heroes + 2)
    names = {HOST: "Host"} | {seat: f"Bot {seat}" for seat in seats}
    options = GAME.read_options({"map": "generated"} | match.options)
    return Unchecked.start(GAME, options, [Player(seat) for seat in seats], names, new_seed(match.seed))[0]


def on_offer(referee, prompt):
    """Of the offers in dialogs, a bot takes only real cards, before its turn."""
    if prompt.topic not in ("get_ready", "take_turn", "play_turn", "overlord_turn", "mimic"):
        return prompt.offers  # A bot answers any other prompt before it does anything else.
    groups = referee.offer_groups(prompt.seats[0])
    if prompt.topic == "take_turn" and referee.state.options.cards == "table":
        groups = expanded(groups)
    return [*prompt.offers, *(o for o in groups if not isinstance(o, InDialog) and not o.ticket)]


def carelessly(referee, offers, intent, luck):
    """Its monsters still close in and attack."""
    cards = [offer for offer in offers if offer.verb in CARELESS and offer.kind is Kind.FLOW and offer.ticket]
    loose = [offer for offer in offers if offer.verb in CARELESS and not offer.blocked]
    offer = next(offer for offer in offers if offer.key == intent.key)
    if loose and not cards:
        offer = luck.choices([offer, *loose], [1, *(CARELESS[each.verb] for each in loose)])[0]
    if offer.verb in (*CARELESS, "place_monster", "attack", "push", "reroll"):
        return bots.Intent(OVERLORD, offer.key, Game.fill(GAME, None, offer, luck))
    return intent


def next_move(referee, luck, careless):
    prompt = referee.awaited[0]
    seat, offers = prompt.seats[0], on_offer(referee, prompt)
    if len(possible := [o for o in offers if o.verb not in NEVER]) == 1 and not possible[0].fields:
        referee.chosen = possible[0]  # It needs no view.
        return bots.Intent(seat, referee.chosen.key, {})
    if careless and seat == OVERLORD:
        wanted = [o for o in offers if o.ticket or o.verb not in (*CARELESS, "disarm", "set_trap")]
        intent = carelessly(referee, offers, bots.choose(referee, seat, luck, wanted), luck)
    else:
        intent = bots.choose(referee, seat, luck, offers)
    referee.chosen = next(offer for offer in offers if offer.key == intent.key)
    return intent


def play(match):
    referee, luck = start(match), Random(match.seed)
    for command in range(GAME.command_cap):
        if referee.outcome:
            return Result(referee.outcome == "heroes", referee.state.round, command)
        referee.perform(*next_move(referee, luck, match.careless))
    raise RuntimeError(f"{match} has no end")


def interval(wins, games):
    """Wilson's, at 95%."""
    rate, z = wins / games, 1.96
    middle = (rate + z * z / (2 * games)) / (1 + z * z / games)
    half = z * sqrt(rate * (1 - rate) / games + z * z / (4 * games * games)) / (1 + z * z / games)
    return max(0, middle - half), middle + half


def report(label, results):
    wins, games = sum(result.heroes_won for result in results), len(results)
    low, high = interval(wins, games)
    print(
        f"{label:<36} heroes win {wins / games:4.0%} ({low:.0%} to {high:.0%}) of {games}, "
        f"median {median(result.rounds for result in results):g} rounds, "
        f"at most {max(result.commands for result in results)} commands",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each line")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", choices=["summary", "rulebook"], default="summary")
    parser.add_argument("--cards", choices=["app", "table"], default="app")
    parser.add_argument("--size", choices=["short", "long"], default="short")
    parser.add_argument("--heroes", type=int, nargs="+", choices=[2, 3, 4], default=[2, 4])
    parser.add_argument("--difficulty", nargs="+", choices=DIFFICULTIES, default=DIFFICULTIES)
    parser.add_argument(
        "--careless", type=int, help="games against a careless Overlord; --games unless given"
    )
    parser.add_argument("--processes", type=int, help="one for each core unless given")
    asked, began = parser.parse_args(), perf_counter()

    def matches(heroes, difficulty, games, careless=False):
        options = {"rules": asked.rules, "cards": asked.cards, "size": asked.size, "difficulty": difficulty}
        return [Match(asked.seed + n, heroes, options, careless) for n in range(games)]

    with ProcessPoolExecutor(asked.processes, initializer=gc.set_threshold, initargs=(100_000,)) as pool:
        for heroes in asked.heroes:
            for difficulty in asked.difficulty:
                results = list(pool.map(play, matches(heroes, difficulty, asked.games)))
                report(f"{heroes} heroes, {difficulty}", results)
            if games := asked.games if asked.careless is None else asked.careless:
                results = list(pool.map(play, matches(heroes, "normal", games, careless=True)))
                report(f"{heroes} heroes, normal, careless Overlord", results)
    print(f"{perf_counter() - began:.0f} s")


if __name__ == "__main__":
    main()
