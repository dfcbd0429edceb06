"""The tables that are played, chosen to reach every quest, mode and draft."""

from typing import NamedTuple


class Plan(NamedTuple):
    seats: int
    commands: int
    """The game is left unfinished after so many."""
    options: dict[str, object]


PLANS = {
    "draco-magi": [
        Plan(2, 260, {"method": "asymmetrical", "match": "battlefields"}),
        Plan(2, 160, {"method": "closed", "match": "battlefields", "decks": "table"}),
        Plan(2, 160, {"method": "complete", "match": "battlefields"}),
        Plan(2, 60, {"method": "open"}),
        Plan(2, 40, {"method": "asymmetrical", "secret_picks": True}),
        Plan(2, 80, {"method": "random", "match": "battlefields", "decks": "table"}),
    ],
    "massive-darkness": [
        Plan(2, 600, {"mode": "campaign"}),
        Plan(3, 150, {"quest": "c", "skills": "table", "stones": "table", "bag": "table", "diagonals": True}),
        Plan(2, 130, {"quest": "scorpion-king", "draconic": False}),
        Plan(1, 150, {"quest": "hades"}),
        Plan(2, 130, {"quest": "dark-ride", "draconic": False, "souls_shield": True}),
        Plan(4, 60, {"mode": "own-campaign", "draconic": False}),
    ],
    "descent": [
        Plan(3, 350, {}),
        Plan(3, 350, {"map": "starter"}),
        Plan(2, 200, {"rules": "rulebook", "heroes": "chosen", "deck": "table", "secret_threat": True}),
        Plan(2, 150, {"rules": "rulebook", "map": "starter"}),
    ],
    "darkest-dungeon": [
        Plan(2, 500, {}),
        Plan(1, 300, {"deck": "table", "dice": "table", "dark_stress": True}),
        Plan(4, 250, {"cards": "table"}),
        Plan(3, 100, {"cards": "mine", "dice": "table"}),
    ],
}

SITE = "site"
"""In the place of a game: the pages that belong to none."""

NAMES = ("Ann", "Bo", "Cy", "Di")
TYPED = "Qwerty"
"""What goes into a text field."""
