"""Who has which card in hand, so that no two people are sent after the same one.

This is only a courtesy, and a restart forgets it. `saving` is what keeps them from overwriting each other.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from gamenight.engine import BoxCard

HELD_SECONDS = 300
_PEOPLE_KEPT = 64


@dataclass
class Person:
    is_host: bool
    holds: str = ""
    """A card's key."""
    since: float = 0
    step: str = ""
    skipped: set[str] = field(default_factory=set)
    """In that step."""
    digests: dict[str, str] = field(default_factory=dict)
    """By key: of each card as they left it."""
    entered: dict[str, dict[str, str]] = field(default_factory=dict)
    """By key: the cells, and the photo, that are theirs."""

    def may_replace(self, key: str, name: str, cell: str) -> bool:
        return self.is_host or self.entered.get(key, {}).get(name) == cell

    def has_saved(self, key: str, digest: str, cells: Mapping[str, str]) -> None:
        self.digests[key] = digest
        self.entered.setdefault(key, {}).update(cells)

    def turn_to(self, step: str) -> None:
        if step != self.step:
            self.step, self.skipped = step, set()

    def put_down(self) -> None:
        self.holds = ""


class Assignments:
    """For one game's box."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._people: dict[tuple[str, bool], Person] = {}

    def person(self, id: str, is_host: bool) -> Person:
        person = self._people.pop((id, is_host), None) or Person(is_host)
        self._people[id, is_host] = person
        if len(self._people) > _PEOPLE_KEPT:
            del self._people[next(iter(self._people))]
        return person

    def held_by_others(self, person: Person) -> frozenset[str]:
        lately = self._clock() - HELD_SECONDS
        others = (each for each in self._people.values() if each is not person)
        return frozenset(each.holds for each in others if each.holds and each.since > lately)

    def hand(self, person: Person, card: BoxCard) -> None:
        person.holds, person.since = card.key, self._clock()

    def next_card(self, person: Person, cards: Sequence[BoxCard], after: str = "") -> BoxCard | None:
        """The one that they hold, or else the next that is free. They then hold it."""
        keys: list[str] = [card.key for card in cards]
        start = keys.index(after) + 1 if after in keys else 0
        passed = self.held_by_others(person) | person.skipped
        free = [
            card for card in (*cards[start:], *cards[:start]) if not card.is_done and card.key not in passed
        ]
        if card := min(free, key=lambda card: card.key != person.holds, default=None):
            self.hand(person, card)
        return card
