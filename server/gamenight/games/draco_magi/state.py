"""What a table of Draco Magi knows, secrets included."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from pydantic import BaseModel, Field

from gamenight.engine import HOST, Names, Packed, Step, require
from gamenight.games.draco_magi.battle import PER_SIDE, UNNAMED, Battle, Battlefield, Piece
from gamenight.games.draco_magi.dragons import SPECIALS, SPECIALS_IN_A_DECK, Faction, Special, deck_with
from gamenight.games.draco_magi.methods import DracoOptions, Method
from gamenight.games.draco_magi.pack import DracoPack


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
    drawn: list[Special] = Field(default_factory=list)
    """The ten of a Random draft that the app deals. Nobody is shown them."""


class Side(BaseModel):
    seat: int
    wins: int = Field(default=0, ge=0)
    deck: Deck = Field(default_factory=Deck)


class State(Packed[DracoPack]):
    options: DracoOptions
    sides: dict[Faction, Side]
    phase: Phase = Phase.DRAFT
    match: int = Field(default=1, ge=1)
    winner: Faction | None = None
    battle: Battle | None = None
    pieces_ever: int = 0
    battlefields_ever: int = 0
    """These two run on through a series. A battle may hold higher ids, if it was saved without them."""

    @property
    def in_play(self) -> Battle:
        assert self.battle is not None
        return self.battle

    @property
    def everyone(self) -> tuple[int, ...]:
        return (*(side.seat for side in self.sides.values()), HOST)

    def new_piece(self, dragon: str, owner: Faction) -> Piece:
        battle = self.in_play
        battle.last_id = max(battle.last_id, self.pieces_ever)
        piece = battle.piece(dragon, owner)
        self.pieces_ever = piece.id
        return piece

    def give_id(self, field: Battlefield) -> None:
        in_use = [each.id for each in self.in_play.fields if each.laid]
        field.id = self.battlefields_ever = max([self.battlefields_ever, *in_use]) + 1

    def specials(self, faction: Faction) -> list[Special]:
        """Empty if they were chosen from the real cards."""
        deck = self.deck(faction)
        return list(SPECIALS) if self.options.method is Method.COMPLETE else sorted(deck.picks or deck.drawn)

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
    if state.battle:
        _check_battle(state, state.battle)


def _check_battle(state: State, battle: Battle) -> None:
    require(set(battle.armies) == set(Faction), "a faction has no cards")
    require([field.number for field in battle.fields] == [1, 2, 3], "battlefields out of order")
    ids = [piece.id for piece, _ in battle.on_board()]
    require(len(set(ids)) == len(ids), "a dragon in two places")
    for field in battle.fields:
        require(set(field.stacks) == set(Faction), "a battlefield without two sides")
        for side, stack in field.stacks.items():
            require(sum(piece.dragon != Special.BLOOD for piece in stack) <= PER_SIDE, "an overfull side")
            require(
                all(p.owner is side or p.dragon == Special.SHADOW for p in stack),
                "a dragon on the wrong side",
            )
    for faction, army in battle.armies.items():
        cards = Counter([*army.deck, *army.hand, *army.unseen, *battle.out(faction)])
        require(cards.total() == state.options.deck_size, "a dragon is missing, or there twice")
        if not state.options.deals:
            del cards[UNNAMED]
        require(
            cards <= Counter(deck_with(state.specials(faction) or SPECIALS)),
            "a dragon that is not in the deck",
        )
