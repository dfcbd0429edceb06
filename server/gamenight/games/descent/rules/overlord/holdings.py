"""What the Overlord holds: threat, cards, and the chance to answer a hero's latest deed."""

from pydantic import BaseModel, Field

from gamenight.engine import Amount
from gamenight.games.descent.pack.overlord_cards import CardType, Timing
from gamenight.games.descent.rules.map.grid import Space

UNKNOWN = "?"
"""A card of the real deck."""


class Overlord(BaseModel, serialize_by_alias=True):
    seat: int
    threat: Amount = 0
    threat_changes: int = 0
    """How often a move that everyone saw has changed it."""
    deck: list[str]
    hand: list[str] = Field(default_factory=list)
    discards: list[str] = Field(default_factory=list)
    powers: list[str] = Field(default_factory=list)
    armed: list[str] = Field(default_factory=list)
    trap_spaces: dict[str, Space] = Field(default_factory=dict, alias="snares")
    """Where an armed trap waits. Without an entry it takes the first space that will do."""
    collected: bool = False
    played: list[CardType] = Field(default_factory=list)
    """At the start of this turn."""
    activating: bool = False
    short_sight: bool = False
    aiming: bool = False
    by_hand: bool = False
    """The card that was played for the coming attack is no Aim, but one that the players apply."""
    charmed: str | None = None
    last_played: str | None = None


class Window(BaseModel):
    """The latest thing that the hero did, which the Overlord may answer until the next."""

    hero: str
    moment: Timing
    chest: int | None = None
    walked: bool = False
    """It was a move on the map."""
    beside: list[str] = Field(default_factory=list)
    """The heroes at the door or chest, on the map."""
    played: list[CardType] = Field(default_factory=list)
