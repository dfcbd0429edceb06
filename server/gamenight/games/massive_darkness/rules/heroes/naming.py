"""Names that people can tell apart, and that still fit where a name is stored."""

from collections.abc import Iterable
from itertools import chain, count

from gamenight import limits
from gamenight.engine import likeness


def numbered(name: str, number: int) -> str:
    suffix = f" {number}"
    return name[: limits.NAME_LENGTH - len(suffix)].rstrip() + suffix


def first_free(names: Iterable[str], taken: Iterable[str]) -> str:
    alike = {likeness(name) for name in taken}
    return next(name for name in names if likeness(name) not in alike)


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """As it is, or with a number if it looks like one that is taken."""
    return first_free(chain([wanted], (numbered(wanted, number) for number in count(2))), taken)
