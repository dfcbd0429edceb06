"""One kind of entry as a sheet: its rows, and the edit that an uploaded one stands for."""

from collections.abc import Iterator
from difflib import get_close_matches

from gamenight.boxes import spreadsheets
from gamenight.boxes.box import Contents
from gamenight.boxes.columns import columns_of, nearest, on_one_line, whole, written
from gamenight.boxes.edits import ID, Edit, Fault, Faulty
from gamenight.boxes.spreadsheets import A_DATE, Header, Row
from gamenight.engine import Pack, likeness, name_and_id, slug
from gamenight.games import GAMES


def header_of(pack: Pack, kind: str) -> list[str]:
    name, *others = [column.name for column in columns_of(pack.entry_type(kind))]
    return ["id", name, *["owner"] * (kind in pack.owned), *others, "origin"]


def download(contents: Contents, kind: str, xlsx: bool) -> bytes:
    """Disabled entries are left out, just as leaving one out disables it."""
    header, owners = header_of(contents.pack, kind), contents.whole.places(kind) or {}
    rows: list[list[object]] = [[*header]]
    for entry in map(contents.whole.of_kind(kind).__getitem__, contents.pack.of_kind(kind)):
        values = entry.model_dump(mode="json") | {"owner": owners.get(entry.id, "")}
        rows.append([values[name] if type(values[name]) is int else written(values[name]) for name in header])
    if not xlsx:
        return spreadsheets.as_csv(rows)
    columns = columns_of(contents.pack.entry_type(kind))
    choices = {header.index(c.name): ("yes", "no") if c.type == "flag" else c.words for c in columns}
    return spreadsheets.as_xlsx(kind, rows, choices)


def _spellings(pack: Pack, kind: str) -> dict[str, str]:
    """A column goes by its name, or by its label on the form."""
    labels = {slug(column.label): column.name for column in columns_of(pack.entry_type(kind))}
    return labels | {slug(name): name for name in header_of(pack, kind)}


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(65 + place % 26)


def _is_near_miss(title: str, spellings: dict[str, str], found: list[str | None]) -> bool:
    """Only a column that the sheet lacks can have been misspelt: beside hp, "hp 2" is the user's own."""
    lacking = [spelling for spelling, name in spellings.items() if name not in found]
    typed = slug(title[:60])
    return bool(get_close_matches(typed, lacking, 1, 0.75)) or sorted(typed) in map(sorted, lacking)


def _sheet_of_another_kind(titles: list[str], ignored: list[str]) -> str:
    """With its own columns ignored, such a sheet would replace this kind by cards that have only names."""
    present, foreign = {*map(slug, titles)}, {*map(slug, ignored)}
    for game, pack in [(game, game.pack_type) for game in GAMES.values() if game.pack_type]:
        for kind, title in pack.kinds().items():
            columns = {slug(column.name) for column in columns_of(pack.entry_type(kind))}
            if columns <= present and len(columns & foreign) > 1:
                return f"“{title}” in {game.title}"
    return ""


def _by_column(edit: Edit, kind: str, rows: list[Row]) -> Iterator[tuple[int, dict[str, str]]]:
    (top, titles), *below = rows
    spellings = _spellings(edit.contents.pack, kind)
    names = [spellings.get(slug(title)) for title in titles]
    for place, (title, name) in enumerate(zip(titles, names, strict=True)):
        if title.strip() and name is None and not _is_near_miss(title, spellings, names):
            edit.ignored.append(" ".join(title.split())[:40])
        elif title.strip() and name is None:
            problem = f"“{title.strip()[:40]}” is not a column of this sheet"
            edit.faults.append(
                Fault(
                    top, _letter(place), problem + nearest(slug(title), header_of(edit.contents.pack, kind))
                )
            )
        elif name and name in names[:place]:
            edit.faults.append(Fault(top, _letter(place), f"{name} is there twice"))
    if other := _sheet_of_another_kind(titles, edit.ignored):
        raise Faulty([Fault(top, "", f"these are the columns of {other}; upload the sheet there")])
    if "name" not in names:
        raise Faulty([*edit.faults, Fault(top, "name", "this column is missing")])
    for number, cells in below:
        stray = (n for n, cell in enumerate(cells) if cell.strip() and not "".join(titles[n : n + 1]).strip())
        if (extra := next(stray, None)) is not None:
            problem = "this cell has no heading; text that holds the separator needs quotes"
            edit.faults.append(Fault(number, _letter(extra), problem))
            continue
        named = {name: cell for name, cell in zip(names, [*cells, *[""] * len(names)], strict=False) if name}
        problem = "the spreadsheet took it for a date; format the cell as text and type it again"
        edit.faults += [Fault(number, name, problem) for name, cell in named.items() if cell == A_DATE]
        yield number, {name: cell for name, cell in named.items() if cell != A_DATE}


