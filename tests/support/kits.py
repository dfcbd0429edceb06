"""Kits for the tests of the table for any game."""

import json
from itertools import count
from urllib.parse import urlencode

from gamenight.games import GAMES
from gamenight.testing.api import Table
from gamenight.testing.rules import Played

ANY = "any-game"
EVERY_PART = {
    "score_pad": [{"teams": 2, "is_hidden": True}],
    "counters": [
        {"name": "Coins", "start": 3},
        {"name": "Favour", "owner": "secret", "least": -5, "most": 5},
        {"name": "Doom", "owner": "table", "most": 12},
    ],
    "spaces": [{"name": "Spring", "reminder": "Draw a card."}, {"name": "Summer"}, {"name": "Autumn"}],
    "decks": [{"name": "Spells", "hand": 2, "row": 2}, {"name": "Goods"}],
    "cards": [
        *(
            {"name": f"Spell {n}", "text": f"Move {n} spaces.", "symbol": "star", "copies": 3}
            for n in range(1, 21)
        ),
        *({"name": f"Good {n}", "deck": "Goods", "colour": "green", "copies": 2} for n in range(1, 21)),
    ],
    "roles": [
        {"name": "Knight", "side": "Crown"},
        {"name": "Spy", "side": "Rebels", "players": "2, 5", "know_each_other": True},
        {"name": "Seer", "side": "Crown", "players": "4", "learns": "Spy"},
    ],
    "choices": [
        {"name": "Banish"},
        {"name": "Auction", "asks": "bid", "highest_bid": 20},
        {"name": "Duel", "asks": "card"},
        {"name": "Road", "asks": "list", "answers": "North, South", "is_anonymous": True},
        {"name": "Tribute", "asks": "card", "is_anonymous": True},
    ],
    "draft": [{"deck": "Goods", "cards": 2}],
    "dice": [{"name": "Pair", "count": 2}, {"name": "Weather", "faces": "Sun, Rain, Storm"}],
    "turns": [{"seconds": 60, "random_first": False}],
}
_numbers = count(1)


def only(*kinds, **others):
    return {kind: EVERY_PART[kind] for kind in kinds} | others


def kit_of(parts):
    kinds = {
        kind: {f"{kind[0]}{n}": {**values, "id": f"{kind[0]}{n}"} for n, values in enumerate(entries, 1)}
        for kind, entries in parts.items()
    }
    return GAMES[ANY].kit_type.model_validate(kinds)


def played(parts, seats=3, seed=1):
    return Played(GAMES[ANY], seats, seed, pack=kit_of(parts))


def kit_file(parts, **head):
    return json.dumps({"format": "gamenight-kit", "version": 1, "game": ANY, **head, **parts}).encode()


def address(name, path="", **query):
    return f"/api/games/{ANY}/kit{path}?{urlencode({'name': name, **query})}"


def saved(server, parts, name=None):
    """The kit's name."""
    name = name or f"Kit {next(_numbers)}"
    answer = server.request("PUT", address(name, replace="true"), server.key, content=kit_file(parts))
    assert answer.status_code == 200, answer.text
    return name


def table_with(server, parts, names=("Ann", "Bo", "Cy"), seed=1, kit_name=None):
    return Table.started(server, ANY, names, seed, kit=f"drawn:{saved(server, parts, kit_name)}")
