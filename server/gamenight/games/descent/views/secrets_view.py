"""What only the Overlord may know: the hand, the areas that are not revealed, and where traps wait."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import CardFace, _
from gamenight.games.descent.pack import card_faces
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.map.plan import in_play
from gamenight.games.descent.rules.overlord import cards, deck, threat
from gamenight.games.descent.rules.quests import areas, preparing
from gamenight.games.descent.rules.quests.quest import Area
from gamenight.games.descent.state import Phase, State
from gamenight.games.descent.views import map_view
from gamenight.games.descent.views.card_view import CardView, card_view


@dataclass(frozen=True, slots=True)
class InHand:
    place: str
    card: CardView
    affordable: bool
    why_not: str | None
    armed: bool


@dataclass(frozen=True, slots=True)
class AreaView:
    id: int
    name: str
    story: str
    note: str
    monsters: str
    chests: tuple[str, ...]
    revealed: bool
    faces: tuple[CardFace, ...] = ()
    """Of those of its monsters that have a photo."""


class HiddenTrap(NamedTuple):
    name: str
    at: Space


@dataclass(frozen=True, slots=True)
class Secrets:
    """The Overlord's alone."""

    threat: int
    hand: tuple[InHand, ...]
    """With the real deck, every title that it could hold."""
    areas: tuple[AreaView, ...]
    door_just_opened: bool
    unrevealed: map_view.Sketch | None = None
    snares: tuple[HiddenTrap, ...] = ()


def secrets(state: State) -> Secrets:
    overlord, hand = state.overlord, _hand(state)
    if state.dungeon is None:
        prepared = tuple(
            _area(state.pack, each.id, label, each.area, each.revealed)
            for each, label in zip(state.areas, areas.labels_of(state), strict=True)
        )
        return Secrets(overlord.threat, hand, prepared, state.door_opened and state.phase is Phase.HEROES)
    return Secrets(
        threat=overlord.threat,
        hand=hand,
        areas=_drawn_areas(state.dungeon.plan, state.pack, frozenset(state.dungeon.revealed)),
        door_just_opened=False,
        unrevealed=map_view.unrevealed(state),
        snares=tuple(
            HiddenTrap(state.pack.cards[id].name, at)
            for id, at in overlord.trap_spaces.items()
            if id in overlord.armed
        ),
    )


def _hand(state: State) -> tuple[InHand, ...]:
    held = deck.at_hand(state)
    return tuple(
        InHand(
            place=f"{card.id}-{held[:place].count(card)}",
            card=card_view(state, card),
            affordable=threat.cost(state, card) <= state.overlord.threat,
            why_not=cards.why_not(state, card),
            armed=card.id in state.overlord.armed and card not in held[:place],
        )
        for place, card in enumerate(held)
    )


def _area(pack: DescentPack, id: int, label: str, area: Area, revealed: bool) -> AreaView:
    monsters = (*(named.card for named in area.named), *area.monsters)
    faces = (card_faces.photographed(pack.monsters.get(card)) for card in monsters)
    return AreaView(
        id=id,
        name=label,
        story=area.story,
        note=area.note,
        monsters=preparing.monsters_in_words(pack, area),
        chests=tuple(
            _("{grade} chest: {loot}", grade=chest.grade.label, loot=loot.in_words(chest))
            for chest in area.chests
        ),
        revealed=revealed,
        faces=tuple({face.photo: face for face in faces if face}.values()),
    )


@lru_cache(maxsize=16)
def _drawn_areas(text: str, pack: DescentPack, revealed: frozenset[int]) -> tuple[AreaView, ...]:
    plan, views = in_play(text), []
    for number in range(len(plan.file.areas)):
        filled = areas.with_contents(plan, number)
        views.append(_area(pack, number + 1, plan.labels[number], filled, number in revealed))
    return tuple(views)
