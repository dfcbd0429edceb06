"""What a page's address may ask for: a search, and how much of a list."""

from gamenight.engine import searchable
from gamenight.engine.messages import translated

_MOST_WORDS = 10


def holds(text: str, search: str) -> bool:
    """A search is in the language in which the text is shown."""
    plain = searchable(translated(text))
    return all(word in plain for word in searchable(search).split()[:_MOST_WORDS])


def whole_number(typed: str) -> int:
    """0 for anything else."""
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 10 else 0
