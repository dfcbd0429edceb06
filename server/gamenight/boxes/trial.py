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
from typing import NamedTuple, Self

from pydantic import TypeAdapter

from gamenight.boxes.box import Box
from gamenight.engine import HOST, HasTrial, Player, bots
from gamenight.engine.chance import new_seed
from gamenight.engine.game import AnyGame
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee
from gamenight.engine.stored_text import RecordedText
from gamenight.games import find_game
from gamenight.processes import Job

GAMES_PLAYED = 60
_Z = 1.96
"""The standard deviations that hold 95%."""


class Setback(NamedTuple):
    stage: RecordedText
    cause: RecordedText
    at_climax: bool


class Result(NamedTuple):
    outcome: str
    """`won`, `lost`, or `endless` past the game's cap on commands."""
    setbacks: list[Setback]


class Rate(NamedTuple):
    """The share won, and its 95% Wilson interval."""

    won: float
    low: float
    high: float

    @classmethod
    def of(cls, won: int, played: int) -> Self:
        middle = won + _Z * _Z / 2
        half = _Z * sqrt(won * (played - won) / played + _Z * _Z / 4)
        whole = played + _Z * _Z
        return cls(won / played, (middle - half) / whole, (middle + half) / whole)


class StageSetbacks(NamedTuple):
    before_climax: int
    at_climax: int


_RESULT = TypeAdapter(Result)


def results(game: AnyGame, pack: Pack | None, games: int) -> Iterator[Result]:
    """The seeds are always the same, so that two trials differ only by the box."""
    trial = HasTrial.of(game)
    for seed in range(1, games + 1):
        luck, setbacks, last = Random(seed), [], None
        names = {HOST: "The host", 1: "Bot"}
        referee, _lines = Referee.start(game, game.read_options({}), [Player(1)], names, new_seed(seed), pack)
        for _command in range(game.command_cap):
            if referee.outcome or not (intent := bots.choose(referee, 1, luck, referee.offers(1))):
                break
            referee.perform(*intent)
            setback = trial.setback(referee.state) if trial else None
            if setback and setback != last:
                setbacks.append(Setback(*setback))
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
                self.results.append(_RESULT.validate_json(line))
        self.running = False

    def stop(self) -> None:
        self._process.kill()

    def rates(self) -> list[Rate]:
        """After each game."""
        rates, won = [], 0
        for played, result in enumerate(list(self.results), 1):
            if result.outcome == "won":
                won += 1
            rates.append(Rate.of(won, played))
        return rates

    def by_stage(self) -> dict[str, StageSetbacks]:
        counts = Counter((setback.stage, setback.at_climax) for setback in self._setbacks())
        stages = trial.trial_stages if (trial := HasTrial.of(self.game)) else ()
        return {stage: StageSetbacks(counts[stage, False], counts[stage, True]) for stage in stages}

    def causes(self) -> list[tuple[str, int]]:
        return Counter(setback.cause for setback in self._setbacks()).most_common(6)

    def _setbacks(self) -> list[Setback]:
        return [setback for result in list(self.results) for setback in result.setbacks]


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    tried = find_game(sys.argv[2])
    for played in results(tried, Box(Path(sys.argv[1])).open(tried).pack, int(sys.argv[3])):
        print(json.dumps(_RESULT.dump_python(played, mode="json")), flush=True)
