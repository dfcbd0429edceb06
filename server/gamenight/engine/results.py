"""How a game, a match or a quest ended, for the group's records. All of it is public."""

from typing import NamedTuple


class SeatResult(NamedTuple):
    seat: int
    won: bool | None
    """None where the game cannot tell."""
    role: str | None = None
    """A code, as `HasRoles.role` gives it."""
    role_label: str = ""
    team: str = ""
    """A code. Seats that share one played together, and a seat without one played for itself."""
    score: int | None = None


class Progress(NamedTuple):
    """How many of a campaign's parts are won."""

    done: int
    total: int


class Result(NamedTuple):
    words: str
    """Such as "The heroes win". They name no player, since the group may rename or forget one."""
    seats: tuple[SeatResult, ...]
    """Those that took part."""
    quest: str = ""
    campaign: Progress | None = None
