"""What a table of Draco Magi knows, secrets included."""

from collections.abc import Sequence
from enum import StrEnum

from pydantic import BaseModel, Field

from gamenight.engine import Names, Step, require
from gamenight.games.draco_magi.dragons import SPECIALS, SPECIALS_IN_A_DECK, Faction, Special
from gamenight.games.draco_magi.methods import DracoOptions, Method


class Phase(StrEnum):
    DRAFT = "draft"
    MATCH = "match"
    RESULT = "result"


class Deck(BaseModel):
    picks: list[Special] = Field(default_factory=list)
    stars: list[Special] = Field(default_factory=list)
    wishes: list[Special] = Field(default_factory=list)
    locked: bool = False
    revealed: bool = False


class Side(BaseModel):
    seat: int
    wins: int = Field(default=0, ge=0)
    deck: Deck = Field(default_factory=Deck)


class State(BaseModel):
    options: DracoOptions
    sides: dict[Faction, Side]
    phase: Phase = Phase.DRAFT
    match: int = Field(default=1, ge=1)
    winner: Faction | None = None

    def deck(self, faction: Faction) -> Deck:
        return self.sides[faction].deck

    def faction_of(self, seat: int | None) -> Faction | None:
        return next((faction for faction, side in self.sides.items() if side.seat == seat), None)

    def who(self, faction: Faction, names: Names) -> str:
        return f"{names[self.sides[faction].seat]} ({faction.label})"

    @property
    def picks_made(self) -> int:
        return sum(len(side.deck.picks) for side in self.sides.values())

    def free_for(self, faction: Faction) -> list[Special]:
        gone = set(self.deck(faction).picks)
        if self.options.method is Method.ASYMMETRICAL:
            gone.update(self.deck(faction.rival).picks)
        return [dragon for dragon in SPECIALS if dragon not in gone]

    def next_to_pick(self) -> Faction | None:
        """Gold opens an Open draft and Green an Asymmetrical one; then they alternate to ten each."""
        first = Faction.GOLD if self.options.method is Method.OPEN else Faction.GREEN
        behind = min(first, first.rival, key=lambda faction: len(self.deck(faction).picks))
        return behind if len(self.deck(behind).picks) < SPECIALS_IN_A_DECK else None


class DracoStep(Step[State]):
    family = "draco-magi"


def check(state: State, seats: Sequence[int]) -> None:
    require(set(state.sides) == set(Faction), "a faction is missing")
    require(sorted(side.seat for side in state.sides.values()) == sorted(seats), "a seat has no faction")
    require((state.winner is not None) == (state.phase is Phase.RESULT), "a result needs a winner")
    method = state.options.method
    for side in state.sides.values():
        deck = side.deck
        for dragons in (deck.picks, deck.stars, deck.wishes):
            require(len(set(dragons)) == len(dragons), "a faction has one copy of each Special dragon")
        if method in (Method.RANDOM, Method.COMPLETE):
            require(not deck.picks, "this method has no picks")
        elif method is Method.CLOSED:
            require(len(deck.picks) in (0, SPECIALS_IN_A_DECK), "a deck has ten Special dragons")
        elif state.phase is Phase.DRAFT:
            require(len(deck.picks) <= SPECIALS_IN_A_DECK, "a deck has ten Special dragons")
        else:
            require(len(deck.picks) == SPECIALS_IN_A_DECK, "a deck has ten Special dragons")
        require(not deck.revealed or method is Method.CLOSED, "only a Closed list can be revealed")
    if method is Method.ASYMMETRICAL:
        shared = set(state.deck(Faction.GREEN).picks) & set(state.deck(Faction.GOLD).picks)
        require(not shared, "Asymmetrical decks share no Special dragon")
