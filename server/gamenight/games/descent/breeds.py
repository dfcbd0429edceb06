"""A breed is a normal monster and its master. Cards and masters name their breed as the host typed it."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Protocol

from gamenight.engine import listed

PORTRAITS = frozenset(
    {"bane-spider", "beastman", "demon", "dragon", "giant", "hell-hound"}
    | {"manticore", "naga", "ogre", "razorwing", "skeleton", "sorcerer"}
)


class Ranked(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def master(self) -> bool: ...


def portrait(card: str) -> str | None:
    """The icon of a built-in monster."""
    return breed if (breed := card.removesuffix("-master")) in PORTRAITS else None


def _letters(name: str) -> str:
    return re.sub(r"\W", "", name.casefold()) or name


class Breeds:
    def __init__(self, monsters: Mapping[str, Ranked]) -> None:
        # In this order a built-in monster keeps its name and its master against one of the host's.
        ids = sorted(monsters, key=lambda id: (portrait(id) is not None, id))
        self._called = {_letters(monsters[id].name): id for id in ids if not monsters[id].master}
        self._lengths = sorted({*map(len, self._called)}, reverse=True)
        self._bearers = Counter(_letters(card.name) for card in monsters.values())
        self.of_master = {
            id: breed for id in ids if monsters[id].master and (breed := self._within(monsters[id].name))
        }
        self.masters = {breed: id for id, breed in self.of_master.items()}

    def _within(self, name: str) -> str | None:
        """The longest name wins, so that a Master Ice Dragon is no Dragon."""
        letters = _letters(name)
        runs = (letters[at : at + n] for n in self._lengths for at in range(len(letters) - n + 1))
        return next(filter(None, map(self._called.get, runs)), None)

    def of(self, card: str) -> str:
        return self.of_master.get(card, card)

    def is_shared(self, name: str) -> bool:
        return self._bearers[_letters(name)] > 1

    def named(self, typed: str) -> dict[str, str | None]:
        """Each name in a list, and its breed if it has one. Built-in ids need only spaces between them."""
        names = typed.split() if PORTRAITS.issuperset(typed.split()) else listed(typed)
        return {name: self._called.get(_letters(name)) for name in names}
