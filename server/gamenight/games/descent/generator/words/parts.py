"""What a theme is made of."""

from enum import Enum, auto
from typing import NamedTuple


class Look(Enum):
    """What a place is like, so that its drawing fits its words."""

    # The first area
    PORCH = auto()
    SHORE = auto()
    HOLLOW = auto()
    # Rooms on the way
    PILLARS = auto()
    POOL = auto()
    BRIDGE = auto()
    CHASM = auto()
    PITS = auto()
    RUIN = auto()
    CAVE = auto()
    GROTTO = auto()
    GALLERY = auto()
    STACKS = auto()
    CELLS = auto()
    CROSS = auto()
    ROUND = auto()
    # Reached by stairs alone
    VAULT = auto()
    # The foe's
    THRONE = auto()
    MOAT = auto()
    ABYSS = auto()
    DEN = auto()


class Place(NamedTuple):
    look: Look
    name: str
    story: str


class Named(NamedTuple):
    card: str
    abilities: str
    """Besides its type's."""
    name: str
    story: str


class Tale(NamedTuple):
    name: str
    hook: str
    """Why the heroes have come."""
    objective: str
    """If the goal is to kill the foe."""
    foe: Named


class Theme(NamedTuple):
    monsters: tuple[str, ...]
    tales: tuple[Tale, ...]
    starts: tuple[Place, ...]
    rooms: tuple[Place, ...]
    vault: Place
    lairs: tuple[Place, ...]
