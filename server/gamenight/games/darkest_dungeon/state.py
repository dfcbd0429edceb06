"""A campaign in progress. It holds cards' keys and looks their numbers up, so corrections apply at once."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, Field

from gamenight.engine import (
    HOST,
    MOST,
    Amount,
    Choice,
    Command,
    EntryKey,
    Packed,
    Step,
    StoredText,
    _,
    joined,
)
from gamenight.games.darkest_dungeon.options import DungeonOptions
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack, pile
from gamenight.games.darkest_dungeon.pack.entries import LEVELS, Ability
from gamenight.games.darkest_dungeon.pack.vocabulary import Effect

BRIGHTEST = 10
AFFLICTED_AT = 10
HEART_ATTACK = 20

WON = "won"
LOST = "lost"


class Phase(StrEnum):
    CAMP = "camp"
    BETWEEN_CARDS = "between-cards"
    ON_A_CARD = "on-a-card"


class Status(BaseModel):
    effect: Effect
    amount: int
    source: StoredText
    """The name of the card that gave it."""
    left: int | None
    by_cards: bool = False
    """It counts cards and outlasts a fight. Otherwise it counts its bearer's goes."""


class Unit(BaseModel):
    id: int
    card: str
    hp: Annotated[int, Field(ge=1, le=MOST)]
    statuses: list[Status] = Field(default_factory=list)
    stunned: bool = False
    shaken_off: bool = False
    """It has just lost a go, and cannot be stunned until it has had one."""


class Hero(Unit):
    seat: int
    stress: Annotated[int, Field(ge=0, le=HEART_ATTACK)] = 0
    tested: bool = False
    """It has reached 10 Stress in this dungeon."""
    trait: str | None = None
    """Its Affliction or Virtue."""
    coins: Amount = 0
    gear: list[str] = Field(default_factory=list)
    abilities: list[int] = Field(default_factory=lambda: [1, 2, 3, 4])
    dodge_numbers: list[Annotated[int, Field(ge=1, le=20)]] = Field(default_factory=list)
    veteran: bool = False
    """It has entered a dungeon, so only death frees its place."""
    prepared: bool = False
    """Its abilities were chosen in this camp."""
    favourite: int = 0
    """The ability that it used last."""
    kept_for: int | None = None
    """The seat that is sitting out, and gets it back."""

    @property
    def owner(self) -> int:
        return self.kept_for or self.seat


class Foe(Unit):
    """A monster or a boss on the grid."""

    letter: str = ""


class Fight(BaseModel):
    turn: int = 0
    """The rules' word for one cycle through all units."""
    order: list[int] = Field(default_factory=list)
    place: int = -1
    landed: bool = False
    """The ability being resolved has affected somebody."""


class State(Packed[DungeonPack]):
    options: DungeonOptions
    seats: list[int]
    real_dice: bool
    level: Annotated[int, Field(ge=1, le=LEVELS)] = 1
    phase: Phase = Phase.CAMP
    party: list[Hero] = Field(default_factory=list)
    """The living, front first."""
    fallen: list[Hero] = Field(default_factory=list)
    """In this dungeon."""
    buried: list[str] = Field(default_factory=list)
    foes: list[Foe] = Field(default_factory=list)
    fight: Fight | None = None
    torch: Annotated[int, Field(ge=0, le=BRIGHTEST)] = BRIGHTEST
    deck: list[str] = Field(default_factory=list)
    seen: list[str] = Field(default_factory=list)
    """Each a card's key, or just its kind."""
    played: list[str] = Field(default_factory=list)
    """The photographed cards that were played last, since the last flip."""
    boss_slain: bool = False
    hoard: Amount = 0
    """Coins found in this dungeon, and not shared yet."""
    bag: list[str] = Field(default_factory=list)
    spare_gear: list[str] = Field(default_factory=list)
    shop: list[str] = Field(default_factory=list)
    outcome: str | None = None
    last_id: int = 0
    sitting_out: list[int] = Field(default_factory=list)
    absent: list[int] = Field(default_factory=list)
    """The seats that have had no part in this expedition."""
    revived_after_wipe: bool = False
    """In this expedition, by the host."""

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat not in self.sitting_out)

    @property
    def everyone(self) -> tuple[int, ...]:
        return (HOST, *self.playing)

    @property
    def units(self) -> tuple[Unit, ...]:
        return (*self.party, *self.foes)

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def living(self, ids: list[int]) -> list[Unit]:
        return [unit for unit in self.units if unit.id in ids]

    def unit(self, id: int) -> Unit | None:
        return next(iter(self.living([id])), None)

    def hero(self, id: int) -> Hero:
        return next(hero for hero in self.party if hero.id == id)

    def row(self, unit: Unit) -> list[Hero] | list[Foe]:
        return self.party if isinstance(unit, Hero) else self.foes

    def row_facing(self, unit: Unit) -> list[Hero] | list[Foe]:
        return self.foes if isinstance(unit, Hero) else self.party

    def name(self, unit: Unit) -> str:
        label = self.pack.label(unit.card)
        if isinstance(unit, Foe) and unit.letter:
            return _("{monster} {letter}", monster=label, letter=unit.letter)
        return label

    def is_party(self, units: Sequence[Unit]) -> bool:
        """All of it. The last two characters go by their names."""
        return len(units) == len(self.party) > 2 and isinstance(units[0], Hero)

    def names(self, units: Sequence[Unit]) -> str:
        return _("The party") if self.is_party(units) else joined(map(self.name, units))

    def choices(self, units: Sequence[Unit]) -> list[Choice]:
        return [Choice(str(unit.id), self.name(unit), data=unit.id) for unit in units]

    def ability(self, unit: Unit, slot: int) -> Ability:
        return self.pack.ability(EntryKey.parse(unit.card).id, slot)

    def pile(self, kind: str, level: int = LEVELS) -> tuple[str, ...]:
        return pile(self.pack, kind, self.options.cards == "mine", level)

    @property
    def reserves(self) -> list[str]:
        gone = {*self.buried, *(hero.card for hero in (*self.party, *self.fallen))}
        return [card for card in self.pile("characters") if card not in gone]

    @property
    def dungeon_over(self) -> bool:
        return self.boss_slain or not self.party


class DungeonStep(Step[State]):
    family = "darkest-dungeon"


class HeroCommand(Command[State]):
    hero: int
