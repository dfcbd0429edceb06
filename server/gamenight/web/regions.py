"""A screen as a tree of regions: each is rendered only when its inputs change, and pushed only when it does.

A region is a Jinja macro, called through `region(macro, id, *inputs)`. It must be a pure function of those
inputs with one root element that carries the id. Viewers whose inputs are equal share one rendering.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import cached_property

from markupsafe import Markup

Macro = Callable[..., str]

_KEPT = 6


class Region:
    def __init__(self, id: str, shell: str, children: list["Region"]) -> None:
        self.id = id
        self.shell = shell
        self.children = children

    @cached_property
    def html(self) -> str:
        html = self.shell
        for child in self.children:
            html = html.replace(_slot(child.id), child.html, 1)
        return html

    def changes_since(self, old: "Region | None") -> Iterator["Region"]:
        if old is self:
            return
        if old is None or old.shell != self.shell:
            yield self
            return
        for child, was in zip(self.children, old.children, strict=True):
            yield from child.changes_since(was)


class Painter:
    def __init__(self) -> None:
        self._recent: defaultdict[str, deque[tuple[tuple[object, ...], Region]]]
        self._recent = defaultdict(lambda: deque(maxlen=_KEPT))

    def paint(self, macro: Macro, id: str, *inputs: object) -> Region:
        children: list[Region] = []
        outer = _painting.set((self, children))
        try:
            return Region(id, str(macro(id, *inputs)), children)
        finally:
            _painting.reset(outer)

    def paint_if_new(self, macro: Macro, id: str, *inputs: object) -> Region:
        recent, key = self._recent[id], (macro, *inputs)
        for known, region in recent:
            if known == key:
                return region
        region = self.paint(macro, id, *inputs)
        recent.appendleft((key, region))
        return region


_painting: ContextVar[tuple[Painter, list[Region]]] = ContextVar("painting")


def region(macro: Macro, id: str, *inputs: object) -> Markup:
    painter, siblings = _painting.get()
    siblings.append(painter.paint_if_new(macro, id, *inputs))
    return Markup(_slot(id))


def as_push(new: Region, old: Region | None) -> str:
    """What turns the old screen into the new one; empty if they look the same."""
    return "".join(
        f'<hx-partial hx-target="#{changed.id}" hx-swap="outerMorph">{changed.html}</hx-partial>'
        for changed in new.changes_since(old)
    )


def _slot(id: str) -> str:
    # Users' text is escaped, so it can never hold a comment.
    return f"<!--{id}-->"
