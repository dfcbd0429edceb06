"""HTML as a list of tags and words, without the white space that a browser would not show."""

import re
from functools import lru_cache
from html import unescape
from typing import NamedTuple

_PIECE = re.compile(r"""(<!--.*?-->|</?[a-zA-Z!](?:[^>"']+|"[^"]*"|'[^']*')*+>)""", re.DOTALL)
_ATTRIBUTE = re.compile(r"""([^\s=/>]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?""")
_SPACE = re.compile(r"[ \t\r\n]+")
_VARYING = re.compile(r"\?v=[0-9a-f]+|(?<=<time) [^<]*(?=</time)")

_EMPTY = {"br", "hr", "img", "input", "link", "meta", "col", "!doctype"}
_INLINE = {"a", "abbr", "b", "bdi", "code", "em", "i", "kbd", "label", "mark", "output", "q", "s", "small"}
_INLINE |= {"span", "strong", "sub", "sup", "time", "tspan", "u"}
_BOXES = {"button", "img", "input", "meter", "progress", "select", "svg", "textarea"}
"""They stand in a line, and have lines of their own inside."""


class Tag(NamedTuple):
    name: str
    attributes: tuple[tuple[str, str], ...]
    opens: bool
    closes: bool

    def __str__(self):
        if not self.opens:
            return f"</{self.name}>"
        return f"<{' '.join([self.name, *(f'{k}={v!r}' if v else k for k, v in self.attributes)])}>"

    @property
    def selector(self):
        attributes = dict(self.attributes)
        classes = attributes.get("class", "").split()[:1]
        return ".".join([self.name, *classes]) + (f"#{attributes['id']}" if "id" in attributes else "")


class Parent(NamedTuple):
    tag: Tag
    offset: int
    """Where its name ends in the source."""
    outer: "Parent | None"

    @property
    def block(self):
        return self.outer.block if self.outer and self.tag.name in _INLINE else self

    @property
    def path(self):
        """The nearest element with an id, which is likely a region, and this one."""
        region = self
        while region.outer and "id" not in dict(region.tag.attributes):
            region = region.outer
        return self.tag.selector if region is self else f"{region.tag.selector} {self.tag.selector}"


_TOP = Parent(Tag("body", (), True, False), 0, None)


@lru_cache(maxsize=100_000)
def _tag(source):
    if source.startswith("</"):
        return Tag(source[2:-1].strip().lower(), (), False, True)
    (name, *_none), *found = _ATTRIBUTE.findall(source[1:-1])
    values = {key: _SPACE.sub(" ", unescape(a or b or c)) for key, a, b, c in reversed(found)}
    if classes := values.pop("class", "").split():
        values["class"] = " ".join(sorted(classes))
    closes = name.lower() in _EMPTY or source.endswith("/>")
    return Tag(name.lower(), tuple(sorted(values.items())), True, closes)


class Page:
    def __init__(self, html):
        self.html = _VARYING.sub(lambda found: "" if found[0][0] == "?" else ">", html)
        self.items = []
        self.parents = []
        self.spaced = set()
        """The places of the items that stand in a line with a space before them."""
        self.files = set()
        self._read()

    def _read(self):
        parent, offset = _TOP, 0
        in_line, gaps = False, []
        for number, piece in enumerate(_PIECE.split(self.html)):
            offset += len(piece)
            if number % 2 == 0:
                words = piece.strip(" \t\r\n")
                if piece and piece[0] in " \t\r\n":
                    gaps.append(len(self.items))
                if words:
                    self.spaced.update(gaps[:1] if in_line else ())
                    text = unescape(words)
                    self._add(text if parent.tag.name == "textarea" else _SPACE.sub(" ", text), parent)
                    in_line, gaps = True, [len(self.items)] if piece[-1] in " \t\r\n" else []
                continue
            if piece.startswith("<!--"):
                continue
            tag = _tag(piece)
            if tag.name in ("script", "link"):
                self.files.update(value for key, value in tag.attributes if key in ("src", "href"))
                continue
            self._add(tag, parent)
            if tag.name not in _INLINE:
                is_box = tag.name in _BOXES
                self.spaced.update(gaps[:1] if is_box and tag.opens and in_line else ())
                in_line, gaps = is_box and tag.closes, []
            if tag.opens and not tag.closes:
                parent = Parent(tag, offset - len(piece) + 1 + len(tag.name), parent)
            elif not tag.opens:
                parent = parent.outer or _TOP

    def _add(self, item, parent):
        self.items.append(item)
        self.parents.append(parent)

    def parent_at(self, place):
        return self.parents[min(place, len(self.parents) - 1)] if self.parents else _TOP
