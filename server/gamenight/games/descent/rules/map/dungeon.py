"""What a table remembers of its map: how far it is explored, and the latest move."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from gamenight import limits
from gamenight.engine import Amount
from gamenight.games.descent.rules.map.grid import Space, Stand, ThingKind


class Walk(BaseModel):
    """A move on the map that is not over yet."""

    figure: str
    legs: list[tuple[Stand, Amount]]
    passed: list[str] = Field(default_factory=list)
    """The heroes on Guard who let it go on."""


class Footstep(BaseModel):
    """How things stood at one space of a move, for a trap that is played after it."""

    at: Stand
    wounds: Amount
    fatigue: Amount
    movement: Amount
    bought: Amount
    glyphs: Amount


class Dungeon(BaseModel):
    plan: Annotated[str, StringConstraints(max_length=limits.PREPARATION_LENGTH)]
    """The quest's file. It never changes, and as text it is parsed once and not at every command."""
    revealed: list[int] = Field(default_factory=list)
    opened: list[str] = Field(default_factory=list)
    lit: list[Space] = Field(default_factory=list)
    changed: list[tuple[Space, ThingKind | None]] = Field(default_factory=list)
    """What was picked up, and the pits and rubble that traps left."""
    relics: list[tuple[Space, str]] = Field(default_factory=list)
    """The markers that lie in revealed areas, each with its treasure's id."""
    walk: Walk | None = None
    trail: list[Footstep] = Field(default_factory=list)
