"""What each Darkbringer quest remembers."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from gamenight.engine import Amount

TRAPS = 6


class _Progress(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)


class ScorpionKingProgress(_Progress):
    quest: Annotated[Literal["scorpion-king"], Field(alias="tale")] = "scorpion-king"
    mobs_killed: Amount = 0
    mob_due: bool = False
    """A Poison Chamber is open, and the next Mob gets its token."""
    door_open: bool = False
    traps: Amount = TRAPS


class Collected(NamedTuple):
    hero: int
    zone: int


class BeforeSeizure(NamedTuple):
    health: Amount
    judgement: Amount


class HadesProgress(_Progress):
    quest: Annotated[Literal["hades"], Field(alias="tale")] = "hades"
    collected: list[Collected] = Field(default_factory=list)
    """It is kept apart from the tokens, so losing those locks no door."""
    door_open: bool = False
    final: bool = False
    """This is a round of Final Judgement."""
    seized: int | None = None
    had: BeforeSeizure = BeforeSeizure(1, 0)
    """What the seized hero lost, in case the host calls it off."""


class DarkRideProgress(_Progress):
    quest: Annotated[Literal["dark-ride"], Field(alias="tale")] = "dark-ride"
    saved: Amount = 0
    at: Amount = 0
    """The River Zones that Charon has come."""
    carried: Amount = 0
    shields: Amount = 0
    riders: list[int] = Field(default_factory=list)


Progress = Annotated[ScorpionKingProgress | HadesProgress | DarkRideProgress, Field(discriminator="quest")]
