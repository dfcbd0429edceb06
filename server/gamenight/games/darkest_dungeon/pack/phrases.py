"""Numbers and lists, as cards and the log write them."""

from collections.abc import Iterable
from functools import reduce

from gamenight.engine import all_of, any_of, ngettext


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\N{MINUS SIGN}")


def span(low: int, high: int) -> str:
    return f"{low}\N{EN DASH}{high}" if low < high else str(low)


def in_coins(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count)


def with_ands(parts: Iterable[str]) -> str:
    """As in "A and B and C"."""
    return reduce(lambda others, last: all_of([others, last]), parts)


def with_ors(parts: Iterable[str]) -> str:
    return reduce(lambda others, last: any_of([others, last]), parts)
