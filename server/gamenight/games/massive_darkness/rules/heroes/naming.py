"""Names that people can tell apart, and that still fit where a name is stored."""

from collections.abc import Iterable
from itertools import chain, count

from gamenight import limits
from gamenight.engine import joined, likeness


def numbered(name: str, number: int) -> str:
    room = limits.NAME_LENGTH - len(f" {number}")
    return joined([name if len(name) <= room else name[:room].rstrip(), number], " ")


def first_free(names: Iterable[str], taken: Iterable[str]) -> str:
    alike = {likeness(name) for name in taken}
    return next(name for name in names if likeness(name) not in alike)


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """As it is, or with a number if it looks like one that is taken."""
    return first_free(chain([wanted], (numbered(wanted, number) for number in count(2))), taken)
