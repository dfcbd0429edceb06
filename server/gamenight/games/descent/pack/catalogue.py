"""The entries of one kind as a list to choose from: all of them, or of thousands a page at a time."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Annotated, Generic, TypeVar

from pydantic import BaseModel, Field

from gamenight.engine import Entry, Origin, Text, searchable, told_apart, translated
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.hero_sheets import HeroSheet
from gamenight.games.descent.pack.items import Treasure, Ware
from gamenight.games.descent.pack.monster_cards import MonsterCard

MOST_WHOLE = 300
PAGE = 50

E = TypeVar("E", bound=Entry)


class Search(BaseModel, frozen=True):
    words: str = ""
    page: Annotated[int, Field(ge=1)] = 1
    also: tuple[str, ...] = ()
    """The ids of the built-in entries whose names hold the words in the searcher's language."""


@dataclass(frozen=True, slots=True)
class Listing(Generic[E]):
    entries: tuple[tuple[str, E], ...]
    """Each with a label of its own."""
    found: int
    words: str = ""
    page: int = 1
    pages: int = 1


class Catalogue(Generic[E]):
    def __init__(self, kind: str, entries: Iterable[E]) -> None:
        self.kind, self._entries = kind, list(entries)
        self.is_paged = len(self._entries) > MOST_WHOLE
        if self.is_paged:
            self._entries.sort(key=lambda entry: (entry.origin is Origin.MINE, entry.name.casefold()))
        self.listing = lru_cache(maxsize=16)(self._listing)

    def _listing(self, search: Search) -> Listing[E]:
        if not self.is_paged:
            return Listing(_labelled(self._entries), len(self._entries))
        found = self._named(searchable(search.words), search.also) if search.words else self._entries
        pages = max(1, ceil(len(found) / PAGE))
        page = min(search.page, pages)
        return Listing(
            _labelled(found[(page - 1) * PAGE : page * PAGE]), len(found), search.words, page, pages
        )

    def in_translation(self, words: str) -> tuple[str, ...]:
        built_in = (entry for entry in self._entries if words and isinstance(entry.name, Text))
        return tuple(
            entry.id for entry in built_in if searchable(words) in searchable(translated(entry.name))
        )

    def _named(self, words: str, also: tuple[str, ...]) -> list[E]:
        """One that has just this name comes first."""
        found = [entry for entry in self._entries if words in searchable(entry.name) or entry.id in also]
        return sorted(found, key=lambda entry: len(entry.name) != len(words))


def _labelled(entries: list[E]) -> tuple[tuple[str, E], ...]:
    return tuple(zip(told_apart([entry.name for entry in entries]), entries, strict=True))


@lru_cache(maxsize=16)
def wares(pack: DescentPack) -> Catalogue[Ware]:
    return Catalogue("shop", pack.shop.values())


@lru_cache(maxsize=16)
def treasures(pack: DescentPack) -> Catalogue[Treasure]:
    return Catalogue("treasures", pack.treasures.values())


@lru_cache(maxsize=16)
def heroes(pack: DescentPack) -> Catalogue[HeroSheet]:
    return Catalogue("heroes", pack.heroes.values())


@lru_cache(maxsize=16)
def normal_monsters(pack: DescentPack) -> Catalogue[MonsterCard]:
    return Catalogue("monsters", (card for card in pack.monsters.values() if not card.master))


@lru_cache(maxsize=16)
def monsters(pack: DescentPack) -> Catalogue[MonsterCard]:
    return Catalogue("monsters", pack.monsters.values())
