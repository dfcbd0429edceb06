"""What each Darkbringer quest remembers."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from gamenight.engine import Amount


class Desert(BaseModel):
    tale: Literal["scorpion-king"] = "scorpion-king"
    mobs_killed: Amount = 0
    mob_due: bool = False
    """A Poison Chamber is open, and the next Mob gets its token."""
    door_open: bool = False
    traps: Amount = 6


class Judgement(BaseModel):
    tale: Literal["hades"] = "hades"
    collected: list[tuple[int, int]] = Field(default_factory=list)
    """Hero and Zone. It is kept apart from the tokens, so losing those locks no door."""
    door_open: bool = False
    final: bool = False
    seized: int | None = None
    had: tuple[Amount, Amount] = (1, 0)
    """The Health and Judgement that the seized hero lost, in case the host calls it off."""


class Ride(BaseModel):
    tale: Literal["dark-ride"] = "dark-ride"
    saved: Amount = 0
    at: Amount = 0
    """The River Zones that Charon has come."""
    carried: Amount = 0
    shields: Amount = 0
    riders: list[int] = Field(default_factory=list)


Tale = Annotated[Desert | Judgement | Ride, Field(discriminator="tale")]
