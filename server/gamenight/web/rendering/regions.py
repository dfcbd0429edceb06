"""A screen as a tree of regions: each is rendered only when its inputs change, and pushed only when it does.

A region is a Jinja macro, called through `region(macro, id, *inputs)`. It must be a pure function of those
inputs with one root element that carries the id. Equal inputs in one language share one rendering.

`each(macro, items, *inputs)` fills a region's root element with one such macro per item, so that a list that
gains a line at either end is pushed as that line. Items and inputs must be hashable, and hold no regions.

`amend(macro, id, *inputs)` keeps a region as it was, except for the children that the macro draws. It is
for a caller who knows that nothing else can have changed.
"""

import re
import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from functools import lru_cache
from types import MappingProxyType

from markupsafe import Markup

from gamenight.languages.catalogues import current_language
from gamenight.web.rendering.direction import isolated

Macro = Callable[..., str]

_KEPT = 8
_WORTH_PACKING = 600
# Users' text is escaped, so it can never hold a comment.
_ITEMS = Markup("<!--items-->")
_NO_ITEMS: Mapping[str, str] = MappingProxyType({})
_SLOT = re.compile("<!--(.*?)-->")


class Region:
    __slots__ = ("_shell", "children", "earlier", "id", "items", "key", "renderer")

    def __init__(self, id: str, renderer: "Renderer") -> None:
        self.id = id
        self.renderer = renderer
        self._shell: str | bytes = ""
        self.children: list[Region] = []
        self.items: Mapping[str, str] = _NO_ITEMS
        self.key: tuple[object, ...] = ()
        self.earlier: dict[str, Region] = {}
        """The children that it had the last time. This and `renderer` go once it is rendered."""

    @property
    def shell(self) -> str:
        """Its own HTML, with a slot for each child."""
        return self._shell if isinstance(self._shell, str) else zlib.decompress(self._shell).decode()

    @shell.setter
    def shell(self, html: str) -> None:
        self._shell = html

    def pack(self) -> None:
        if len(self._shell) > _WORTH_PACKING:
            self._shell = zlib.compress(self.shell.encode(), 1)

    def looks_like(self, other: "Region") -> bool:
        """Apart from their children."""
        return self._shell is other._shell or self.shell == other.shell

    @property
    def html(self) -> str:
        children = {child.id: child for child in self.children}
        return _SLOT.sub(
            lambda slot: "".join(self.items.values()) if slot[0] == _ITEMS else children[slot[1]].html,
            self.shell,
        )

    def swaps_since(self, old: "Region | None", known: "KnownSwaps | None" = None) -> Iterator[str]:
        """What turns the old region into this one: nothing, if they look the same."""
        return iter(self._whole() if old is None else self._swaps(old, {} if known is None else known))

    def _whole(self) -> list[str]:
        return [_swap(self.id, "outerMorph", self.html)]

    def _swaps(self, old: "Region", known: "KnownSwaps") -> list[str]:
        if (swaps := known.get((self, old))) is not None:
            return swaps
        if not self.looks_like(old) or (swaps := self._item_swaps(old)) is None:
            swaps = self._whole()
        else:
            for child, was in zip(self.children, old.children, strict=True):
                if child is not was:
                    swaps += child._swaps(was, known)
        known[self, old] = swaps
        return swaps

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


KnownSwaps = dict[tuple[Region, Region], list[str]]
"""By a region and the one before it. Screens that share a region share its swaps too."""


class Renderer:
    """A region is reused from what the same screen showed last, or from another screen since `forget`."""

    def __init__(self) -> None:
        self._recent: defaultdict[str, deque[Region]] = defaultdict(lambda: deque(maxlen=_KEPT))

    def forget(self) -> None:
        self._recent.clear()

    def render(self, macro: Macro, id: str, *inputs: object, was: Region | None = None) -> Region:
        region, html = self._run(macro, id, inputs, was)
        region.shell = isolated(html)
        # Most regions never change, and their HTML would be a third of what a table keeps in memory.
        if was is None:
            region.pack()
        return region

    def _run(
        self, macro: Macro, id: str, inputs: tuple[object, ...], was: Region | None
    ) -> tuple[Region, str]:
        region = Region(id, self)
        if was:
            region.earlier = {child.id: child for child in was.children}
        outer = _rendering.set(region)
        try:
            html = str(macro(id, *inputs))
        finally:
            _rendering.reset(outer)
        # It may be kept all evening, and must not keep this renderer and the regions before it.
        del region.renderer, region.earlier
        return region, html

    def amend(self, was: Region, macro: Macro, *inputs: object) -> Region:
        """The region as it was, except for those of its children that the macro draws."""
        region, _html = self._run(macro, was.id, inputs, was)
        drawn = {child.id: child for child in region.children}
        region._shell, region.items = was._shell, was.items
        region.children = [drawn.get(child.id, child) for child in was.children]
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


def amend(macro: Macro, id: str, *inputs: object) -> Markup:
    parent = _rendering.get()
    parent.children.append(parent.renderer.amend(parent.earlier[id], macro, *inputs))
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
