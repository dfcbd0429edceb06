"""A sheet's columns: finding their titles, telling which is which, and naming each row's cells."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from gamenight.boxes.columns import nearest
from gamenight.boxes.faults import Fault, Faulty
from gamenight.boxes.spreadsheets import A_DATE, Header, Row
from gamenight.engine import _, joined, slug


def is_header(spellings: Mapping[str, str], cells: list[str]) -> Header:
    known = [spellings[word] for word in map(slug, cells[:100]) if word in spellings]
    if len(known) == 1 and len(cells) > 1:
        if sum(bool(get_close_matches(slug(cell), spellings, 1, 0.7)) for cell in cells[:100]) < 2:
            # Name may stand beside the user's own columns, or be part of a title.
            beside = known == ["name"] and sum(bool(cell.strip()) for cell in cells[:100]) > 1
            return Header.PERHAPS if beside else Header.NO
    elif len(known) < 2 and known != ["name"]:
        return Header.NO
    return Header.YES if "name" in known else Header.PERHAPS


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(65 + place % 26)


def _is_near_miss(title: str, spellings: Mapping[str, str], found: list[str | None]) -> bool:
    """Only a column that the sheet lacks can have been misspelt: beside hp, "hp 2" is the user's own."""
    lacking = [spelling for spelling, name in spellings.items() if name not in found]
    typed = slug(title[:60])
    return bool(get_close_matches(typed, lacking, 1, 0.75)) or sorted(typed) in map(sorted, lacking)


class Heading(NamedTuple):
    row: Row
    names: list[str | None]
    """Of the column under each title."""
    ignored: list[str]
    """The titles of the user's own columns."""
    faults: list[Fault]

    def cells_of(self, rows: Sequence[Row], faults: list[Fault]) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's number, and its cells by their columns' names. What is wrong is added to `faults`."""
        (top, titles), names = self.row, self.names
        if "name" not in names:
            raise Faulty([*faults, Fault(top, "name", _("this column is missing"))])
        titled = {n for n, title in enumerate(titles) if title.strip()}
        for number, cells in rows:
            stray = (n for n, cell in enumerate(cells) if n not in titled and cell.strip())
            if (extra := next(stray, None)) is not None:
                problem = _("this cell has no heading; text that holds the separator needs quotes")
                faults.append(Fault(number, _letter(extra), problem))
                continue
            named = {
                name: cell for name, cell in zip(names, [*cells, *[""] * len(names)], strict=False) if name
            }
            problem = _("the spreadsheet took it for a date; format the cell as text and type it again")
            faults += [Fault(number, name, problem) for name, cell in named.items() if cell == A_DATE]
            yield number, {name: cell for name, cell in named.items() if cell != A_DATE}


def read(row: Row, spellings: Mapping[str, str], columns: Sequence[str]) -> Heading:
    """`spellings` has the name of the column for each title that may stand above one, as a slug."""
    top, titles = row
    names = [spellings.get(slug(title)) for title in titles]
    ignored, faults = [], []
    for place, (title, name) in enumerate(zip(titles, names, strict=True)):
        if title.strip() and name is None and not _is_near_miss(title, spellings, names):
            ignored.append(" ".join(title.split())[:40])
        elif title.strip() and name is None:
            problem = _("“{typed}” is not a column of this sheet", typed=title.strip()[:40])
            faults.append(Fault(top, _letter(place), joined([problem, nearest(slug(title), columns)], "")))
        elif name and name in names[:place]:
            faults.append(Fault(top, _letter(place), _("{column} is there twice", column=name)))
    return Heading(row, names, ignored, faults)
