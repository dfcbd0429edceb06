"""A unit's numbers, with every modifier and where it comes from."""

from typing import NamedTuple

from gamenight.engine import within
from gamenight.games.darkest_dungeon.card_text import signed
from gamenight.games.darkest_dungeon.cards import LEVELS, Character, Lasting, Marker, at_level
from gamenight.games.darkest_dungeon.state import Hero, Phase, State, Unit
from gamenight.games.darkest_dungeon.vocabulary import Effect


class Modifier(NamedTuple):
    amount: int
    source: str


def character(state: State, hero: Unit) -> Character:
    return state.pack.characters[hero.card.partition(".")[2]]


def marker(state: State) -> Marker | None:
    """The darkest one reached. Markers do not add up."""
    lit = state.phase is not Phase.CAMP
    reached = [each for each in state.pack.markers.values() if lit and state.torch <= each.at]
    return min(reached, key=lambda each: (each.at, each.id), default=None)


def lasting(state: State, unit: Unit) -> list[Lasting]:
    keys = [*unit.gear, *filter(None, [unit.trait])] if isinstance(unit, Hero) else [unit.card]
    return [card for card in map(state.pack.entry, keys) if isinstance(card, Lasting)]


def modifiers(state: State, unit: Unit, effect: Effect) -> list[Modifier]:
    """In the order in which they apply: its own cards, then statuses as they came."""
    own = [
        Modifier(c.amount, card.name)
        for card in lasting(state, unit)
        for c in card.clauses
        if c.effect is effect
    ]
    return own + [
        Modifier(status.amount, status.source) for status in unit.statuses if status.effect is effect
    ]


def total(state: State, unit: Unit, effect: Effect) -> int:
    return sum(modifier.amount for modifier in modifiers(state, unit, effect))


def max_hp(state: State, unit: Unit) -> int:
    if isinstance(unit, Hero):
        return at_level(character(state, unit).hp, state.level)
    card = state.pack.monster(unit.card)
    return card.hp + card.hp_per_level * (state.level - 1)


def size(state: State, unit: Unit) -> int:
    return 1 if isinstance(unit, Hero) else state.pack.monster(unit.card).size


def speed(state: State, unit: Unit) -> int:
    if isinstance(unit, Hero):
        own = at_level(character(state, unit).speed, state.level)
    else:
        own = state.pack.monster(unit.card).speed + (light.monster_speed if (light := marker(state)) else 0)
    return max(0, own + total(state, unit, Effect.SPEED))


def own_dodge(state: State, hero: Hero) -> int:
    return min(20, at_level(character(state, hero).dodge, state.level))


def dodge_numbers(state: State, hero: Hero) -> list[int]:
    """The chosen ones first. More Dodge takes the lowest that are free, and less gives up the last chosen."""
    light = marker(state)
    dodge = own_dodge(state, hero) + total(state, hero, Effect.DODGE) + (light.party_dodge if light else 0)
    return sorted(list(dict.fromkeys([*hero.dodge_numbers, *range(1, 21)]))[: within(dodge, 20)])


def bonuses(state: State, attacker: Unit) -> list[Modifier]:
    if is_hero := isinstance(attacker, Hero):
        by_level = at_level(character(state, attacker).damage, state.level)
    else:
        by_level = state.pack.monster(attacker.card).extra_damage * (state.level - 1) // (LEVELS - 1)
    found = [Modifier(by_level, "level"), *modifiers(state, attacker, Effect.DAMAGE)]
    if light := marker(state):
        found.append(Modifier(light.party_damage if is_hero else light.monster_damage, light.name))
    return [modifier for modifier in found if modifier.amount]


def armour(state: State, target: Unit) -> list[Modifier]:
    own = state.pack.entry(target.card).name
    found = modifiers(state, target, Effect.ARMOUR)
    return [Modifier(-amount, "Armour" if source == own else source) for amount, source in found]


def damage(roll: int, changes: list[Modifier]) -> int:
    for change in changes:
        roll = max(0, roll + change.amount)
    return max(1, roll)


def working(roll: int, changes: list[Modifier]) -> str:
    said = [str(roll)]
    for amount, source in changes:
        said.append(f"{signed(amount)} {source}" + " (stops at 0)" * (roll + amount < 0))
        roll = max(0, roll + amount)
    return " ".join(said) + ", at least 1" * (roll < 1)
