"""A form that was opened before the box last changed: in another tab, at a table, or by its own first Save.

Each form sends back what it was shown, so nothing is kept on the server and a restart makes no difference.
One that sends nothing, as from a program, is taken as it is.
"""

import hashlib
from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from gamenight.boxes.columns import Column, columns_of, written
from gamenight.engine import Entry, Malformed, Pack, _, likeness, listed, name_and_id

SHOWN = "shown"

_CELLS = TypeAdapter(dict[str, str])
_LAST = "last entries"
_LAST_KEPT = 20


def of_cells(cells: Mapping[str, str]) -> str:
    return _CELLS.dump_json(dict(cells)).decode()


def of_kind(pack: Pack, kind: str) -> str:
    """For a new entry. Entries stand in the order in which they were added, so the last few are enough."""
    return of_cells({_LAST: " ".join(map(digest, list(pack.of_kind(kind).values())[-_LAST_KEPT:]))})


def digest(entry: Entry) -> str:
    """Of more than its id, which a new entry can take over from a deleted one."""
    return hashlib.sha256(entry.model_dump_json().encode()).hexdigest()[:12]


def _ids_key(name: str) -> str:
    return f"{name} by id"


def as_shown(entry: Entry, cells: Mapping[str, str]) -> dict[str, str]:
    """Some of an entry's cells, with the ids of those whom they mention."""
    return {**cells, **{_ids_key(name): ids for name, ids in entry.by_id.items() if name in cells}}


def cells_shown(cells: Mapping[str, str]) -> dict[str, str]:
    try:
        return _CELLS.validate_json(cells.get(SHOWN) or "{}")
    except ValidationError as error:
        raise Malformed("bad_body", _("This form is damaged. Reload the page.")) from error


def _meaning(column: Column, cell: str) -> object:
    try:
        return column.read(cell)
    except ValueError:
        return cell


class Merged(NamedTuple):
    changes: dict[str, str]
    """The cells that were changed in the form."""
    clashes: list[str]
    """The names of those that were changed differently elsewhere."""


def merged(now: Entry, shown: Mapping[str, str], cells: Mapping[str, str]) -> Merged:
    changes, clashes = {}, []
    for column in columns_of(type(now)):
        if (name := column.name) not in cells:
            continue
        typed, there = _meaning(column, cells[name]), _meaning(column, written(getattr(now, name)))
        was = _meaning(column, shown[name]) if name in shown else there
        if typed == was:
            continue
        if there != was and name in now.by_id and shown.get(_ids_key(name)) == now.by_id[name]:
            changes[name] = _with_new_names(cells[name], shown[name], getattr(now, name))
        else:
            changes[name] = cells[name]
            if there not in (was, typed):
                clashes.append(name)
    return Merged(changes, clashes)


def _with_new_names(typed: str, shown: str, now: str) -> str:
    """For a list that still holds the same entries, some of which have been renamed."""
    renamed = dict(zip(listed(shown), listed(now), strict=False))
    return ", ".join(renamed.get(name, name) for name in listed(typed))


def became(entry: Entry, name: str) -> str:
    return _(
        "“{field}” was changed to “{value}”",
        field=entry.title_of(name),
        value=written(getattr(entry, name))[:60],
    )


def added_since(pack: Pack, kind: str, cells: Mapping[str, str]) -> list[Entry]:
    """The entries that a new entry's form may have made already: of its name, and its owner if it has one."""
    if (last := cells_shown(cells).get(_LAST)) is None:
        return []
    known, places = set(last.split()), pack.places(kind) or {}
    newer = takewhile(lambda entry: digest(entry) not in known, reversed([*pack.of_kind(kind).values()]))
    owner = places.get(name_and_id(cells.get("owner", ""))[1], cells.get("owner"))
    return [
        entry
        for entry in newer
        if likeness(entry.name) == likeness(cells.get("name", ""))
        and (kind not in pack.owned or places.get(entry.id) == owner)
    ]


def differs(pack: Pack, entry: Entry, cells: Mapping[str, str]) -> bool:
    """Whether the cells would make another entry than this, once they are read as its own were."""
    try:
        values = {c.name: c.read(cells.get(c.name, "")) for c in columns_of(type(entry))}
        other = entry.corrected(values)
    except ValueError:
        return True
    plain = [name for name in values if name not in entry.mentions]
    return any(getattr(entry, name) != getattr(other, name) for name in plain) or any(
        pack.mentioned(entry, name) != pack.mentioned(other.model_copy(update={"links": ()}), name)
        for name in entry.mentions
    )
