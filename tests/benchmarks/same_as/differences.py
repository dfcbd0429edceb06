"""What sets two answers apart."""

import json
import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

from tests.benchmarks.same_as.markup import Page, Tag

_SHOWN = 150


class Spot(NamedTuple):
    """An element of a page, for a browser to measure."""

    html: str
    offset: int


class Difference(NamedTuple):
    where: str
    old: str
    new: str
    spots: tuple[Spot, Spot] | None = None
    """Only if it is a space between neighbours in a line, which the styles may not show."""

    @property
    def likeness(self):
        """The same for those that likely have one cause."""
        if self.spots:
            return re.sub(r"\d+", "", self.where), *re.findall(r"</?\w+", self.old)
        start = _shared(self.old, self.new)
        end = _shared(self.old[start:][::-1], self.new[start:][::-1])
        changes = (side[start : len(side) - end][:40] for side in (self.old, self.new))
        return tuple(re.sub(r"\d+", "", part) for part in (self.where, *changes))

    def __str__(self):
        start = max(0, _shared(self.old, self.new) - _SHOWN // 3)
        old, new = (side[start : start + _SHOWN] for side in (self.old, self.new))
        return f"{self.where}\n    - {old}\n    + {new}"


def _shared(old, new):
    """How many characters they start with alike."""
    differing = (place for place, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(differing, min(len(old), len(new)))


@dataclass
class Finding:
    difference: Difference
    request: str
    """The first that showed it."""
    count: int = 1


def between(old, new):
    if old == new:
        return
    if (old.status, old.format) != (new.status, new.format):
        yield Difference("status", f"{old.status} {old.text}", f"{new.status} {new.text}")
    elif old.format == "json":
        yield from _in_json(json.loads(old.text), json.loads(new.text), "")
    elif old.format == "html":
        yield from _in_html(old.text, new.text)
    else:
        yield Difference(old.format, old.text, new.text)


def _in_json(old, new, path):
    """A field that only the new answer has is no difference."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            yield from _in_json(value, new.get(name, "(missing)"), f"{path}.{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for was, now in zip(old, new, strict=True):
            yield from _in_json(was, now, f"{path}[]")
    elif isinstance(old, str) and isinstance(new, str) and old.lstrip().startswith("<"):
        yield from _in_html(old, new)
    else:
        yield Difference(path, _brief(old), _brief(new))


def _brief(value):
    if isinstance(value, list):
        value = [each.get("key", each) if isinstance(each, dict) else each for each in value]
    return json.dumps(value, ensure_ascii=False)


def _in_html(old_html, new_html):
    old, new = Page(old_html), Page(new_html)
    for file in _names(old.files) - _names(new.files):
        yield Difference("files", file, "(not loaded)")
    for change, old_start, old_end, new_start, new_end in _changes(old.items, new.items):
        if change == "equal":
            yield from _in_spaces(old, new, range(old_start + 1, old_end), new_start - old_start)
            continue
        was, now = old.items[old_start:old_end], new.items[new_start:new_end]
        if len(was) == len(now):
            for place, pair in enumerate(zip(was, now, strict=True), old_start):
                if pair[0] != pair[1]:
                    yield Difference(old.parent_at(place).path, *map(str, pair))
        else:
            yield Difference(old.parent_at(old_start).path, "".join(map(str, was)), "".join(map(str, now)))


def _names(files):
    """A file may move to another folder."""
    return {file.rpartition("/")[2] for file in files}


def _changes(old, new):
    if old == new:
        return [("equal", 0, len(old), 0, len(new))]
    if [_shape(item) for item in old] != [_shape(item) for item in new]:
        return SequenceMatcher(None, old, new).get_opcodes()
    changes, start = [], 0
    for place in (place for place, item in enumerate(old) if item != new[place]):
        changes += [("equal", start, place, start, place), ("replace", place, place + 1, place, place + 1)]
        start = place + 1
    return [*changes, ("equal", start, len(old), start, len(new))]


def _shape(item):
    return (item.name, item.opens) if isinstance(item, Tag) else None


def _in_spaces(old, new, places, shift):
    was = {place for place in old.spaced if place in places}
    now = {place - shift for place in new.spaced if place - shift in places}
    for place in sorted(was ^ now):
        before, after = str(old.items[place - 1])[-50:], str(old.items[place])[:50]
        parents = old.parent_at(place), new.parent_at(place + shift)
        spots = Spot(old.html, parents[0].block.offset), Spot(new.html, parents[1].block.offset)
        sides = (f"{before}{'␣' if place in side else ''}{after}" for side in (was, now))
        yield Difference(parents[0].path, *sides, spots)
