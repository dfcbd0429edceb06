"""A form that was opened before the box last changed: in another tab, at a table, or by its own first Save.

Each form sends back what it was shown, so nothing is kept on the server and a restart makes no difference.
One that sends nothing, as from a program, is taken as it is.
"""

from collections.abc import Mapping
from itertools import islice

from pydantic import TypeAdapter, ValidationError

from gamenight.boxes.columns import Column, columns_of, written
from gamenight.engine import Entry, Malformed, Pack, likeness, name_and_id

SHOWN = "shown"

_CELLS = TypeAdapter(dict[str, str])
_COUNT = "entries"


def of_cells(cells: Mapping[str, str]) -> str:
    return _CELLS.dump_json(dict(cells)).decode()


def of_kind(pack: Pack, kind: str) -> str:
    """For a new entry. Entries stand in the order in which they were added, so their number is enough."""
    return of_cells({_COUNT: str(len(pack.of_kind(kind)))})


def cells_shown(cells: Mapping[str, str]) -> dict[str, str]:
    try:
        return _CELLS.validate_json(cells.get(SHOWN) or "{}")
    except ValidationError as error:
        raise Malformed("bad_body", "This form is damaged. Reload the page.") from error


def _meaning(column: Column, cell: str) -> object:
    try:
        return column.read(cell)
    except ValueError:
        return cell


def merged(
    now: Entry, shown: Mapping[str, str], cells: Mapping[str, str]
) -> tuple[dict[str, str], list[str]]:
    """The cells that were changed in the form, and those of them that were changed differently elsewhere."""
    changes, clashes = {}, []
    for column in columns_of(type(now)):
        if (name := column.name) not in cells:
            continue
        typed, there = _meaning(column, cells[name]), _meaning(column, written(getattr(now, name)))
        was = _meaning(column, shown[name]) if name in shown else there
        if typed != was:
            changes[name] = cells[name]
            clashes += [name] * (there not in (was, typed))
    return changes, clashes


def became(entry: Entry, name: str) -> str:
    label = next(column.label for column in columns_of(type(entry)) if column.name == name)
    return f"“{label}” was changed to “{written(getattr(entry, name))[:60]}”"


def added_since(pack: Pack, kind: str, cells: Mapping[str, str]) -> list[Entry]:
    """The entries that a new entry's form may have made already: of its name, and its owner if it has one."""
    count, places = cells_shown(cells).get(_COUNT, ""), pack.places(kind) or {}
    if not (count.isascii() and count.isdigit() and len(count) < 9):
        return []
    owner = places.get(name_and_id(cells.get("owner", ""))[1], cells.get("owner"))
    return [
        entry
        for entry in islice(pack.of_kind(kind).values(), int(count), None)
        if likeness(entry.name) == likeness(cells.get("name", ""))
        and (kind not in pack.owned or places.get(entry.id) == owner)
    ]


def differs(pack: Pack, entry: Entry, cells: Mapping[str, str]) -> bool:
    """Whether the cells would make another entry than this, once they are tidied as its own were."""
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
