"""A match that the app keeps: three battlefields, and each faction's deck, hand and discards."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, Field

from gamenight.games.draco_magi.dragons import NAMES, Faction, Special

UNNAMED = "?"
"""A card of a real deck, which the app only counts until it is placed."""
PER_SIDE = 3


class Gem(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"


class Site(StrEnum):
    OTHER = "other"
    CANYON = "canyon"
    JUNGLE = "jungle"
    LAKE = "lake"
    RUINS = "ruins"
    SALT_FLATS = "salt-flats"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


class Stage(StrEnum):
    LAYING = "laying"
    COMMAND = "command"
    MELEE = "melee"


class Piece(BaseModel):
    id: int
    dragon: str
    owner: Faction

    @property
    def name(self) -> str:
        """Green and Gold are dragons as well as factions."""
        return f"{self.owner.label}'s {NAMES[self.dragon]}"


class Battlefield(BaseModel):
    number: int
    id: int = Field(default_factory=lambda place: place.get("number", 0))
    """Of the card that is laid here, so that a late tap never lands on the next one."""
    laid: bool = False
    site: Site = Site.OTHER
    gem: Gem | None = None
    stacks: dict[Faction, list[Piece]] = Field(
        default_factory=lambda: {faction: list[Piece]() for faction in Faction}
    )
    """By side, bottom first."""
    frozen: bool = False
    fought: bool = False

    @property
    def name(self) -> str:
        return f"battlefield {self.number}" + f" ({self.site.label})" * (self.site is not Site.OTHER)

    @property
    def pieces(self) -> list[Piece]:
        return [piece for stack in self.stacks.values() for piece in stack]

    def has_room(self, side: Faction, dragon: str = UNNAMED) -> bool:
        counted = sum(piece.dragon != Special.BLOOD for piece in self.stacks[side])
        return self.laid and (dragon == Special.BLOOD or counted < PER_SIDE)

    def place_of(self, piece: Piece) -> int:
        """Counted from the top of its stack."""
        return next(len(stack) - stack.index(piece) for stack in self.stacks.values() if piece in stack)

    def own(self, faction: Faction) -> list[Piece]:
        """Bottom first, and without a Shadow that the rival has put there."""
        return [piece for piece in self.stacks[faction] if piece.owner is faction]


class Army(BaseModel):
    deck: list[str]
    hand: list[str] = Field(default_factory=list)
    discards: list[str] = Field(default_factory=list)
    """Face up."""
    unseen: list[str] = Field(default_factory=list)
    """Discarded face down, without ever being played."""
    gems: list[Gem] = Field(default_factory=list)
    lost: int = 0
    """Dragons defeated in this round."""
    passed: bool = False


class Battle(BaseModel):
    armies: dict[Faction, Army]
    fields: Annotated[list[Battlefield], Field(min_length=3, max_length=3)]
    round: int = 1
    stage: Stage = Stage.LAYING
    first: Faction | None = None
    turn: Faction | None = None
    melee_at: Annotated[int, Field(ge=1, le=3)] = 1
    waiting: Piece | None = None
    """A Turtle that follows the dragon being placed."""
    reminders: list[str] = Field(default_factory=list)
    last_id: int = 0

    def field(self, number: int) -> Battlefield:
        return self.fields[number - 1]

    def piece(self, dragon: str, owner: Faction) -> Piece:
        self.last_id += 1
        return Piece(id=self.last_id, dragon=dragon, owner=owner)

    def on_board(self) -> Iterator[tuple[Piece, Battlefield]]:
        return ((piece, field) for field in self.fields for piece in field.pieces)

    def find(self, id: int) -> tuple[Piece, Battlefield] | None:
        return next((found for found in self.on_board() if found[0].id == id), None)

    def locate(self, id: int) -> tuple[Piece, Battlefield]:
        """A dragon that must be on the board, as when an offer has named it."""
        found = self.find(id)
        assert found is not None
        return found

    def label(self, piece: Piece) -> str:
        """Its name, and where it stands if the board holds another of that name."""
        if sum(other.name == piece.name for other, _ in self.on_board()) < 2:
            return piece.name
        _, field = self.locate(piece.id)
        return f"{piece.name} (battlefield {field.number}, place {field.place_of(piece)})"

    def fielded(self, faction: Faction) -> list[str]:
        pieces = [*(piece for piece, _ in self.on_board()), *filter(None, [self.waiting])]
        return [piece.dragon for piece in pieces if piece.owner is faction]

    def out(self, faction: Faction) -> list[str]:
        """Those of its cards that everyone can see."""
        return self.fielded(faction) + self.armies[faction].discards
