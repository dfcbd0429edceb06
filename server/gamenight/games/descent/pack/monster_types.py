"""A type is a normal monster and its master, and has the normal one's id.

A master's name says whose it is.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Protocol

from gamenight.engine import listed

PORTRAITS = frozenset(
    {"bane-spider", "beastman", "demon", "dragon", "giant", "hell-hound"}
    | {"manticore", "naga", "ogre", "razorwing", "skeleton", "sorcerer"}
)
_BUILT_IN = PORTRAITS | {f"{normal}-master" for normal in PORTRAITS}


class Ranked(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def master(self) -> bool: ...


def portrait(card: str) -> str | None:
    """The icon of a built-in monster."""
    return normal if (normal := card.removesuffix("-master")) in PORTRAITS else None


@lru_cache(maxsize=2**16)
def _letters(name: str) -> str:
    return re.sub(r"\W", "", name.casefold()) or name


def _built_in_last(ids: Iterable[str]) -> list[str]:
    """In this order a built-in monster keeps its name and its master against one of the host's."""
    return sorted(sorted(ids), key=_BUILT_IN.__contains__)


class MonsterTypes:
    def __init__(self, monsters: Mapping[str, Ranked], of_master: Mapping[str, str] | None = None) -> None:
        """Unless `of_master` is given, each master goes by its name."""
        self._monsters, self._given = monsters, of_master

    @cached_property
    def _called(self) -> dict[str, str]:
        ids = _built_in_last(self._monsters)
        return {_letters(card.name): id for id in ids if not (card := self._monsters[id]).master}

    @cached_property
    def _lengths(self) -> list[int]:
        return sorted({*map(len, self._called)}, reverse=True)

    @cached_property
    def _bearers(self) -> Counter[str]:
        return Counter(_letters(card.name) for card in self._monsters.values())

    @cached_property
    def of_master(self) -> Mapping[str, str]:
        if self._given is not None:
            return self._given
        masters = (id for id, card in self._monsters.items() if card.master)
        return {id: normal for id in masters if (normal := self.within(self._monsters[id].name))}

    @cached_property
    def masters(self) -> dict[str, str]:
        return {self.of_master[id]: id for id in _built_in_last(self.of_master)}

    def within(self, name: str) -> str | None:
        """The longest name wins, so that a Master Ice Dragon is no Dragon."""
        letters = _letters(name)
        runs = (letters[at : at + n] for n in self._lengths for at in range(len(letters) - n + 1))
        return next(filter(None, map(self._called.get, runs)), None)

    def of(self, card: str) -> str:
        return self.of_master.get(card, card)

    def is_shared(self, name: str) -> bool:
        return self._bearers[_letters(name)] > 1

    def named(self, typed: str) -> dict[str, str | None]:
        """Each name in a list, and its type if it has one. Built-in ids need only spaces between them."""
        names = typed.split() if PORTRAITS.issuperset(typed.split()) else listed(typed)
        return {name: self._called.get(_letters(name)) for name in names}
