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
from gamenight.engine.pack_files import EXTRAS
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


def writes_for(contents: Contents, before: Pack, after: Pack, keys: Iterable[str]) -> Iterator[Write]:
    """What a table's correction of these entries means for the box. A card that it lacks stays out."""
    for key in keys:
        old, now, boxed = before.find(key), _held(after, key), _held(contents.whole, key)
        if now is None or now == _held(before, key) or (old and not contents.whole.find(key)):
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
        if write.was is not None or not keep_added or contents.built_in.find(write.key)
    ]


def changes_for(contents: Contents, writes: Iterable[Write]) -> Changes:
    held: dict[str, Held] = {}
    for write in writes:
        boxed = held.get(write.key, _held(contents.whole, write.key))
        held[write.key] = _written(boxed, write, contents.built_in.find(write.key))
    changes: dict[str, Held] = {}
    for key, values in held.items():
        stored = contents.stored.get(key, {})
        extras = {name: stored[name] for name in EXTRAS if name in stored}
        has_its_own_photo = values is None and extras and not contents.built_in.find(key)
        if values != _held(contents.whole, key) and not has_its_own_photo:
            changes[key] = stored | values if values else extras or None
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
