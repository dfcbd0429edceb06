"""kill -9 at random moments while every game is played: python -m tests.benchmarks.kills [KILLS]"""

import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from random import Random
from tempfile import TemporaryDirectory

import httpx

from tests.support.group import plays, step
from tests.support.server import Server
from tests.support.twin import WITH_ANY_GAME, Twin


class Player:
    """Sends as fast as it can. As a phone does, it sends an unanswered command again under the same id."""

    def __init__(self, server, game):
        self.server, self.game, self.seeds = server, game, count(1)
        self.acknowledged, self.twins = {}, []
        self.new_table()

    def new_table(self):
        self.twins.append(twin := Twin(self.server, self.game, *WITH_ANY_GAME[self.game], next(self.seeds)))
        self.acknowledged[twin.table.code], self.pending, self.over = 0, None, False

    def send(self, http):
        (actor, body), code = self.pending, self.twins[-1].table.code
        answer = http.post(
            f"/api/tables/{code}/commands", json=body, headers={"Authorization": f"Bearer {actor.token}"}
        )
        assert answer.status_code == 200, answer.text
        self.acknowledged[code] += 1
        self.pending = None

    def play_until_killed(self):
        with httpx.Client(base_url=self.server.url, trust_env=False) as http:
            while pending := self.twins[-1].next_command():
                self.pending = pending
                try:
                    self.send(http)
                except httpx.TransportError:
                    return
        self.over = True

    def recover(self):
        """Returns whether the command in flight had been saved without its answer."""
        code = self.twins[-1].table.code
        saved = moves(self.server, code)
        assert self.acknowledged[code] <= saved <= self.acknowledged[code] + bool(self.pending)
        unanswered = saved > self.acknowledged[code]
        if self.pending:
            self.send(self.server.http)
        assert (moves(self.server, code), self.twins[-1].agrees()) == (self.acknowledged[code], True)
        twin, last = (
            self.twins[-1],
            self.twins[-1].table.public.get("/api/tables/{code}/replay").json()["last"],
        )
        assert step(twin.table.public, last).json()["view"] == twin.table.public.view
        assert twin.referee.outcome is None or code in [play["code"] for play in plays(self.server)]
        if self.over:
            self.new_table()
        return unanswered


def moves(server, code):
    with closing(sqlite3.connect(server.data / "gamenight.db")) as db:
        return db.execute("SELECT count(*) - 1 FROM moment WHERE code = ?", [code]).fetchone()[0]


def survive(server, kills):
    """Returns the commands that were acknowledged, and those saved but killed before their answer."""
    luck, players, unanswered = Random(1), [Player(server, game) for game in WITH_ANY_GAME], 0
    for _ in range(kills):
        with ThreadPoolExecutor(len(players)) as pool:
            playing = [pool.submit(player.play_until_killed) for player in players]
            time.sleep(luck.uniform(0.2, 0.9))
            server.kill()
            for each in playing:
                each.result()
        server.start()
        unanswered += sum(player.recover() for player in players)
    assert all(twin.agrees() for player in players for twin in player.twins)
    return sum(sum(player.acknowledged.values()) for player in players), unanswered


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 100
    with TemporaryDirectory(dir=".") as folder, Server(folder) as server:
        acknowledged, unanswered = survive(server, kills)
    print(f"{kills} kills, {acknowledged} commands: none lost or doubled, and every table opens")
    print(f"{unanswered} had been saved when the kill cut off their answer, and landed once when sent again")
