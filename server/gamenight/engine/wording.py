"""Lists of words: those that a player types, and those that a rule says."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from gamenight.engine.messages import _, joined


def slug(word: str) -> str:
    return "-".join(word.casefold().replace("_", " ").split())


def listed(typed: str) -> list[str]:
    """Commas, semicolons and line breaks all separate."""
    return [part.strip() for part in re.split("[,;\n]", typed) if part.strip()]


def suggestion(typed: str, words: Iterable[str]) -> str:
    """A clause to join to a fault, from its semicolon on, or nothing if no word is near."""
    near = get_close_matches(typed, list(words), 1)
    return joined(["", _("the nearest is {word}", word=near[0])], "; ") if near else ""


def that_hold(conditions: Mapping[str, object]) -> list[str]:
    """The phrases whose condition is true, in order."""
    return [words for words, holds in conditions.items() if holds]
