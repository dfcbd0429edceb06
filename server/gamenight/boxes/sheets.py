"""One kind of entry as a sheet: its rows, and the edit that an uploaded one stands for."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import starmap
from typing import NamedTuple

from gamenight import limits
from gamenight.boxes import headings, spreadsheets
from gamenight.boxes.box import Box
from gamenight.boxes.columns import columns_of, nearest, on_one_line, whole, written
from gamenight.boxes.contents import Contents
from gamenight.boxes.edits import ID, Edit
from gamenight.boxes.faults import Fault, Faulty, not_known
from gamenight.boxes.file_text import Changes
from gamenight.boxes.spreadsheets import Row
from gamenight.engine import EntryKey, HasPack, Pack, _, joined, likeness, name_and_id, pgettext, slug
from gamenight.engine.entries import Origin
from gamenight.engine.game import AnyGame
from gamenight.engine.messages import translated
from gamenight.engine.refusals import Illegal
from gamenight.games import GAMES


class _EntryRow(NamedTuple):
    number: int
    cells: dict[str, str]
    """By the column's name."""

    @property
    def id(self) -> str:
        return slug(whole(self.cells.get("id", "")))

    @property
    def name(self) -> str:
        return on_one_line(self.cells.get("name", ""))

    @property
    def owner(self) -> str:
        return self.cells.get("owner", "").strip()


def header_of(pack: Pack, kind: str) -> list[str]:
    """Columns that were added after a release stand last, so the others keep their places."""
    added = pack.entry_type(kind).added
    name, *others = [column.name for column in columns_of(pack.entry_type(kind)) if column.name not in added]
    owner = ["owner"] if kind in pack.owned else []
    return ["id", name, *owner, *others, "origin", *added]


def download(contents: Contents, kind: str, xlsx: bool, blanks: bool = False) -> bytes:
    """Disabled entries are left out, just as leaving one out disables it."""
    header, owners = header_of(contents.pack, kind), contents.whole.places(kind) or {}
    rows: list[list[object]] = [[*header]]
    for entry in map(contents.whole.of_kind(kind).__getitem__, contents.pack.of_kind(kind)):
        values = entry.model_dump(mode="json") | {"owner": owners.get(entry.id, "")}
        values |= dict.fromkeys(entry.unread if blanks else (), "")
        rows.append([values[name] if type(values[name]) is int else written(values[name]) for name in header])
    for id, label in contents.whole.known_names(kind).items() if blanks else ():
        if id not in contents.whole.of_kind(kind):
            known = _blank_row(contents.whole, EntryKey(kind, id), label)
            rows.append([known.get(name, "") for name in header])
    if not xlsx:
        return spreadsheets.as_csv(rows)
    columns = columns_of(contents.pack.entry_type(kind))
    choices = {header.index(c.name): ("yes", "no") if c.type == "flag" else c.words for c in columns}
    return spreadsheets.as_xlsx(kind, rows, choices)


def _blank_row(pack: Pack, key: EntryKey, label: str) -> dict[str, str]:
    """What is known of a card before it is entered. A part, such as an ability, has a name of its own."""
    row = {"id": key.id, "name": "" if pack.owner_of(key) else str(label)[: limits.NAME_LENGTH]}
    return row | {"owner": str(label)} if key.kind in pack.owned else row


def _spellings(pack: Pack, kind: str) -> dict[str, str]:
    """A column goes by its name, or by its label on the form: in English, or as the host sees it."""
    labels = {
        slug(label): column.name
        for column in columns_of(pack.entry_type(kind))
        for label in (translated(column.label), column.label)
    }
    return labels | {slug(name): name for name in header_of(pack, kind)}


