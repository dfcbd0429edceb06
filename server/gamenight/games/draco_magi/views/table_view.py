"""What one viewer may know of a table of Draco Magi."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from gamenight.games.draco_magi.options import Method
from gamenight.games.draco_magi.pack.faces import Face, checksum, entered_faces, face_among
from gamenight.games.draco_magi.rules.components.dragons import (
    BASE_COPIES,
    BASE_DRAGONS,
    SPECIALS,
    Faction,
    Special,
)
from gamenight.games.draco_magi.state import Phase, State
from gamenight.games.draco_magi.views.battle_view import BattleView, battle_view

Status = Literal["picking", "waiting", "choosing", "ready"]


# Each of these two is made once, so screens can compare them by identity.
@dataclass(frozen=True, slots=True, eq=False)
class DragonView:
    id: str
    name: str


@dataclass(frozen=True, slots=True, eq=False)
class GridCard:
    """A place in the grid of a face-up draft."""

    id: str
    name: str
    taken_by: tuple[Faction, ...]
    gone: bool
    """The viewer can no longer take it; for the public, nobody can."""
    starred: bool


@dataclass(frozen=True, slots=True)
class SideView:
    faction: Faction
    seat: int
    wins: int
    status: Status
    specials: tuple[DragonView, ...] | None
    """In the order picked during a face-up draft, alphabetical otherwise; None if the viewer may not know."""
    revealed: bool


@dataclass(frozen=True, slots=True)
class DeckContents:
    """What every deck at this table is made of."""

    base: tuple[str, ...]
    copies: int
    specials: int
    size: int


@dataclass(frozen=True, slots=True)
class View:
    method: Method
    secret_picks: bool
    title: str
    phase: Phase
    match: int
    winner: Faction | None
    you: Faction | None
    pick: int | None
    """Which of the twenty picks of a face-up draft is being made."""
    sides: tuple[SideView, ...]
    cards: tuple[GridCard, ...]
    wishes: tuple[DragonView, ...]
    recipe: DeckContents
    battle: BattleView | None = None
    faces: dict[str, Face] = field(default_factory=dict)
    """The dragons that have been entered. They are the same for every viewer, whatever is in a deck."""
    pack_checksum: int = 0
    """It changes when a card is entered, so a page knows that the notes which it has fetched are stale."""

    def side(self, faction: Faction) -> SideView:
        return next(side for side in self.sides if side.faction is faction)


def faces_of(dragons: Iterable[DragonView] | None, entered: Mapping[str, Face]) -> tuple[Face, ...]:
    return tuple([face_among(entered, dragon.id) for dragon in dragons or ()])


_DRAGONS = {dragon: DragonView(dragon.value, dragon.label) for dragon in SPECIALS}


def view(state: State, seat: int | None) -> View:
    options, you = state.options, state.faction_of(seat)
    picking = state.phase is Phase.DRAFT and options.face_up
    return View(
        method=options.method,
        secret_picks=options.by_wishes,
        title=options.label,
        phase=state.phase,
        match=state.match,
        winner=state.winner,
        you=you,
        pick=state.picks_made + 1 if picking else None,
        sides=tuple(_side(state, faction, you, picking) for faction in Faction),
        cards=_grid(state, you) if picking else (),
        wishes=tuple(_DRAGONS[dragon] for dragon in state.deck(you).wishes) if you else (),
        recipe=DeckContents(BASE_DRAGONS, BASE_COPIES, options.specials_in_a_deck, options.deck_size),
        battle=battle_view(state, you) if state.battle else None,
        faces=entered_faces(state.pack),
        pack_checksum=checksum(state.pack),
    )


def _side(state: State, faction: Faction, you: Faction | None, picking: bool) -> SideView:
    side, known = state.sides[faction], _known_specials(state, faction, you, picking)
    specials = None if known is None else tuple(_DRAGONS[dragon] for dragon in known)
    return SideView(
        faction, side.seat, side.wins, _status(state, faction, picking), specials, side.deck.revealed
    )


def _known_specials(
    state: State, faction: Faction, you: Faction | None, picking: bool
) -> list[Special] | None:
    deck = state.deck(faction)
    if picking:
        return deck.picks
    if state.options.method is Method.COMPLETE:
        return list(SPECIALS)
    if deck.picks and (state.options.face_up or deck.revealed or faction is you):
        return sorted(deck.picks)
    return None


def _status(state: State, faction: Faction, picking: bool) -> Status:
    if picking:
        return "picking" if state.next_to_pick() is faction else "waiting"
    if state.phase is Phase.DRAFT and not state.deck(faction).locked:
        return "choosing"
    return "ready"


def _grid(state: State, you: Faction | None) -> tuple[GridCard, ...]:
    free = {dragon for faction in ([you] if you else Faction) for dragon in state.free_for(faction)}
    stars = state.deck(you).stars if you else []
    takers: dict[Special, tuple[Faction, ...]] = dict.fromkeys(SPECIALS, ())
    for faction in Faction:
        for dragon in state.deck(faction).picks:
            takers[dragon] += (faction,)
    return tuple([_card(dragon, takers[dragon], dragon not in free, dragon in stars) for dragon in SPECIALS])


@cache
def _card(dragon: Special, taken_by: tuple[Faction, ...], gone: bool, starred: bool) -> GridCard:
    return GridCard(dragon.value, dragon.label, taken_by, gone, starred)
