"""The dice on offer and the latest roll, as everyone sees them."""

from dataclasses import dataclass
from functools import lru_cache

from gamenight.engine import joined
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Dice
from gamenight.games.massive_darkness.pack.faces import describe, symbols_on
from gamenight.games.massive_darkness.pack.pools import COLOUR_NAMES
from gamenight.games.massive_darkness.rules.combat import dice_tray
from gamenight.games.massive_darkness.state import Tray


def colour_name(die: str) -> str:
    """A die's id is its colour. One that only the host's pack has goes by that id."""
    return COLOUR_NAMES.get(die, die)


@dataclass(frozen=True, slots=True)
class Face:
    colour: str
    label: str
    """In the pack's notation, which is also how a real die's face is entered."""
    symbols: tuple[str, ...]

    @property
    def description(self) -> str:
        return joined([colour_name(self.colour), describe(self.symbols)], ": ")


@dataclass(frozen=True, slots=True)
class TrayView:
    seat: int
    faces: tuple[Face, ...]
    total: str


DiceView = tuple[tuple[Dice, tuple[Face, ...]], ...]
"""Each die, with its different faces."""


@lru_cache(maxsize=64)
def dice_view(pack: DarknessPack, campaign: bool) -> DiceView:
    return tuple(
        (die, tuple(face_view(die.id, face) for face in dict.fromkeys(die.die.faces)))
        for die in dice_tray.tray_dice(pack, campaign)
    )


def tray_view(tray: Tray) -> TrayView:
    return TrayView(
        tray.seat, tuple(face_view(colour, face) for colour, face in tray.faces), dice_tray.total(tray)
    )


def face_view(colour: str, face: str) -> Face:
    return Face(colour, face, symbols_on(face))
