"""Lists of words: those that a player types, and those that a rule says."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from gamenight.engine.messages import _, joined

_ACCENTS = re.compile("[\u0300-\u036f]")
_SEPARATOR = re.compile("[,;\n]")
_AS_TYPED = str.maketrans("\u2018\u2019\u2212\u2013“”„ł", '\'\'--"""l')


def slug(word: str) -> str:
    return "-".join(word.casefold().replace("_", " ").split())


def searchable(words: str) -> str:
    """As somebody types it in a hurry: in small letters, with no accents, and plain quotes and dashes."""
    plain = words.casefold()
    return (
        plain
        if plain.isascii()
        else _ACCENTS.sub("", unicodedata.normalize("NFKD", plain)).translate(_AS_TYPED)
    )


def listed(typed: str) -> list[str]:
    """Commas, semicolons and line breaks all separate."""
    return [part.strip() for part in _SEPARATOR.split(typed) if part.strip()] if typed else []


def suggestion(typed: str, words: Iterable[str]) -> str:
    """A clause to join to a fault, from its semicolon on, or nothing if no word is near."""
    near = get_close_matches(typed, list(words), 1)
    return joined(["", _("the nearest is {word}", word=near[0])], "; ") if near else ""


def that_hold(conditions: Mapping[str, object]) -> list[str]:
    """The phrases whose condition is true, in order."""
    return [words for words, holds in conditions.items() if holds]
