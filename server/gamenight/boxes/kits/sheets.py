"""One kind of a kit's entries as a sheet. An upload adds and changes, and never removes."""

from collections import defaultdict
from functools import partial
from itertools import count
from typing import NamedTuple

from gamenight.boxes import headings, spreadsheets
from gamenight.boxes.columns import on_one_line, whole, written
from gamenight.boxes.faults import Fault, Faulty
from gamenight.boxes.kits.cells import entry_from, typed_columns
from gamenight.boxes.kits.saved import Entries, SavedKit, id_of, naming_the_fault
from gamenight.engine import KitEntry, _, likeness, slug
from gamenight.engine.messages import translated


class Uploaded(NamedTuple):
    kit: SavedKit
    added: int
    changed: int
    ignored: list[str]
    """The titles of the columns that are the user's own."""


def download(kit: SavedKit, kind: str, xlsx: bool) -> bytes:
    columns = typed_columns(kit.whole.entry_type(kind))
    rows: list[list[object]] = [[column.name for column in columns]]
    for entry in kit.entries(kind).values():
        values = [getattr(entry, column.name) for column in columns]
        rows.append([value if type(value) is int else written(value) for value in values])
    if not xlsx:
        return spreadsheets.as_csv(rows)
    choices = {place: ("yes", "no") if c.type == "flag" else c.words for place, c in enumerate(columns)}
    return spreadsheets.as_xlsx(kind, rows, choices)


def upload(kit: SavedKit, kind: str, data: bytes, encoding: str = "") -> Uploaded:
    """A row stands for the entry of its name, in its deck or the like, and that keeps its picture."""
    entry_type, before = kit.whole.entry_type(kind), kit.entries(kind)
    columns = typed_columns(entry_type)
    spellings = {slug(each): c.name for c in columns for each in (translated(c.label), c.label, c.name)}
    spellings |= {slug(title): name for title, name in entry_type.other_titles.items()}
    top, *rows = spreadsheets.read(data, kind, partial(headings.is_header, spellings), encoding)
    with naming_the_fault():
        kit.whole.check_room(kind, len(rows))
    heading = headings.read(top, spellings, [column.name for column in columns])
    owners = [field for field, reference in entry_type.references.items() if not reference.is_list]
    if_empty = {"name": ""} | {
        field: next((owner.name for owner in kit.entries(entry_type.references[field].kind).values()), "")
        for field in owners
    }

    def identity(cells: dict[str, str]) -> tuple[str, ...]:
        fields = (field for field in if_empty if field in heading.names)
        return tuple(likeness(on_one_line(cells.get(field, "")) or if_empty[field]) for field in fields)

    known = defaultdict(list)
    for entry in reversed(before.values()):
        known[identity(entry.model_dump())].append(entry)
    after, faults, numbers = dict(before), list(heading.faults), count(kit.next_number(kind))
    named = list(heading.cells_of(rows, faults))
    if named and _is_a_sum(named[-1][1], [cells for _number, cells in named[:-1]]):
        faults.append(Fault(named[-1][0], "", _("this row adds up the others; delete it")))
    for number, cells in named:
        same = known[identity(cells)]
        given = same.pop().model_dump() if same else {"id": id_of(kind, next(numbers))}
        try:
            after[given["id"]] = entry_from(entry_type, cells, given, number)
        except Faulty as faulty:
            # A cell that was taken for a date has been named already, and is not also empty.
            faults += [fault for fault in faulty.faults if fault.column in cells or not fault.column]
    if faults:
        raise Faulty(faults)
    changed = {kind: after}
    for field in owners:
        changed[entry_type.references[field].kind] = _owners(kit, list(after.values()), kind, field)
    differing = sum(after[id] != entry for id, entry in before.items())
    return Uploaded(kit.with_kinds(changed), len(after) - len(before), differing, heading.ignored)


def _is_a_sum(last: dict[str, str], above: list[dict[str, str]]) -> bool:
    """A total of the copies would otherwise become a card, with as many copies as all the rest."""

    def number(cell: str) -> int:
        return int(digits) if (digits := whole(cell)).isdecimal() and len(digits) < 10 else 0

    titles = {"total", "totals", "sum", slug(translated(_("Total")))}
    return slug(last.get("name", "")).rstrip(":") in titles and any(
        0 < number(cell) == sum(number(row.get(column, "")) for row in above) for column, cell in last.items()
    )


def _owners(kit: SavedKit, entries: list[KitEntry], kind: str, field: str) -> Entries:
    """The decks, say, with those that only the sheet names. One that came with the tick gives way to them."""
    owner = kit.whole.entry_type(kind).references[field].kind
    there, named = kit.entries(owner), {likeness(name := getattr(e, field)): name for e in entries}
    part = next(part for part in kit.whole.parts if owner in part.kinds)
    if named and "" not in named and part.id == owner and there == kit.starters(part):
        there = {id: entry for id, entry in there.items() if likeness(entry.name) in named}
    likes = {"", *(likeness(entry.name) for entry in there.values())}
    new = [name for like, name in named.items() if like not in likes]
    for number, name in enumerate(new, kit.next_number(owner)):
        id = id_of(owner, number)
        there[id] = entry_from(kit.whole.entry_type(owner), {"name": name}, {"id": id})
    return there
