"""The cards whose effects a hero has: the sheet, the skills, and the items that are equipped."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import EntryKey
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.effect_text import clauses_in
from gamenight.games.descent.pack.effect_words import familiars_in
from gamenight.games.descent.pack.effects import Clause, Gain, When
from gamenight.games.descent.rules.components.figures import Hero

_SHEET = "sheet"


class EffectCard(NamedTuple):
    id: str
    """Among this hero's."""
    key: str
    name: str
    clauses: tuple[Clause, ...]
    familiars: tuple[str, ...] = ()
    held: int | None = None
    """An item's number."""

    @property
    def is_sheet(self) -> bool:
        """The hero's own ability, which has no name but the hero's."""
        return self.id == _SHEET

    def gain(self, gain: Gain, *moments: When) -> int:
        """What it gives unasked."""
        return sum(c.amount(gain) for c in self.clauses if c.when in moments and not c.is_optional)


class Effects(NamedTuple):
    cards: tuple[EffectCard, ...]
    totals: Counter[tuple[When, Gain]]
    """What they all give unasked."""
    help_neighbours: bool


def effects_of(pack: DescentPack, hero: Hero) -> Effects:
    """A monkey uses no items."""
    items = () if hero.monkey else tuple([(held.id, held.item) for held in hero.gear if held.equipped])
    return _effects(pack, hero.sheet, tuple([skill.card for skill in hero.skills]), items)


@lru_cache(maxsize=512)
def _effects(
    pack: DescentPack, sheet: str, skills: tuple[str, ...], items: tuple[tuple[int, str], ...]
) -> Effects:
    cards = tuple(card for card in _cards(pack, sheet, skills, items) if card.clauses or card.familiars)
    totals: Counter[tuple[When, Gain]] = Counter()
    for clause in (clause for card in cards for clause in card.clauses if not clause.is_optional):
        for gain, amount in clause.gains:
            totals[clause.when, gain] += amount
    gains = {gain for card in cards for clause in card.clauses for gain, amount in clause.gains if amount}
    return Effects(cards, totals, Gain.NEIGHBOURS in gains or Gain.OR_A_NEIGHBOUR in gains)


def skill_id(place: int) -> str:
    return f"skill{place + 1}"


def _cards(
    pack: DescentPack, sheet: str, skills: tuple[str, ...], items: tuple[tuple[int, str], ...]
) -> Iterator[EffectCard]:
    own = pack.heroes[sheet]
    yield EffectCard(
        _SHEET, EntryKey("heroes", sheet), own.name, clauses_in(own.effects), familiars_in(own.familiars)
    )
    for place, id in enumerate(skills):
        if id:
            skill = pack.skills[id]
            clauses, familiars = clauses_in(skill.effects), familiars_in(skill.familiars)
            yield EffectCard(skill_id(place), EntryKey("skills", id), skill.name, clauses, familiars)
    for held, key in items:
        item = pack.item(key)
        yield EffectCard(f"item{held}", key, item.name, item.clauses, held=held)
