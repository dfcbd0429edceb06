"""The colours of runekeys and rune doors."""

from gamenight.engine import _

_WORDS = {"red": _("red"), "blue": _("blue"), "yellow": _("yellow")}

KEYS = tuple(_WORDS)


def word(colour: str) -> str:
    return _WORDS.get(colour, colour)
