"""A breed is a normal monster and its master. Cards and masters name their breed as the host typed it."""

import re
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


def _words(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", name.casefold()))


class Breeds:
    def __init__(self, monsters: Mapping[str, Ranked]) -> None:
        normals = sorted(id for id, card in monsters.items() if not card.master)
        self._called = {_words(monsters[id].name): id for id in normals} | {_words(id): id for id in normals}
        self.of_master = {
            id: breed
            for id, card in monsters.items()
            if card.master and (breed := self._within(_words(card.name)))
        }
        # A built-in master keeps its place against one of the host's.
        paired = sorted(self.of_master, key=lambda id: (portrait(id) is not None, id))
        self.masters = {self.of_master[id]: id for id in paired}

    def _within(self, words: tuple[str, ...]) -> str | None:
        """The longest name wins, so that a Master Ice Dragon is no Dragon."""
        runs = (words[at : at + n] for n in range(len(words), 0, -1) for at in range(len(words) - n + 1))
        return next(filter(None, map(self._called.get, runs)), None)

    def named(self, typed: str) -> dict[str, str | None]:
        """Each name in a list, and its breed if it has one. Ids need only spaces between them."""
        found: dict[str, str | None] = {}
        for name in listed(typed):
            parts = {part: self._called.get(_words(part)) for part in name.split()}
            whole = self._called.get(_words(name))
            found |= parts if not whole and all(part == id for part, id in parts.items()) else {name: whole}
        return found
