"""A table on a server and the same game in this process, where bots choose the moves for both."""

import json
from random import Random
from uuid import uuid4

from pydantic_core import to_json

from gamenight.boxes.box import Box
from gamenight.engine import Kind, bots
from gamenight.games import GAMES
from gamenight.testing.rules import Played
from tests.support.api import Table

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
ALL_GAMES = {
    "massive-darkness": (4, {}),
    "descent": (5, {"map": "starter"}),
    "darkest-dungeon": (2, {}),
    "draco-magi": (2, {"match": "battlefields"}),
}
WITH_ANY_GAME = ALL_GAMES | {"any-game": (4, {"kit": "playing-cards"})}


def plays_on(offer):
    """For `may_take`: nothing that ends a game before its time."""
    return offer.verb not in {"declare_result", "complete_objective", "give_up", "end_campaign"}


class Twin:
    def __init__(self, server, game, seats, options, seed=1, may_take=lambda _offer: True):
        self.may_take = may_take
        self.table = Table.started(server, game, NAMES[:seats], seed, **options)
        pack = Box(server.data).open(GAMES[game]).pack
        self.referee, self.luck = Played(GAMES[game], seats, seed, pack=pack, **options).referee, Random(seed)

    def next_command(self):
        """Who sends it, and its body. It is played here at once. None when the game is over."""
        referee = self.referee
        for seat in [] if referee.outcome else self.luck.sample(list(referee.names), len(referee.names)):
            offers = list(filter(self.may_take, referee.offers(seat)))
            awaited = any(offer.kind is Kind.FLOW and not offer.blocked for offer in offers)
            if awaited and (intent := bots.choose(referee, seat, self.luck, offers)):
                referee.perform(*intent)
                actor = self.table.players[seat - 1] if seat else self.table.host
                return actor, {"id": uuid4().hex, "offer": intent.key, "values": intent.values}
        return None

    def play(self, commands):
        for _ in range(commands):
            actor, body = self.next_command()
            assert send(actor, body).status_code == 200
        return self

    def agrees(self):
        return all(
            player.view == json.loads(to_json(self.referee.view(player.seat)))
            for player in self.table.players
        )


def send(actor, body):
    return actor.send(body["offer"], body["values"], body["id"])