def _sheet_of_another_kind(titles: list[str], ignored: list[str]) -> str:
    """With its own columns ignored, such a sheet would replace this kind by cards that have only names."""
    present, foreign = {*map(slug, titles)}, {*map(slug, ignored)}
    packs = {game: packed.pack_type for game in GAMES.values() if (packed := HasPack.of(game))}
    for game, pack in packs.items():
        for kind, title in pack.kinds().items():
            entry_type = pack.entry_type(kind)
            columns = {
                slug(each.name) for each in columns_of(entry_type) if each.name not in entry_type.added
            }
            if columns <= present and len(columns & foreign) > 1:
                return _("“{kind}” in {game}", kind=title, game=game.title)
    return ""


def _by_column(edit: Edit, kind: str, rows: list[Row]) -> Iterator[_EntryRow]:
    (top, titles), pack = rows[0], edit.contents.pack
    heading = headings.read(rows[0], _spellings(pack, kind), header_of(pack, kind))
    edit.ignored += heading.ignored
    edit.faults += heading.faults
    if other := _sheet_of_another_kind(titles, edit.ignored):
        raise Faulty(
            [Fault(top, "", _("these are the columns of {sheet}; upload the sheet there", sheet=other))]
        )
    return starmap(_EntryRow, heading.cells_of(rows[1:], edit.faults))


def _is_called(label: str, typed: str) -> bool:
    """With its id or without."""
    return likeness(slug(typed)) in {likeness(slug(each)) for each in (label, name_and_id(label)[0])}


class _Ids:
    """Finds the entry that each row stands for, and so which entries the sheet leaves out."""

    def __init__(self, edit: Edit, kind: str, rows: Sequence[_EntryRow], keep: bool) -> None:
        self._edit, self._kind, self._keep = edit, kind, keep
        self._pack = pack = edit.contents.whole
        self._existing, self._places = pack.of_kind(kind), pack.places(kind)
        self._parts = {part for key, _entry in pack.entries() for part in pack.parts_of(key)}
        self._first_rows: dict[str, int] = {}
        for row in rows:
            if row.id:
                edit.reserve(EntryKey(kind, row.id), self._first_rows.setdefault(row.id, row.number))
        self._by_name: dict[str, set[str]] = {}
        for entry in self._existing.values():
            self._by_name.setdefault(slug(entry.name), set()).add(entry.id)
        self.left_out = {id for id in self._existing if id not in self._first_rows}

    def key_of(self, row: _EntryRow) -> EntryKey | None:
        """None if the row has a fault that leaves it without one."""
        if not (id := self._checked_id(row) if row.id else self._new_id(row)):
            return None
        self.left_out.discard(id)
        self._edit.reserve(key := EntryKey(self._kind, id), row.number)
        self._edit.expect_name(key, row.name)
        return key

    def _new_id(self, row: _EntryRow) -> str | None:
        # The id of an entry that is to be kept goes only to a row of its own name.
        free = self._by_name.get(slug(row.name), set()) & self.left_out if self._keep else self.left_out
        return self._edit.new_id(self._kind, row.name, row.owner, row.number, free)

    def _checked_id(self, row: _EntryRow) -> str | None:
        if problem := self._problem_with_id(row):
            self._edit.faults.append(Fault(row.number, "id", problem))
            return None
        owner = (self._places or {}).get(row.id)
        if row.owner and owner is not None and not _is_called(owner, row.owner):
            problem = _("this id belongs to {owner}; to move it, empty the id", owner=owner)
            self._edit.faults.append(Fault(row.number, "owner", problem))
        return row.id

    def _problem_with_id(self, row: _EntryRow) -> str | None:
        id, grows = row.id, self._kind in self._pack.growing
        leave_it_empty = joined(["", _("for a new entry, leave it empty")], "; ")
        if (first := self._first_rows[id]) != row.number:
            return joined([_("“{typed}” is in row {row} too", typed=id[:40], row=first), leave_it_empty], "")
        if id in self._existing:
            return None
        if not (grows and (self._places is None or id in self._places) and ID.fullmatch(id)):
            return not_known(id, nearest(id, self._existing) or (leave_it_empty if grows else ""))
        if not self._parts.isdisjoint(self._pack.parts_of(EntryKey(self._kind, id))):
            return _("“{typed}” is the id of a card of another kind; leave it empty", typed=id)
        return None


