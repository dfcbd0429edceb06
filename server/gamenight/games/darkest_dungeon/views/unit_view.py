"""Characters and monsters as everyone sees them."""

from collections import defaultdict
from dataclasses import dataclass, replace

from gamenight.engine import _, joined, ngettext
from gamenight.games.darkest_dungeon.pack.card_text import effect_text
from gamenight.games.darkest_dungeon.pack.phrases import signed
from gamenight.games.darkest_dungeon.pack.vocabulary import LINGERING, NEVER_NEGATIVE, Effect
from gamenight.games.darkest_dungeon.rules.cards import effects
from gamenight.games.darkest_dungeon.rules.combat import dodge, stats
from gamenight.games.darkest_dungeon.rules.combat.stats import Modifier
from gamenight.games.darkest_dungeon.state import Foe, Hero, State, Status, Unit
from gamenight.games.darkest_dungeon.views.card_view import (
    AbilityView,
    CardView,
    view_of_card,
    views_of_abilities,
)


@dataclass(frozen=True, slots=True)
class StatusView:
    effect: Effect
    amount: int
    short: str
    words: str
    bad: bool


@dataclass(frozen=True, slots=True)
class UnitView:
    id: int
    name: str
    card: CardView
    size: int
    hp: int
    max_hp: int
    speed: int
    marks: tuple[StatusView, ...]
    abilities: tuple[AbilityView, ...]
    """All that its card has."""
    seat: int | None = None
    stress: int | None = None
    dodge: tuple[int, ...] = ()
    trait: CardView | None = None
    gear: tuple[CardView, ...] = ()
    coins: int = 0
    chosen: tuple[int, ...] = ()
    prepared: bool = False
    favourite_rank: int = 0
    kept_for: int | None = None
    """The seat that is sitting out, and gets it back."""

    @property
    def is_hero(self) -> bool:
        return self.seat is not None

    @property
    def usable_abilities(self) -> list[AbilityView]:
        """A character's chosen four, and all of a monster's."""
        return [ability for ability in self.abilities if not self.is_hero or ability.slot in self.chosen]


def view_of_unit(state: State, unit: Unit) -> UnitView:
    pack = state.pack
    view = UnitView(
        id=unit.id,
        name=state.name(unit),
        card=view_of_card(pack, unit.card),
        size=stats.size(state, unit),
        hp=unit.hp,
        max_hp=stats.max_hp(state, unit),
        speed=stats.speed(state, unit),
        marks=_statuses(state, unit),
        abilities=views_of_abilities(pack, unit.card),
    )
    if not isinstance(unit, Hero):
        return view
    return replace(
        view,
        seat=unit.seat,
        stress=unit.stress,
        dodge=tuple(dodge.dodge_numbers(state, unit)),
        trait=view_of_card(pack, unit.trait) if unit.trait else None,
        gear=tuple(view_of_card(pack, key) for key in unit.gear),
        coins=unit.coins,
        chosen=tuple(unit.abilities),
        prepared=unit.prepared,
        kept_for=unit.kept_for,
        favourite_rank=stats.character(state, unit).rank,
    )


_STUNNED = StatusView(Effect.STUN, 0, "", _("Stunned: it loses its next go"), bad=True)


def _statuses(state: State, unit: Unit) -> tuple[StatusView, ...]:
    """One for each effect. A monster's own modifiers count, since they decide how to fight it."""
    found: dict[Effect, list[Modifier]] = defaultdict(list)
    if isinstance(unit, Foe):
        for clause in state.pack.monster(unit.card).clauses:
            if clause.effect in LINGERING:
                found[clause.effect].append(Modifier(clause.amount, _("its own")))
    for status in unit.statuses:
        found[status.effect].append(Modifier(status.amount, _source_and_duration(status)))
    summed = tuple(_summed(effect, parts) for effect, parts in found.items())
    return (_STUNNED, *summed) if unit.stunned else summed


def _source_and_duration(status: Status) -> str:
    source, left = status.source, status.left
    if not left:
        return source
    if status.by_cards:
        return ngettext("{source}, {count} more cards", "{source}, {count} more cards", left, source=source)
    return ngettext("{source}, {count} more goes", "{source}, {count} more goes", left, source=source)


def _summed(effect: Effect, parts: list[Modifier]) -> StatusView:
    amount = sum(part.amount for part in parts)
    if effect is Effect.STEADY:
        short = ""
    elif effect in NEVER_NEGATIVE:
        short = str(amount)
    else:
        short = signed(amount)
    sources = joined([part.source for part in parts], "; ")
    words = _("{effect} ({sources})", effect=effect_text(effect, amount), sources=sources)
    return StatusView(effect, amount, short, words, bad=effects.is_ailment(effect, amount))
