"""A unit's HP, size and Speed, and every modifier that it has with where that comes from."""

from typing import NamedTuple

from gamenight.games.darkest_dungeon.pack.entries import Boss, Character, Passive, at_level
from gamenight.games.darkest_dungeon.pack.vocabulary import Effect
from gamenight.games.darkest_dungeon.rules.exploration import torch
from gamenight.games.darkest_dungeon.rules.monsters import difficulty
from gamenight.games.darkest_dungeon.state import Hero, State, Unit


class Modifier(NamedTuple):
    amount: int
    source: str


def character(state: State, hero: Unit) -> Character:
    return state.pack.character(hero.card)


def passives(state: State, unit: Unit) -> list[Passive]:
    """A character's equipment and its Affliction or Virtue, or a monster's own card."""
    if not isinstance(unit, Hero):
        return [state.pack.monster(unit.card)]
    keys = [*unit.gear, unit.trait] if unit.trait else unit.gear
    return [card for card in map(state.pack.entry, keys) if isinstance(card, Passive)]


def modifiers(state: State, unit: Unit, effect: Effect) -> list[Modifier]:
    """In the order in which they apply: its own cards, then statuses as they came."""
    own = [
        Modifier(clause.amount, card.name)
        for card in passives(state, unit)
        for clause in card.clauses
        if clause.effect is effect
    ]
    gained = [Modifier(status.amount, status.source) for status in unit.statuses if status.effect is effect]
    return own + gained


def total(state: State, unit: Unit, effect: Effect) -> int:
    return sum(modifier.amount for modifier in modifiers(state, unit, effect))


def max_hp(state: State, unit: Unit) -> int:
    if isinstance(unit, Hero):
        return at_level(character(state, unit).hp, state.level)
    card = state.pack.monster(unit.card)
    setting = difficulty.of(state, unit)
    more = setting.boss_hp if isinstance(card, Boss) else setting.hp
    return max(1, card.hp + card.hp_per_level * (state.level - 1) + more)


def size(state: State, unit: Unit) -> int:
    return 1 if isinstance(unit, Hero) else state.pack.monster(unit.card).size


def speed(state: State, unit: Unit) -> int:
    if isinstance(unit, Hero):
        own = at_level(character(state, unit).speed, state.level)
    else:
        own = state.pack.monster(unit.card).speed
        if marker := torch.marker(state):
            own += marker.monster_speed
    return max(0, own + total(state, unit, Effect.SPEED))
