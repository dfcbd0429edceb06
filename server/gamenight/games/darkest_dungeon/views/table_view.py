"""What everyone sees. The only secret, the order of the deck, is nobody's, so all seats see the same."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import EntryKey
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack
from gamenight.games.darkest_dungeon.pack.entries import at_level
from gamenight.games.darkest_dungeon.pack.keys import is_named, kind_of
from gamenight.games.darkest_dungeon.rules.combat import actions, damage, ranks
from gamenight.games.darkest_dungeon.rules.combat.order_of_play import acting
from gamenight.games.darkest_dungeon.rules.dungeon_creation import deck
from gamenight.games.darkest_dungeon.rules.exploration import torch
from gamenight.games.darkest_dungeon.rules.table.choosing import MOST_LISTED
from gamenight.games.darkest_dungeon.state import Hero, Phase, State
from gamenight.games.darkest_dungeon.views.card_view import CardView, view_of_card
from gamenight.games.darkest_dungeon.views.unit_view import UnitView, view_of_unit


class Situation(StrEnum):
    CAMP = "camp"
    DUNGEON = "dungeon"
    FIGHT = "fight"
    CLEARED = "cleared"
    """The boss is dead."""
    WIPED = "wiped"
    """The whole party is dead."""


@dataclass(frozen=True, slots=True)
class Aim:
    """What an ability of the acting character would do to one unit."""

    unit: int
    slot: int
    value: str
    """The choice that hits this unit, and any that are linked with it."""
    low: int
    high: int
    linked: bool = False


@dataclass(frozen=True, slots=True)
class FightView:
    turn: int
    order: tuple[int, ...]
    acting: int | None
    aims: tuple[Aim, ...]
    favourite: int


@dataclass(frozen=True, slots=True)
class DungeonView:
    level: int
    torch: int
    marker: CardView | None
    seen: tuple[str, ...]
    """The kind of each card that has been flipped."""
    cards: int
    hoard: int
    difficulty: str = "normal"


@dataclass(frozen=True, slots=True)
class Reserve:
    card: CardView
    hp: int
    speed: int
    dodge: int
    rank: int


class HeldItem(NamedTuple):
    card: CardView
    copies: int


@dataclass(frozen=True, slots=True)
class View:
    scene: Situation
    outcome: str | None
    delve: DungeonView
    card: CardView | None
    party: tuple[UnitView, ...]
    foes: tuple[UnitView, ...]
    fight: FightView | None
    bag: tuple[HeldItem, ...]
    spare_gear: tuple[CardView, ...]
    shop: tuple[CardView, ...]
    reserves: tuple[Reserve, ...]
    dead: tuple[CardView, ...]
    recipe: tuple[str, ...]
    real_dice: bool
    you: int | None = None
    more_reserves: int = 0
    """How many a very large box has besides those listed."""
    played: tuple[CardView, ...] = ()
    """The photographed cards that were played last."""
    sitting_out: tuple[int, ...] = ()

    @property
    def units(self) -> tuple[UnitView, ...]:
        return self.party + self.foes

    @property
    def acting_hero(self) -> UnitView | None:
        return next((hero for hero in self.party if self.fight and hero.id == self.fight.acting), None)


def public_view(state: State) -> View:
    pack, reserves = state.pack, state.reserves
    is_building = state.options.deck == "table" and not state.seen
    dead = [*state.buried, *(hero.card for hero in state.fallen)]
    return View(
        scene=_situation(state),
        outcome=state.outcome,
        delve=_dungeon(state),
        card=view_of_card(pack, state.seen[-1]) if state.seen and is_named(state.seen[-1]) else None,
        party=tuple(view_of_unit(state, hero) for hero in state.party),
        foes=tuple(view_of_unit(state, foe) for foe in state.foes),
        fight=_fight(state),
        bag=tuple(HeldItem(view_of_card(pack, key), state.bag.count(key)) for key in sorted(set(state.bag))),
        spare_gear=tuple(view_of_card(pack, key) for key in state.spare_gear),
        shop=tuple(view_of_card(pack, key) for key in state.shop),
        reserves=tuple(_reserve(pack, key, state.level) for key in reserves[:MOST_LISTED]),
        more_reserves=len(reserves[MOST_LISTED:]),
        dead=tuple(view_of_card(pack, key) for key in dead),
        recipe=deck.recipe_lines(state.level) if is_building else (),
        real_dice=state.real_dice,
        sitting_out=tuple(state.sitting_out),
        # An update from My box can take away a card that has been used up.
        played=tuple(view_of_card(pack, key) for key in state.played if pack.find(key)),
    )


def _situation(state: State) -> Situation:
    if state.phase is Phase.CAMP:
        return Situation.CAMP
    if state.fight:
        return Situation.FIGHT
    if state.boss_slain:
        return Situation.CLEARED
    return Situation.DUNGEON if state.party else Situation.WIPED


def _dungeon(state: State) -> DungeonView:
    marker = torch.marker(state)
    return DungeonView(
        level=state.level,
        torch=state.torch,
        marker=view_of_card(state.pack, EntryKey("markers", marker.id)) if marker else None,
        seen=tuple(kind_of(card) for card in state.seen),
        cards=deck.RECIPES[state.level].drawn,
        hoard=state.hoard,
        difficulty=state.options.difficulty,
    )


def _fight(state: State) -> FightView | None:
    if state.fight is None:
        return None
    unit, alive = acting(state), {unit.id for unit in state.units}
    return FightView(
        turn=state.fight.turn,
        order=tuple(id for id in state.fight.order if id in alive),
        acting=unit.id if unit else None,
        aims=tuple(_aims(state, unit)) if isinstance(unit, Hero) else (),
        favourite=unit.favourite if isinstance(unit, Hero) else 0,
    )


def _aims(state: State, hero: Hero) -> Iterator[Aim]:
    bonuses = damage.bonuses(state, hero)
    for slot in hero.abilities:
        card = state.ability(hero, slot)
        if not ranks.can_use_from(state, hero, card, state.party):
            continue
        for group in ranks.targets(state, hero, card):
            for unit in group:
                low = high = 0
                if card.wounds:
                    changes = bonuses + damage.armour(state, unit)
                    low, high = damage.dealt(card.low, changes), damage.dealt(card.high, changes)
                yield Aim(unit.id, slot, actions.group_value(group), low, high, linked=len(group) > 1)


@lru_cache(maxsize=512)
def _reserve(pack: DungeonPack, key: str, level: int) -> Reserve:
    card = pack.character(key)
    hp, speed, dodge = (at_level(numbers, level) for numbers in (card.hp, card.speed, card.dodge))
    return Reserve(view_of_card(pack, key), hp, speed, dodge, card.rank)
