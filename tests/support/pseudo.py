"""Finds what the pseudo-locale leaves in English."""

import json
import re
from html.parser import HTMLParser

_READ_OUT = {"aria-label", "title", "placeholder", "alt"}
_READ_OUT |= {"data-title", "data-confirm", "data-blocked", "data-question", "data-text"}
_NOT_PROSE = {"code", "kbd", "textarea", "script"}
_INITIALS = {"pawn", "initials"}
_EMPTY = {"br", "hr", "img", "input", "link", "meta"}
_ADDRESS = r"https?://\S+|[\d.]+:\d+\S*"
_DATE_FROM_BABEL = r"[A-Z][a-z]{2} \d{1,2}, \d{4}"
_NEEDS_NO_MESSAGE = re.compile(f"{_ADDRESS}|{_DATE_FROM_BABEL}")


class _Brackets:
    """A message may hold tags, so its brackets stay open from one piece of text to the next."""

    def __init__(self):
        self.open = []

    def outside_messages(self, text):
        for piece in re.split("([⟦⟧⟨⟩])", text):
            if piece in ("⟦", "⟨"):
                self.open.append(piece)
            elif piece in ("⟧", "⟩"):
                self.open = self.open[:-1]
            elif self.open[-1:] != ["⟦"]:
                yield piece


class _Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.pieces, self._brackets, self._tags = [], _Brackets(), []

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag not in _EMPTY:
            are_initials = not _INITIALS.isdisjoint((given.get("class") or "").split())
            self._tags.append((tag, tag in _NOT_PROSE or are_initials or given.get("translate") == "no"))
        for name in _READ_OUT & given.keys():
            self.pieces += _Brackets().outside_messages(given[name] or "")
        if event := json.loads(given.get("data-event") or "{}"):
            for words in (event.get("title", ""), event.get("badge", "")):
                self.pieces += _Brackets().outside_messages(words)

    def handle_endtag(self, tag):
        if any(name == tag for name, _skipped in self._tags):
            while self._tags.pop()[0] != tag:
                pass

    def handle_data(self, text):
        if not any(skipped for _name, skipped in self._tags):
            self.pieces += self._brackets.outside_messages(text)


def unmarked(html, typed=()):
    """Each piece with a word in it that is neither in a message nor among what was `typed`."""
    page = _Page()
    page.feed(html)
    known = re.compile("|".join(rf"(?<!\w){re.escape(each)}(?!\w)" for each in sorted(typed, key=len)[::-1]))
    left = {piece.strip(): known.sub("", _NEEDS_NO_MESSAGE.sub("", piece)) for piece in page.pieces}
    return sorted(piece for piece, rest in left.items() if re.search(r"[^\W\d_]{2}", rest))
