"""Lists of words: those that a player types, and those that a rule says."""

import re
from collections.abc import Mapping


def listed(typed: str) -> list[str]:
    """Commas, semicolons and line breaks all separate."""
    return [part.strip() for part in re.split("[,;\n]", typed) if part.strip()]


def that_hold(conditions: Mapping[str, object]) -> list[str]:
    """The phrases whose condition is true, in order."""
    return [words for words, holds in conditions.items() if holds]
