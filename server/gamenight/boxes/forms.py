"""What the forms and buttons of the My box page do."""

from collections.abc import Mapping
from typing import NamedTuple

from gamenight.boxes.columns import columns_of, written
from gamenight.boxes.edits import Edit, Faulty
from gamenight.engine import Entry, Malformed, Origin
from gamenight.engine.pack_files import DISABLED
from gamenight.engine.refusals import Missing
from gamenight.tables.box import Contents


class Form(NamedTuple):
    kind: str
    id: str
    """Empty for a new entry."""
    cells: Mapping[str, str]
    errors: Mapping[str, str]
    """By field. The one under "" concerns the entry as a whole."""
    card: Entry | None


def entry_of(contents: Contents, kind: str, id: str) -> Entry:
    if (entry := contents.whole.of_kind(kind).get(id)) is None:
        raise Missing("no_such_entry", "My box has no such entry. It may have been deleted.")
    return entry


def cells_of(entry: Entry) -> dict[str, str]:
    return {column.name: written(getattr(entry, column.name)) for column in columns_of(type(entry))}


def opened(contents: Contents, kind: str, id: str = "", copy: str = "", owner: str = "") -> Form:
    if id or copy:
        entry = entry_of(contents, kind, id or copy)
        cells = cells_of(entry) | ({"name": f"{entry.name[:35]} copy", "copy": copy} if copy else {})
        return Form(kind, id, cells, {}, entry if id else entry.model_copy(update={"name": cells["name"]}))
    columns = columns_of(contents.whole.entry_type(kind))
    return Form(
        kind,
        "",
        {c.name: "" if c.default is ... else written(c.default) for c in columns} | {"owner": owner},
        {},
        None,
    )


def filled(edit: Edit, kind: str, id: str, cells: Mapping[str, str]) -> Form:
    """A duplicate takes its original's parts with it, such as a character's abilities."""
    whole = edit.contents.whole
    photo = entry_of(edit.contents, kind, id).photo if id else ""
    new_id = id or edit.new_id(kind, cells.get("name", ""), cells.get("owner", ""))
    card = edit.put(f"{kind}.{new_id}", cells, confirms=True) if new_id else None
    if card and cells.get("copy") and not id:
        for old, new in zip(
            whole.parts_of(f"{kind}.{cells['copy']}"), whole.parts_of(f"{kind}.{new_id}"), strict=True
        ):
            if part := whole.of_kind(old.partition(".")[0]).get(old.partition(".")[2]):
                edit.put(new, cells_of(part))
    try:
        edit.checked()
    except Faulty as faulty:
        errors = {fault.column if fault.column in cells else "": fault.problem for fault in faulty.faults}
        return Form(kind, id, cells, errors, card)
    return Form(kind, id, cells, {}, card and card.model_copy(update={"photo": photo}))


def many(edit: Edit, cells: Mapping[str, str]) -> None:
    """Cells named like "icons.3.marks", as from a track. Only the entries that differ become the host's."""
    entries: dict[tuple[str, str], dict[str, str]] = {}
    for name, cell in cells.items():
        kind, id, field, *_ = [*name.split("."), "", ""]
        if kind in edit.contents.whole.kinds():
            entries.setdefault((kind, entry_of(edit.contents, kind, id).id), {})[field] = cell
    for (kind, id), fields in entries.items():
        edit.put(f"{kind}.{id}", fields)


def act(edit: Edit, kind: str, id: str, action: str) -> None:
    entry, key = entry_of(edit.contents, kind, id), f"{kind}.{id}"
    if action in ("disable", "enable") and edit.contents.whole.can_lose(key):
        edit.set_extra(key, DISABLED, action == "disable")
    elif action == "reset" and edit.is_built_in(key):
        edit.reset(key)
    elif action == "delete" and entry.origin is Origin.MINE and not edit.is_built_in(key):
        edit.remove(key)
    else:
        raise Malformed("bad_value", f"That cannot be done with {entry.name}.")
