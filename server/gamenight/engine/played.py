"""What the referee reports of a command, for the log, the screens and undo."""

import hashlib
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from gamenight.engine.fields import Values
from gamenight.engine.log import Line


class Played(NamedTuple):
    """What a command did."""

    values: Values
    label: str
    lines: list[Line]
    revealed: str
    """A digest of all that it rolled, drew or showed; empty if nothing."""
    answered: str
    opened: tuple[str, ...]
    sealed: tuple[str, ...]
    """The answers in a fork that rejoined just before a reveal, which would not have come without them."""
    closes_undo: bool = False
    luck: tuple[tuple[int, int, float], ...] = ()
    preconditions: str = ""
    counted: Mapping[str, tuple[int, int]] = MappingProxyType({})
    """Each series that it took numbers from, with the count before and after."""
    asks: str = ""
    """A digest of the prompts that it opened."""
    concerned: frozenset[int] | None = None
    """The only viewers whose offers it can have changed, if it said so."""


def digest_of(things: list[str]) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()[:16] if things else ""