def upload(contents: Contents, kind: str, data: bytes, keep: bool = False, encoding: str = "") -> Edit:
    """The sheet becomes the whole kind, unless the entries that it leaves out are to be kept."""
    edit, is_header = Edit(contents), partial(headings.is_header, _spellings(contents.pack, kind))
    sheet = spreadsheets.read(data, kind, is_header, encoding, len(contents.whole.of_kind(kind)))
    rows = list(_by_column(edit, kind, sheet))
    unfilled = _unfilled(contents.whole, kind, rows)
    untouched = {row.id for row in rows if row.number in unfilled}
    rows = [row for row in rows if row.number not in unfilled]
    ids = _Ids(edit, kind, rows, keep)
    # Every row has its key before the first is put, since a row may mention a later one.
    keys = [ids.key_of(row) for row in rows]
    for key, row in zip(keys, rows, strict=True):
        if key:
            edit.put(key, _without_former_stand_ins(contents.pack, key, row.cells), row.number)
    if not keep and not edit.faults:
        unknown_to_it = (
            contents.built_in.of_kind(kind) if _is_from_before(contents.pack, kind, sheet[0]) else {}
        )
        for id in contents.pack.of_kind(kind):
            is_left_out = id in ids.left_out and id not in untouched and id not in unknown_to_it
            if is_left_out and contents.whole.can_lose(EntryKey(kind, id)):
                edit.remove(EntryKey(kind, id))
    return edit


def _unfilled(pack: Pack, kind: str, rows: Sequence[_EntryRow]) -> set[int]:
    """The numbers of the blank rows that came back as they went. Their cards may have been entered since."""
    places, numbers = pack.known_names(kind), set()
    for row in rows:
        if row.id in places:
            known = _blank_row(pack, EntryKey(kind, row.id), places[row.id])
            if all(slug(cell) in ("", slug(known.get(name, ""))) for name, cell in row.cells.items()):
                numbers.add(row.number)
    return numbers


def _is_from_before(pack: Pack, kind: str, header: Row) -> bool:
    """It was made when the kind had no built-in entries, and so cannot mean to disable them."""
    spellings, (_number, titles) = _spellings(pack, kind), header
    columns = {spellings.get(slug(title)) for title in titles}
    return kind in pack.filled_later and columns.isdisjoint(pack.entry_type(kind).added)


def _without_former_stand_ins(pack: Pack, key: str, cells: dict[str, str]) -> dict[str, str]:
    former = pack.former_stand_ins.get(key, {}) if slug(cells.get("origin", "")) == Origin.STAND_IN else {}
    return {name: cell for name, cell in cells.items() if name not in former or former[name] != slug(cell)}


def take_sheet(
    box: Box,
    game: AnyGame,
    kind: str,
    data: bytes,
    *,
    preview: bool,
    keep: bool,
    encoding: str,
    digest: str = "",
) -> Edit:
    """With a digest, the box must still be as it was when the sheet was previewed."""

    def planned(contents: Contents) -> tuple[Edit, Changes]:
        if digest and digest != contents.digest:
            raise Illegal("box_changed", _("My box has changed since this preview. Choose the file again."))
        edit = upload(contents, kind, data, keep, encoding)
        return edit, edit.checked()

    # A long sheet is read before the box is locked, since a table's correction would wait for it.
    edit, changes = planned(box.contents(game))

    def plan(contents: Contents) -> Changes:
        nonlocal edit, changes
        if contents.digest != edit.contents.digest:
            edit, changes = planned(contents)
        return changes

    if not preview:
        what = pgettext("after “Before”", "a sheet of {kind} was uploaded", kind=kind.replace("_", " "))
        box.edit(game, what, plan)
    return edit
