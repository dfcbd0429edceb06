"""What a page's address may ask for: a search, and how much of a list."""

from gamenight.engine.messages import translated

_MOST_WORDS = 10
_AS_TYPED = str.maketrans("\u2018\u2019\u2212\u2013“”", "''--\"\"")


def holds(text: str, search: str) -> bool:
    """A search is in the language in which the text is shown."""
    plain = _plain(translated(text))
    return all(word in plain for word in _plain(search).split()[:_MOST_WORDS])


def whole_number(typed: str) -> int:
    """0 for anything else."""
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 10 else 0


def _plain(text: str) -> str:
    return text.casefold().translate(_AS_TYPED)
