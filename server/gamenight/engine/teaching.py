"""What a game tells somebody who has never played it."""

from typing import NamedTuple


class Primer(NamedTuple):
    """The three lines that a game opens with. Each is one short sentence."""

    who: str
    """Who you are."""
    goal: str
    """How you win."""
    turn: str
    """What you do on a turn."""
