"""The themes, and every message that a generated quest can hold."""

from collections.abc import Iterator

from gamenight.engine import Text
from gamenight.games.descent.generator.words import anywhere, goals, notes, sights
from gamenight.games.descent.generator.words.themes import (
    cistern,
    forge,
    glacier,
    library,
    masque,
    prison,
    roots,
    salt_mine,
    tomb,
    wreckers,
)

THEMES = (
    cistern.THEME,
    forge.THEME,
    glacier.THEME,
    library.THEME,
    masque.THEME,
    prison.THEME,
    roots.THEME,
    salt_mine.THEME,
    tomb.THEME,
    wreckers.THEME,
)


def _within(words: object) -> Iterator[Text]:
    if isinstance(words, Text):
        yield words
    elif isinstance(words, tuple | dict):
        for part in words.values() if isinstance(words, dict) else words:
            yield from _within(part)


def messages() -> Iterator[Text]:
    yield from _within(THEMES)
    for module in (anywhere, goals, notes, sights):
        yield from _within(tuple(words for name, words in vars(module).items() if name.isupper()))
