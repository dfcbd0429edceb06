"""A screen as a tree of regions: each is rendered only when its inputs change, and pushed only when it does.

A region is a Jinja macro, called through `region(macro, id, *inputs)`. It must be a pure function of those
inputs with one root element that carries the id. Equal inputs in one language share one rendering.

`each(macro, items, *inputs)` fills a region's root element with one such macro per item, so that a list that
gains a line at either end is pushed as that line. Items and inputs must be hashable, and hold no regions.
"""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextvars import ContextVar
from functools import lru_cache

from markupsafe import Markup

from gamenight.languages.catalogues import current_language
from gamenight.web.rendering.direction import isolated

Macro = Callable[..., str]

_KEPT = 8
# Users' text is escaped, so it can never hold a comment.
_ITEMS = Markup("<!--items-->")
_SLOT = re.compile("<!--(.*?)-->")


class Region:
    __slots__ = ("children", "earlier", "id", "items", "key", "renderer", "shell")

    def __init__(self, id: str, renderer: "Renderer") -> None:
        self.id = id
        self.renderer = renderer
        self.shell = ""
        self.children: list[Region] = []
        self.items: dict[str, str] = {}
        self.key: tuple[object, ...] = ()
        self.earlier: dict[str, Region] = {}
        """While it is being rendered: the children that it had the last time."""

    @property
    def html(self) -> str:
        children = {child.id: child for child in self.children}
        return _SLOT.sub(
            lambda slot: "".join(self.items.values()) if slot[0] == _ITEMS else children[slot[1]].html,
            self.shell,
        )

    def swaps_since(self, old: "Region | None") -> Iterator[str]:
        """What turns the old region into this one: nothing, if they look the same."""
        if old is None or old.shell != self.shell or (swaps := self._item_swaps(old)) is None:
            yield _swap(self.id, "outerMorph", self.html)
            return
        yield from swaps
        for child, was in zip(self.children, old.children, strict=True):
            if child is not was:
                yield from child.swaps_since(was)

    def _item_swaps(self, old: "Region") -> list[str] | None:
        """None unless the only new items stand at one end and the rest keep their order."""
        if not (self.items or old.items):
            return []
        added = [id for id in self.items if id not in old.items]
        kept = [id for id in old.items if id in self.items]
        at_top = list(self.items) == added + kept
        if not at_top and list(self.items) != kept + added:
            return None
        swaps = [_swap(id, "delete", "") for id in old.items if id not in self.items]
        swaps += [_swap(id, "outerMorph", self.items[id]) for id in kept if self.items[id] != old.items[id]]
        if added:
            swaps.append(
                _swap(
                    self.id, "afterbegin" if at_top else "beforeend", "".join(self.items[id] for id in added)
                )
            )
        return swaps


class Renderer:
    """A region is reused from what the same screen showed last, or from another screen since `forget`."""

    def __init__(self) -> None:
        self._recent: defaultdict[str, deque[Region]] = defaultdict(lambda: deque(maxlen=_KEPT))

    def forget(self) -> None:
        self._recent.clear()

    def render(self, macro: Macro, id: str, *inputs: object, was: Region | None = None) -> Region:
        region = Region(id, self)
        if was:
            region.earlier = {child.id: child for child in was.children}
        outer = _rendering.set(region)
        try:
            region.shell = isolated(str(macro(id, *inputs)))
        finally:
            _rendering.reset(outer)
        region.earlier.clear()
        return region

    def render_if_new(self, macro: Macro, id: str, *inputs: object, was: Region | None = None) -> Region:
        recent, key = self._recent[id], (macro, current_language(), *inputs)
        for region in recent:
            if region.key == key:
                return region
        region = self.render(macro, id, *inputs, was=was)
        region.key = key
        recent.appendleft(region)
        return region


_rendering: ContextVar[Region] = ContextVar("rendering")


def region(macro: Macro, id: str, *inputs: object) -> Markup:
    parent, key = _rendering.get(), (macro, current_language(), *inputs)
    child = parent.earlier.get(id)
    if child is not None and child.key == key:
        # The next screen that shares it then compares by identity, and the old inputs can go.
        child.key = key
    else:
        child = parent.renderer.render_if_new(macro, id, *inputs, was=child)
    parent.children.append(child)
    return _slot(id)


def each(macro: Macro, items: Iterable[Hashable], *inputs: Hashable, key: str = "id") -> Markup:
    parent = _rendering.get()
    language = current_language()
    parent.items = dict([_item(macro, language, parent.id, key, item, inputs) for item in items])
    return _ITEMS


@lru_cache(maxsize=8192)
def _item(
    macro: Macro, language: str, parent: str, key: str, item: Hashable, inputs: tuple[Hashable, ...]
) -> tuple[str, str]:
    id = f"{parent}-{getattr(item, key)}"
    return id, isolated(str(macro(id, item, *inputs)).strip())


@lru_cache(maxsize=1024)
def _slot(id: str) -> Markup:
    return Markup(f"<!--{id}-->")


def _swap(id: str, how: str, html: str) -> str:
    return f'<hx-partial id="{id}" hx-swap="{how}">{html}</hx-partial>'
