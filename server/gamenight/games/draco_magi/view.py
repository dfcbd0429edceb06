"""What one viewer may know of a table of Draco Magi."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from gamenight.games.draco_magi.battle_view import BattleView, battle_view
from gamenight.games.draco_magi.dragons import (
    BASE_COPIES,
    BASE_DRAGONS,
    SPECIALS,
    SPECIALS_IN_A_DECK,
    Faction,
    Special,
)
from gamenight.games.draco_magi.methods import Method
from gamenight.games.draco_magi.state import Phase, State


# Each dragon and card is made once, so screens can compare them by identity.
@dataclass(frozen=True, slots=True, eq=False)
class Dragon:
    id: str
    name: str


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A place in the grid of a face-up draft."""

    id: str
    name: str
    taken_by: tuple[str, ...]
    gone: bool
    """The viewer can no longer take it; for the public, nobody can."""
    starred: bool


@dataclass(frozen=True, slots=True)
class SideView:
    faction: str
    seat: int
    wins: int
    status: Literal["picking", "waiting", "choosing", "ready"]
    specials: tuple[Dragon, ...] | None
    """In the order picked during a face-up draft, alphabetical otherwise; None if the viewer may not know."""
    revealed: bool


@dataclass(frozen=True, slots=True)
class Recipe:
    """What every deck at this table is made of."""

    base: tuple[str, ...]
    copies: int
    specials: int
    size: int


@dataclass(frozen=True, slots=True)
class View:
    method: str
    secret_picks: bool
    title: str
    phase: str
    match: int
    winner: str | None
    you: str | None
    pick: int | None
    """Which of the twenty picks of a face-up draft is being made."""
    sides: tuple[SideView, ...]
    cards: tuple[Card, ...]
    wishes: tuple[Dragon, ...]
    recipe: Recipe
    battle: BattleView | None = None


_DRAGONS = {dragon: Dragon(dragon.value, dragon.label) for dragon in SPECIALS}


def view(state: State, seat: int | None) -> View:
    you = state.faction_of(seat)
    picking = state.phase is Phase.DRAFT and state.options.face_up
    specials = len(SPECIALS) if state.options.method is Method.COMPLETE else SPECIALS_IN_A_DECK
    return View(
        method=state.options.method.value,
        secret_picks=state.options.by_wishes,
        title=state.options.label,
        phase=state.phase.value,
        match=state.match,
        winner=state.winner and state.winner.value,
        you=you and you.value,
        pick=state.picks_made + 1 if picking else None,
        sides=tuple(_side(state, faction, you, picking) for faction in Faction),
        cards=_grid(state, you) if picking else (),
        wishes=tuple(_DRAGONS[dragon] for dragon in state.deck(you).wishes) if you else (),
        recipe=Recipe(BASE_DRAGONS, BASE_COPIES, specials, state.options.deck_size),
        battle=battle_view(state, you) if state.battle else None,
    )


def _side(state: State, faction: Faction, you: Faction | None, picking: bool) -> SideView:
    side = state.sides[faction]
    known: list[Special] | None = None
    if picking:
        known = side.deck.picks
    elif state.options.method is Method.COMPLETE:
        known = list(SPECIALS)
    elif state.options.face_up or side.deck.revealed or faction is you:
        known = sorted(side.deck.picks) or None

    status: Literal["picking", "waiting", "choosing", "ready"] = "ready"
    if picking:
        status = "picking" if state.next_to_pick() is faction else "waiting"
    elif state.phase is Phase.DRAFT and not side.deck.locked:
        status = "choosing"

    specials = None if known is None else tuple(_DRAGONS[dragon] for dragon in known)
    return SideView(faction.value, side.seat, side.wins, status, specials, side.deck.revealed)


def _grid(state: State, you: Faction | None) -> tuple[Card, ...]:
    free = {dragon for faction in ([you] if you else Faction) for dragon in state.free_for(faction)}
    stars = state.deck(you).stars if you else []
    takers: dict[Special, tuple[str, ...]] = {}
    for faction in Faction:
        for dragon in state.deck(faction).picks:
            takers[dragon] = (*takers.get(dragon, ()), faction.value)
    return tuple([_card(d, takers.get(d, ()), d not in free, d in stars) for d in SPECIALS])


@cache
def _card(dragon: Special, taken_by: tuple[str, ...], gone: bool, starred: bool) -> Card:
    return Card(dragon.value, dragon.label, taken_by, gone, starred)
