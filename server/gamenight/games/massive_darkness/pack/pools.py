"""Handfuls of dice, written as in “2 yellow + 1 black”."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from gamenight import limits
from gamenight.engine import _, joined, pgettext

MOST_OF_A_COLOUR = 9
NO_DICE = "none"


class Colour(StrEnum):
    """Also the id of that die in the pack."""

    YELLOW = "yellow"
    ORANGE = "orange"
    RED = "red"
    PURPLE = "purple"
    BLUE = "blue"
    GREEN = "green"
    BLACK = "black"

    @property
    def label(self) -> str:
        return COLOUR_NAMES[self]

    @property
    def initial(self) -> str:
        """So that no die is told by its colour alone."""
        return _INITIALS[self]


COLOUR_NAMES: dict[str, str] = {
    Colour.YELLOW: pgettext("die", "yellow"),
    Colour.ORANGE: pgettext("die", "orange"),
    Colour.RED: pgettext("die", "red"),
    Colour.PURPLE: pgettext("die", "purple"),
    Colour.BLUE: pgettext("die", "blue"),
    Colour.GREEN: pgettext("die", "green"),
    Colour.BLACK: pgettext("die", "black"),
}
_INITIALS = {
    Colour.YELLOW: pgettext("letter of the yellow die", "Y"),
    Colour.ORANGE: pgettext("letter of the orange die", "O"),
    Colour.RED: pgettext("letter of the red die", "R"),
    Colour.PURPLE: pgettext("letter of the purple die", "P"),
    Colour.BLUE: pgettext("letter of the blue die", "B"),
    Colour.GREEN: pgettext("letter of the green die", "G"),
    Colour.BLACK: pgettext("letter of the black die", "K"),
}
Pool = dict[Colour, Annotated[int, Field(ge=0, le=MOST_OF_A_COLOUR)]]

_PART = re.compile(rf"([0-9])?\s*[x×]?\s*({'|'.join(Colour)})(?:\s+(?:die|dice))?")
_BETWEEN_PARTS = re.compile(r"(?:[\s,;+&/]|and)*")


@lru_cache(maxsize=256)
def pool_in(typed: str) -> Pool | None:
    """None for an empty text, which says that the dice are not known."""
    words = typed.strip().casefold()
    if words in ("", NO_DICE, "-", "0"):
        return {} if words else None
    if not _BETWEEN_PARTS.fullmatch(_PART.sub(" ", words)):
        raise ValueError(
            _(
                "“{typed}” is not dice such as: 2 yellow + 1 black. The colours are {colours}; or write none",
                typed=typed[:40],
                colours=", ".join(Colour),
            )
        )
    pool = together(*({Colour(colour): int(count or 1)} for count, colour in _PART.findall(words)))
    if any(count > MOST_OF_A_COLOUR for count in pool.values()):
        raise ValueError(_("there are at most {most} dice of a colour", most=MOST_OF_A_COLOUR))
    return pool


def together(*pools: Mapping[Colour, int]) -> Pool:
    """In the order of the colours, without those that come to nothing."""
    counts = {colour: sum(pool.get(colour, 0) for pool in pools) for colour in Colour}
    return {colour: count for colour, count in counts.items() if count > 0}


def one_by_one(pool: Pool) -> tuple[Colour, ...]:
    return tuple(colour for colour in Colour for _die in range(pool.get(colour, 0)))


def in_words(pool: Pool) -> str:
    parts = [_("{count} {colour}", count=n, colour=colour.label) for colour, n in together(pool).items()]
    return joined(parts, " + ") if parts else _("no dice")


def dice_in_words(dice: Iterable[Colour]) -> str:
    return in_words(Counter(dice))


def written(pool: Pool | None) -> str:
    """The notation in which a pack stores dice, whatever language they are shown in."""
    if pool is None:
        return ""
    return " + ".join([f"{count} {colour}" for colour, count in together(pool).items()]) or NO_DICE


def _tidied(typed: str) -> str:
    if len(tidy := written(pool_in(typed))) > limits.NAME_LENGTH:
        raise ValueError(_("no card has dice of so many colours"))
    return tidy


WrittenPool = Annotated[str, StringConstraints(max_length=limits.NAME_LENGTH), AfterValidator(_tidied)]
