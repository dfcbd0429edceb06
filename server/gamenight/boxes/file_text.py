"""The text of a game's file in My box. A change leaves the rest as it was typed, comments included."""

from collections.abc import Iterable, Mapping
from typing import Any

from tomledit import Document, Item

from gamenight.engine import EntryKey, _, pack_files
from gamenight.engine.pack_files import DamagedPack
from gamenight.engine.wording import slug

Changes = Mapping[str, dict[str, Any] | None]
"""What each key is to hold from now on. None forgets it."""


def as_toml(entries: Mapping[str, Any]) -> str:
    return rewritten(b"", entries)


def require_writable(data: bytes, file: str, changes: Changes) -> None:
    """For a file with faults. Entries that are damaged can stay as they are, for the host to mend."""
    for key, values in pack_files.entries_in(data, file).items():
        if not EntryKey.parse(key).id or (key in changes and not isinstance(values, dict)):
            problem = _("each entry needs a heading such as [{example}]", example=next(iter(changes)))
            raise DamagedPack.because(file, problem, key)


def rewritten(data: bytes, changes: Changes) -> str:
    document = Document.parse(data.decode("utf-8-sig") or f"format = {pack_files.FORMAT}\n")
    kinds = _spellings(document)
    headings = {
        (slug(kind), slug(id)): (kind, id)
        for kind in document
        if slug(kind) != "format"
        for id in document[kind]
    }
    comments: list[str | None] = []
    for key in map(EntryKey.parse, changes):
        values = changes[key]
        if typed := headings.get((slug(key.kind), slug(key.id))):
            kind, id = typed
            table = document[kind]
            comments += [_remove(table, id)] if values is None else _set_fields(table[id], values)
        elif values is not None:
            if (kind := kinds.get(slug(key.kind), key.kind)) not in document:
                document[kind] = {}
                document[kind].implicit = True
            document[kind][key.id] = values
    text = document.as_toml()
    return "\n".join([text, *filter(None, comments), ""]) if any(comments) else text


def _spellings(keys: Iterable[str]) -> dict[str, str]:
    return {slug(typed): typed for typed in keys}


def _set_fields(entry: Item, values: Mapping[str, object]) -> list[str | None]:
    fields = _spellings(entry)
    for name, value in values.items():
        entry[fields.pop(slug(name), name)] = value
    return [_remove(entry, gone) for gone in fields.values()]


def _remove(table: Item, key: str) -> str | None:
    """Returns the comment above it, which may be about more than this key."""
    comment = table[key].comment
    del table[key]
    return comment