def _is_called(label: str, typed: str) -> bool:
    """With its id or without."""
    return likeness(slug(typed)) in {likeness(slug(each)) for each in (label, name_and_id(label)[0])}


def upload(contents: Contents, kind: str, data: bytes, keep: bool = False, encoding: str = "") -> Edit:
    """The sheet becomes the whole kind, unless the entries that it leaves out are to be kept."""
    edit, pack, spellings = Edit(contents), contents.whole, _spellings(contents.pack, kind)

    def is_header(cells: list[str]) -> Header:
        known = [spellings[word] for word in map(slug, cells[:100]) if word in spellings]
        if len(known) == 1 and len(cells) > 1:
            if sum(bool(get_close_matches(slug(cell), spellings, 1, 0.7)) for cell in cells[:100]) < 2:
                # Name may stand beside the user's own columns, or be part of a title.
                beside = known == ["name"] and sum(bool(cell.strip()) for cell in cells[:100]) > 1
                return Header.PERHAPS if beside else Header.NO
        elif len(known) < 2 and known != ["name"]:
            return Header.NO
        return Header.YES if "name" in known else Header.PERHAPS

    existing, places, first_rows = pack.of_kind(kind), pack.places(kind), dict[str, int]()
    rows = [
        (number, slug(whole(cells.get("id", ""))), cells)
        for number, cells in _by_column(
            edit, kind, spreadsheets.read(data, kind, is_header, encoding, len(existing))
        )
    ]
    for number, id, _ in rows:
        if id:
            edit.claim(f"{kind}.{id}", first_rows.setdefault(id, number))
    left_out, by_name = {id for id in existing if id not in first_rows}, dict[str, set[str]]()
    for entry in existing.values():
        by_name.setdefault(slug(entry.name), set()).add(entry.id)
    parts = {part for key, _ in pack.entries() for part in pack.parts_of(key)}
    placed = []
    for number, id, cells in rows:
        name, may_be_new = (
            on_one_line(cells.get("name", "")),
            kind in pack.growing and (places is None or id in places),
        )
        owner = cells.get("owner", "").strip()
        if not id:
            # The id of an entry that is to be kept goes only to a row of its own name.
            free = by_name.get(slug(name), set()) & left_out if keep else left_out
            id = edit.new_id(kind, name, owner, number, free) or ""
        elif first_rows[id] != number:
            edit.faults.append(
                Fault(
                    number,
                    "id",
                    f"“{id[:40]}” is in row {first_rows[id]} too; for a new entry, leave it empty",
                )
            )
            id = ""
        elif id not in existing and not (may_be_new and ID.fullmatch(id)):
            advice = nearest(id, existing) or "; for a new entry, leave it empty" * (kind in pack.growing)
            edit.faults.append(Fault(number, "id", f"“{id[:40]}” is not known{advice}"))
            id = ""
        elif id not in existing and not parts.isdisjoint(pack.parts_of(f"{kind}.{id}")):
            edit.faults.append(
                Fault(number, "id", f"“{id}” is the id of a card of another kind; leave it empty")
            )
            id = ""
        elif owner and places and id in places and not _is_called(places[id], owner):
            edit.faults.append(
                Fault(number, "owner", f"this id belongs to {places[id]}; to move it, empty the id")
            )
        if id:
            left_out.discard(id)
            edit.claim(f"{kind}.{id}", number)
            edit.announce(f"{kind}.{id}", name)
            placed.append((f"{kind}.{id}", cells, number))
    for key, cells, number in placed:
        edit.put(key, cells, number)
    for id in [] if keep or edit.faults else contents.pack.of_kind(kind):
        if id in left_out and pack.can_lose(f"{kind}.{id}"):
            edit.remove(f"{kind}.{id}")
    return edit
