"""Labels for what is in play, so that two things of one name can be told apart."""

from collections.abc import Iterable
from functools import lru_cache

from gamenight.engine import Choice, joined, told_apart


def apart(names: tuple[str, ...]) -> tuple[str, ...]:
    return _apart(*names)


@lru_cache(maxsize=512, typed=True)
def _apart(*names: str) -> tuple[str, ...]:
    """Every view and offer asks about the same few names. `typed` keeps a message apart from its English."""
    return tuple(told_apart(names))


@lru_cache(maxsize=1024, typed=True)
def numbered(name: str, number: int) -> str:
    return joined([name, number], " ")


def by_id(named: Iterable[tuple[object, str]]) -> dict[str, str]:
    names = {str(id): name for id, name in named}
    return dict(zip(names, apart(tuple(names.values())), strict=True))


def choices(named: Iterable[tuple[object, str]]) -> list[Choice]:
    return [Choice(id, label) for id, label in by_id(named).items()]
