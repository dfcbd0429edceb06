"""How a table's corrections reach My box.

A correction writes the fields that it changed, and its move records what they held. Going back over that
move puts them back, and coming forward writes them again. Neither touches what has been changed since.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from gamenight.boxes.contents import Contents
from gamenight.boxes.file_text import Changes
from gamenight.engine.correcting import by_id
from gamenight.engine.entries import Entry, Origin
from gamenight.engine.pack_files import EXTRAS, PHOTO
from gamenight.engine.packs import Pack

Held = dict[str, Any] | None
"""An entry's values while they are the host's own. None while it is built in, or not there."""


class Write(NamedTuple):
    key: str
    was: Held
    now: Held

    @classmethod
    def between(cls, key: str, before: Pack, after: Pack) -> Write:
        return cls(key, _held(before, key), _held(after, key))

    @property
    def reverse(self) -> Write:
        return Write(self.key, self.now, self.was)

    @property
    def is_photo(self) -> bool:
        """A photo has a write of its own, since it makes no entry the host's."""
        return self.now is not None and self.now.keys() == {PHOTO}

    @property
    def adds(self) -> bool:
        return self.was in (None, {PHOTO: ""})


def writes_for(contents: Contents, before: Pack, after: Pack, keys: Iterable[str]) -> Iterator[Write]:
    """What a table's correction of these entries means for the box. A card that it lacks stays out."""
    for key in keys:
        old, new, there = before.find(key), after.find(key), contents.whole.find(key)
        if old and not there:
            continue
        if new and new.photo and new.photo != (old and old.photo):
            yield Write(key, {PHOTO: there.photo if there else ""}, {PHOTO: new.photo})
        now, boxed = _held(after, key), _held(contents.whole, key)
        if now is None or now == _held(before, key):
            continue
        # Of a card that is new to the table and not to the box, what was left blank changes nothing.
        was = (
            old.values
            if old
            else {name: info.default for name, info in type(after.entry(key)).model_fields.items()}
        )
        changed = {name: value for name, value in now.items() if value != was[name]}
        yield Write(key, boxed, boxed | changed if boxed else now)


def undoing(contents: Contents, writes: Sequence[Write], *, keep_added: bool) -> list[Write]:
    """With `keep_added`, a card that was typed in stays for later tables."""
    return [
        write.reverse
        for write in reversed(writes)
        if not (write.adds and keep_added) or contents.built_in.find(write.key)
    ]


def changes_for(contents: Contents, writes: Iterable[Write]) -> Changes:
    held: dict[str, Held] = {}
    photos: dict[str, Held] = {}
    for write in writes:
        boxed = held.setdefault(write.key, _held(contents.whole, write.key))
        photo = photos.setdefault(write.key, {PHOTO: contents.stored.get(write.key, {}).get(PHOTO, "")})
        if not write.is_photo:
            held[write.key] = _written(boxed, write, contents.built_in.find(write.key))
        elif photo == write.was:
            photos[write.key] = write.now
    changes: dict[str, Held] = {}
    for key, values in held.items():
        before = contents.stored.get(key, {})
        stored = {
            name: each for name, each in (before | (photos[key] or {})).items() if each or name != PHOTO
        }
        extras = {name: stored[name] for name in EXTRAS if name in stored}
        has_its_own_photo = values is None and extras and not contents.built_in.find(key)
        if values != _held(contents.whole, key) and not has_its_own_photo:
            changes[key] = stored | values if values else extras or None
        elif stored.get(PHOTO, "") != before.get(PHOTO, "") and contents.whole.find(key):
            changes[key] = stored or None
    # A rename must not lose a card that still mentions the renamed one by name.
    return by_id(contents.stored, contents.pack, contents.whole) | changes if changes else {}


def _written(boxed: Held, write: Write, built_in: Entry | None) -> Held:
    if boxed == write.was:
        return write.now
    if boxed is None:
        return None
    was, now = (values or (built_in.values if built_in else {}) for values in (write.was, write.now))
    return boxed | {name: now[name] for name in now if name in was and boxed.get(name) == was[name]}


def _held(pack: Pack, key: str) -> Held:
    entry = pack.find(key)
    return entry.values if entry and entry.origin is Origin.MINE else None
