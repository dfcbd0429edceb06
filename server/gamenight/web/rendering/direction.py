"""Keeps a name that is written from right to left from drawing the words and numbers beside it along."""

import re

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# From the first such letter to the last, with anything between them but other letters.
_RUN = re.compile(rf"[{_LETTERS}](?:(?:[{_LETTERS}\W\d_]|&(?:amp|lt|gt);)*[{_LETTERS}])?")
_ASCII = bytes(range(128))
_ANY = re.compile(f"[{_LETTERS}]")
# Users' text is escaped, so angle brackets are always markup. These elements can hold no other, or are done.
_TEXT = re.compile(r"(<(?!bdi|textarea|option|title|text|tspan)[^>]*>)([^<]+)")


def isolated(html: str) -> str:
    return _TEXT.sub(_isolate, html) if not html.isascii() and _ANY.search(_beyond_ascii(html)) else html


def _beyond_ascii(html: str) -> str:
    """It is much quicker to take these few characters out than to search all of them."""
    return html.encode(errors="ignore").translate(None, _ASCII).decode()


def _isolate(found: re.Match[str]) -> str:
    tag, text = found.groups()
    marked = _RUN.sub(r"<bdi>\g<0></bdi>", text)
    # The outer element keeps the text one item of a flex or grid box.
    return found[0] if marked == text else f'{tag}<bdi dir="ltr">{marked}</bdi>'
