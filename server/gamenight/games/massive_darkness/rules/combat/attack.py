"""An attack from its declaration until it is applied. Play goes on around it, so it is no step."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from gamenight.engine import Amount
from gamenight.games.massive_darkness.pack.faces import SYMBOLS, symbols_on
from gamenight.games.massive_darkness.pack.pools import MOST_OF_A_COLOUR, Colour

MOST_ATTACKS = 24
MOST_OF_A_SYMBOL = 99
MOST_DICE = 40


class RolledFace(NamedTuple):
    colour: str
    face: str


Count = Annotated[int, Field(ge=-MOST_OF_A_SYMBOL, le=MOST_OF_A_SYMBOL)]


class Symbols(NamedTuple):
    """What a face or a roll shows, or a change to that. The order is that of `SYMBOLS`."""

    swords: Count = 0
    mana: Count = 0
    shields: Count = 0
    shadow: Count = 0
    claws: Count = 0
    scratches: Count = 0

    def plus(self, other: "Symbols") -> "Symbols":
        return Symbols(*(own + others for own, others in zip(self, other, strict=True)))


@lru_cache(maxsize=256)
def symbols_of(face: str) -> Symbols:
    return Symbols(*(symbols_on(face).count(symbol) for symbol in SYMBOLS))


def sum_of(faces: Iterable[RolledFace]) -> Symbols:
    return Symbols(*map(sum, zip(*(symbols_of(rolled.face) for rolled in faces), strict=True)))


class Attack(BaseModel):
    id: int
    attacker: int
    target: int
    weapon: Amount = 0
    """Which of the attacker's attacks it is."""
    more: dict[Colour, Annotated[int, Field(ge=-MOST_OF_A_COLOUR, le=MOST_OF_A_COLOUR)]] = Field(
        default_factory=dict
    )
    """Dice beyond the usual ones, or fewer. The Shadow die is one."""
    faces: Annotated[list[RolledFace], Field(max_length=MOST_DICE)] | None = None
    """Once the app has rolled."""
    ability_rolls: list[list[RolledFace]] = Field(default_factory=list)
    """What the app has rolled for the enemy's ability, each time that it fired."""
    entered: Symbols | None = None
    """Once real dice have been entered."""
    bonus: Symbols = Symbols()
    """For skills that the app does not know."""
    paid: Amount = 0
    """How often the hero pays to stop the ability."""
    comes_first: bool = False
    """On a screen that has several."""

    @property
    def about(self) -> str:
        """Names it in an offer's key, where a bare number is a figure."""
        return f"a{self.id}"

    @property
    def is_rolled(self) -> bool:
        return self.faces is not None or self.entered is not None
