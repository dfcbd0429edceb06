"""What a language does besides choosing words: its numbers, its lists and its capitals."""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import Literal

Conjunction = Literal["and", "or"]


class Conventions:
    """Those of English. `languages/conventions.py` has every other language's."""

    capitalises_nouns = False
    """Then words are not lowered to fit into a sentence."""

    def number(self, value: float, spec: str) -> str:
        """`spec` is that of a placeholder: "," groups the digits, and "+" gives a sign."""
        return format(value, spec)

    def punctuation(self, separator: str) -> str:
        """What `joined` puts between its parts."""
        return separator

    def list(self, parts: Sequence[str], conjunction: Conjunction) -> str:
        return f"{', '.join(parts[:-1])} {conjunction} {parts[-1]}" if parts[1:] else "".join(parts)


IN_ENGLISH = Conventions()
conventions: ContextVar[Conventions] = ContextVar("conventions", default=IN_ENGLISH)
"""Those of the person for whom something is being shown."""
