"""The heroes and monsters, and what each carries."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, Field

from gamenight.engine import Amount, Name, within
from gamenight.games.descent.pack.contents import Grade, Trait
from gamenight.games.descent.rules.map.grid import Stand

MOST_COINS = 99_999


class Order(StrEnum):
    AIM = "aim"
    DODGE = "dodge"
    GUARD = "guard"
    REST = "rest"


class Token(StrEnum):
    BURN = "burn"
    WEB = "web"
    STUN = "stun"
    POISON = "poison"


class Figure(BaseModel):
    id: str
    wounds: Amount
    """Wound tokens are the life that is left."""
    tokens: dict[Token, Amount] = Field(default_factory=dict)
    acted: bool = False
    at: Stand | None = None
    """On the map, if the table has one."""
    in_pit: bool = False

    def count(self, token: Token) -> int:
        return self.tokens.get(token, 0)

    def add(self, token: Token, by: int) -> None:
        self.tokens[token] = within(self.count(token) + by)


class Held(BaseModel):
    id: int
    item: str
    equipped: bool = False
    exhausted: bool = False


class Skill(BaseModel):
    deck: str
    name: str = ""


class Hero(Figure):
    seat: int
    sheet: str
    fatigue: Amount
    coins: Annotated[int, Field(ge=0, le=MOST_COINS)]
    skills: list[Skill]
    swapped: bool = False
    training: list[Trait] = Field(default_factory=list)
    gear: list[Held] = Field(default_factory=list)
    treasures_due: list[Grade] = Field(default_factory=list)
    order: Order | None = None
    in_town: bool = False
    shopping: bool = False
    monkey: Amount = 0
    """Turns still to be spent as one."""

    def held(self, id: int) -> Held:
        return next(held for held in self.gear if held.id == id)


class Monster(Figure):
    card: str
    number: int
    """On its base."""
    chest: int | None = None
    """A chest that has come alive, and keeps its loot."""
    foe: Name | None = None
    """The name of the final foe."""
