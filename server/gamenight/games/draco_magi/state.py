"""What a table of Draco Magi knows, secrets included."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from gamenight.engine import HOST, Command, Names, Packed, Step, StoredText, Text, _
from gamenight.games.draco_magi.options import DracoOptions, Method
from gamenight.games.draco_magi.pack.entries import DracoPack
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Gem, Piece
from gamenight.games.draco_magi.rules.components.dragons import SPECIALS, SPECIALS_IN_A_DECK, Faction, Special


class Phase(StrEnum):
    DRAFT = "draft"
    MATCH = "match"
    RESULT = "result"


class Stage(StrEnum):
    """The part of a round."""

    LAYING = "laying"
    COMMAND = "command"
    MELEE = "melee"


class Deck(BaseModel):
    """How a faction has chosen its Special dragons."""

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


class Army(BaseModel):
    """What a faction holds during a match, apart from its dragons on the battlefields."""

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


class Lasts(StrEnum):
    """How long a reminder stays on screen. The next placement takes any away."""

    SHOT = "shot"
    PLACEMENT = "placement"
    INTO_MELEE = "into-melee"


class Reminder(BaseModel):
    text: StoredText
    lasts: Lasts


class Located(NamedTuple):
    piece: Piece
    battlefield: Battlefield


class Battle(BaseModel):
    """A match that the app keeps: three battlefields, and each faction's cards and gems."""

    armies: dict[Faction, Army]
    fields: Annotated[list[Battlefield], Field(min_length=3, max_length=3)]
    round: int = 1
    stage: Stage = Stage.LAYING
    first: Faction | None = None
    turn: Faction | None = None
    melee_at: Annotated[int, Field(ge=1, le=3)] = 1
    waiting: Piece | None = None
    """A Turtle that follows the dragon being placed."""
    reminders: list[Reminder] = Field(default_factory=list)
    last_id: int = 0

    def battlefield(self, number: int) -> Battlefield:
        return self.fields[number - 1]

    def other_than(self, here: Battlefield) -> list[Battlefield]:
        return [battlefield for battlefield in self.fields if battlefield is not here]

    def piece(self, dragon: str, owner: Faction) -> Piece:
        self.last_id += 1
        return Piece(id=self.last_id, dragon=dragon, owner=owner)

    def on_board(self) -> Iterator[Located]:
        return (Located(piece, battlefield) for battlefield in self.fields for piece in battlefield.pieces)

    @property
    def pieces(self) -> list[Piece]:
        return [piece for battlefield in self.fields for piece in battlefield.pieces]

    def find(self, id: int) -> Located | None:
        return next((found for found in self.on_board() if found.piece.id == id), None)

    def locate(self, id: int) -> Located:
        """A dragon that must be on the board, as when an offer has named it."""
        found = self.find(id)
        assert found is not None
        return found

    def label(self, piece: Piece) -> Text:
        """Its name, and where it stands if the board holds another of that name."""
        if not any(other.is_copy_of(piece) for other in self.pieces):
            return piece.name
        battlefield = self.locate(piece.id).battlefield
        return _(
            "{dragon} (battlefield {number}, place {place})",
            dragon=piece.name,
            number=battlefield.number,
            place=battlefield.place_of(piece),
        )

    def fielded(self, faction: Faction) -> list[str]:
        pieces = [*self.pieces, self.waiting] if self.waiting else self.pieces
        return [piece.dragon for piece in pieces if piece.owner is faction]

    def out(self, faction: Faction) -> list[str]:
        """Those of its cards that everyone can see."""
        return self.fielded(faction) + self.armies[faction].discards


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

    def only(self, faction: Faction) -> tuple[int]:
        """The seats of a prompt or a log line for this faction alone."""
        return (self.sides[faction].seat,)

    def new_piece(self, dragon: str, owner: Faction) -> Piece:
        battle = self.in_play
        battle.last_id = max(battle.last_id, self.pieces_ever)
        piece = battle.piece(dragon, owner)
        self.pieces_ever = piece.id
        return piece

    def give_id(self, battlefield: Battlefield) -> None:
        in_use = [each.id for each in self.in_play.fields if each.laid]
        battlefield.id = self.battlefields_ever = max([self.battlefields_ever, *in_use]) + 1

    def specials(self, faction: Faction) -> list[Special]:
        """Empty if they were chosen from the real cards."""
        if self.options.method is Method.COMPLETE:
            return list(SPECIALS)
        deck = self.deck(faction)
        return sorted(deck.picks or deck.drawn)

    def deck(self, faction: Faction) -> Deck:
        return self.sides[faction].deck

    def faction_of(self, seat: int | None) -> Faction | None:
        return next((faction for faction, side in self.sides.items() if side.seat == seat), None)

    def who(self, faction: Faction, names: Names) -> Text:
        return _("{player} ({faction})", player=names[self.sides[faction].seat], faction=faction.label)

    @property
    def picks_made(self) -> int:
        return sum(len(side.deck.picks) for side in self.sides.values())

    def free_for(self, faction: Faction) -> list[Special]:
        """In an Asymmetrical draft a pick also boxes the rival's copy."""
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


class FactionCommand(Command[State]):
    faction: Faction
