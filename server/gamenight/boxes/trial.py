"""Bots play the edited box in a process of their own, so that live tables never wait for them."""

import json
import os
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from gamenight.boxes.box import Box
from gamenight.engine import HOST, Player, bots
from gamenight.engine.chance import new_seed
from gamenight.engine.game import AnyGame
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee
from gamenight.games import find_game
from gamenight.processes import Job

GAMES_PLAYED = 60


class Result(NamedTuple):
    outcome: str
    """`won`, `lost`, or `endless` past the game's cap on commands."""
    setbacks: list[tuple[str, str, bool]]
    """Each one's stage, its cause, and whether that was the stage's climax."""


def results(game: AnyGame, pack: Pack | None, games: int) -> Iterator[Result]:
    """The seeds are always the same, so that two trials differ only by the box."""
    for seed in range(1, games + 1):
        luck, setbacks, last = Random(seed), [], None
        names = {HOST: "The host", 1: "Bot"}
        referee, _ = Referee.start(game, game.read_options({}), [Player(1)], names, new_seed(seed), pack)
        for _ in range(game.command_cap):
            if referee.outcome or not (intent := bots.choose(referee, 1, luck, referee.offers(1))):
                break
            referee.perform(*intent)
            if (setback := game.setback(referee.state)) and setback != last:
                setbacks.append(setback)
            last = setback
        yield Result(referee.outcome or "endless", setbacks)


class Trial:
    def __init__(self, box: Box, game: AnyGame, games: int) -> None:
        self.game, self.games = game, games
        self.results: list[Result] = []
        self.running = True
        command = Job.TRIAL.command(box.data_folder, game.id, games)
        self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with self._process as process:
            for line in process.stdout or ():
                self.results.append(Result(*json.loads(line)))
        self.running = False

    def stop(self) -> None:
        self._process.kill()

    def rates(self) -> list[tuple[float, float, float]]:
        """After each game: the share won, and its 95% Wilson interval."""
        rates, won, z = [], 0, 1.96
        for n, result in enumerate(list(self.results), 1):
            won += result.outcome == "won"
            middle, half = won + z * z / 2, z * sqrt(won * (n - won) / n + z * z / 4)
            rates.append((won / n, (middle - half) / (n + z * z), (middle + half) / (n + z * z)))
        return rates

    def by_stage(self) -> dict[str, tuple[int, int]]:
        """The setbacks before each stage's climax, and at it."""
        counts = Counter((stage, climax) for each in list(self.results) for stage, _, climax in each.setbacks)
        return {stage: (counts[stage, False], counts[stage, True]) for stage in self.game.trial_stages}

    def causes(self) -> list[tuple[str, int]]:
        return Counter(cause for each in list(self.results) for _, cause, _ in each.setbacks).most_common(6)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    tried = find_game(sys.argv[2])
    for played in results(tried, Box(Path(sys.argv[1])).open(tried).pack, int(sys.argv[3])):
        print(json.dumps(played), flush=True)
