"""Rows of text to and from CSV and xlsx files, within the limits."""

import csv
import io
import json
import logging
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, time, timedelta
from enum import IntEnum
from itertools import chain, islice
from statistics import mode
from typing import IO

from gamenight import limits
from gamenight.engine import Malformed, _, joined, ngettext, slug
from gamenight.engine.refusals import TooLarge
from gamenight.store.file_kinds import FileKind, expecting

ENCODINGS = {
    "cp1252": _("Windows, Western European"),
    "cp1250": _("Windows, Central European"),
    "cp1251": _("Windows, Cyrillic"),
    "cp1253": _("Windows, Greek"),
    "cp1254": _("Windows, Turkish"),
    "cp1257": _("Windows, Baltic"),
    "cp932": _("Windows, Japanese"),
    "mac_roman": _("Mac, Western European (Mac Roman)"),
}
A_DATE = "\0date"
"""Stands for a cell that the spreadsheet has turned into a date."""

Row = tuple[int, list[str]]
"""Its number as a spreadsheet shows it, and its cells."""


class Header(IntEnum):
    """Whether a row is the header. The first of the likeliest rows is taken."""

    NO = 0
    PERHAPS = 1
    YES = 2


_ABOVE_THE_HEADER = 50
_MOST_COLUMNS = 100
_MOST_LINES = 1_100_000
_LONGEST_LINE = 100_000
_BYTES_A_ROW = 8_000
"""More than any row takes in an unpacked xlsx file."""

_SEPARATOR = re.compile(r"[,;\t|]")
_FENCE = re.compile(r"(`{3,}|~{3,}) *\w*")
_QUOTED = re.compile(r'"[^"]*"')
# An xlsx file spells these as _x000D_ and the like.
_UNSPELLABLE = re.compile(r"[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

# A spreadsheet runs a cell that starts so, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[-=+@\t\r]")

# It warns in the terminal of a file that is empty or unreadable, which the host is told on the page.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def _escaped(cell: object, bare: bool) -> object:
    needs_it = isinstance(cell, str) and _FORMULA.match(cell) and (bare or cell[0] == "'")
    return f"'{cell}" if needs_it else cell


def _unescaped(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([_escaped(cell, bare=True) for cell in row] for row in rows)
    return file.getvalue().encode()


def as_xlsx(title: str, rows: Sequence[Sequence[object]], choices: Mapping[int, Sequence[str]]) -> bytes:
    from openpyxl import Workbook  # Most evenings never need it.
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "C2"
    for y, row in enumerate(rows, 1):
        for x, value in enumerate(row, 1):
            text = _UNSPELLABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", str(_escaped(value, bare=False)))
            cell = sheet.cell(y, x, value if isinstance(value, int) else text or None)
            if value and isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
    for x, cells in enumerate(zip(*rows[:200], strict=True)):
        letter = get_column_letter(x + 1)
        sheet[f"{letter}1"].font = Font(bold=True)
        sheet.column_dimensions[letter].width = min(50, max(len(str(cell)) for cell in cells) + 2)
        if 0 < len(listed := ",".join(choices.get(x, ()))) < 250:
            menu = DataValidation(
                type="list",
                formula1=f'"{listed}"',
                sqref=f"{letter}2:{letter}{max(limits.SHEET_ROWS + 1, len(rows))}",
            )
            sheet.add_data_validation(menu)
    book.save(file := io.BytesIO())
    return file.getvalue()


def opened_zip(data: bytes | IO[bytes], what: str, most: int = limits.UPLOAD_BYTES) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data) if isinstance(data, bytes) else data)
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise Malformed("bad_file", _("This is not {file}, or it has been cut short.", file=what)) from error
    if sum(member.file_size for member in archive.infolist()) > most:
        message = _("That is too large once unpacked: the limit is {megabytes:,} MB.", megabytes=most >> 20)
        raise TooLarge("too_large", message)
    return archive


def read(
    data: bytes, title: str, is_header: Callable[[list[str]], int], encoding: str = "", entries: int = 0
) -> list[Row]:
    """The header, and every row below it that is not blank.

    The limits stretch to the number of `entries` that there are now, so that a download can be uploaded.
    """
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Malformed(
            "bad_file", _("This is an old .xls file, or one with a password. Save it as xlsx or CSV.")
        )
    most_rows, most_bytes = max(limits.SHEET_ROWS, entries), max(limits.UPLOAD_BYTES, entries * _BYTES_A_ROW)
    with expecting(FileKind.SHEET, data):
        is_xlsx = data.startswith(b"PK\3\4")
        sheets = _xlsx(data, title, most_bytes) if is_xlsx else [_csv(data, encoding, is_header)]
        if not (rows := list(islice(_from_the_header(sheets, is_header), most_rows + 3))):
            advice = _("A CSV or xlsx file needs a row that names its columns, such as id and name.")
            raise Malformed("bad_file", joined([_("No header was found."), advice], " "))
        header, *below = rows
        below = _inside_the_fence(below)
        if len(below) > most_rows:
            raise _too_many_rows(most_rows)
        return [header, *((number, [*map(_unescaped, cells)]) for number, cells in below)]


def _inside_the_fence(rows: list[Row]) -> list[Row]:
    """Text that is copied from a chat comes between two lines of ```. The first is above the header."""
    for place, (number, (first, *others)) in enumerate(rows):
        if not (fence := _FENCE.fullmatch(first.strip())) or "".join(others).strip():
            continue
        if rows[place + 1 :]:
            message = _(
                "Row {row} is a Markdown fence ({fence}), and more follows it. "
                "Delete the fence, and any text that is not part of the sheet.",
                row=number,
                fence=fence[1][:3],
            )
            raise Malformed("bad_file", message)
        return rows[:place]
    return rows


def _too_many_rows(most: int) -> TooLarge:
    return TooLarge("too_large", _("That has too many rows: the limit is {most:,}.", most=most))


def _from_the_header(sheets: Iterable[Iterator[Row]], is_header: Callable[[list[str]], int]) -> Iterable[Row]:
    best: int = Header.NO
    found: Iterable[Row] = ()
    for rows in sheets:
        top = list(islice(rows, _ABOVE_THE_HEADER))
        for place, (_number, cells) in enumerate(top):
            if (likelihood := is_header(cells)) > best:
                best, found = likelihood, chain(top[place:], rows)
            if best == Header.YES:
                return found
    return found


def _filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    for number, cells in enumerate(rows, 1):
        if number > _MOST_LINES:
            raise _too_many_rows(limits.SHEET_ROWS)
        if "".join(cells).strip():
            yield number, cells


def _csv(data: bytes, encoding: str, is_header: Callable[[list[str]], int]) -> Iterator[Row]:
    text = _decoded(data, encoding or "cp1252")
    return _filled(_parsed(text, _separator(text, is_header)))


def _decoded(data: bytes, encoding: str) -> str:
    """Unicode shows what it is. The other encodings all look alike, so the host must say which it is."""
    from bs4 import UnicodeDammit  # Most evenings never need it.

    if encoding not in ENCODINGS:
        raise Malformed(
            "bad_value", _("The encoding must be one of {encodings}.", encodings=joined(ENCODINGS))
        )
    read = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), encoding])
    text, used = read.unicode_markup or "", read.original_encoding or ""
    if text and (read.contains_replacement_characters or not used.startswith(("utf-", encoding))):
        problem = _("This is not a CSV file in Unicode or in “{encoding}”.", encoding=ENCODINGS[encoding])
        raise Malformed("bad_file", joined([problem, _("Choose its encoding, or save it as xlsx.")], " "))
    return text.lstrip("\ufeff")  # Some programs add a second BOM.


def _separator(text: str, is_header: Callable[[list[str]], int]) -> str:
    """The one that the header uses most. A title above it and the cells below it may hold any."""
    lines = map(_short, islice(io.StringIO(text, newline=""), _MOST_LINES))
    filled = islice((line for line in lines if line.strip(',;\t| "\r\n')), _ABOVE_THE_HEADER)
    header = max(
        filled, key=lambda line: is_header(_SEPARATOR.split(line.strip().replace('"', ""))), default=""
    )
    return str(mode(_SEPARATOR.findall(_QUOTED.sub("", header.strip())) or ","))


def _parsed(text: str, separator: str) -> Iterator[list[str]]:
    lines = map(_short, io.StringIO(text, newline=""))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t")
    try:
        yield from reader
    except csv.Error as error:
        problem = _("A quotation mark above line {line} is never closed.", line=reader.line_num)
        raise Malformed("bad_file", problem) from error


def _short(line: str) -> str:
    if len(line) > _LONGEST_LINE:
        message = ngettext(
            "A row is too long: the limit is {count:,} character.",
            "A row is too long: the limit is {count:,} characters.",
            _LONGEST_LINE,
        )
        raise TooLarge("too_large", message)
    return line


def _xlsx(data: bytes, title: str, most_bytes: int) -> Iterator[Iterator[Row]]:
    """One reading for each sheet, starting with the one of this title."""
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    archive = opened_zip(data, _("an xlsx file"), most_bytes)
    damaged = Malformed("bad_file", _("This is not a whole xlsx file. Save it again as xlsx or CSV."))

    def rows_of(name: str) -> Iterator[list[str]]:
        try:
            sheet = book[name]
            sheet.reset_dimensions()
            for row in sheet.iter_rows(values_only=True):
                yield [unescape(_text(value)) for value in row[:_MOST_COLUMNS]]
        except Exception as error:
            raise damaged from error

    try:
        with archive, warnings.catch_warnings(action="ignore"):
            _refuse_other_formats(archive)
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except Malformed:
        raise
    except Exception as error:
        raise damaged from error
    for sheet in sorted(book.worksheets, key=lambda sheet: slug(sheet.title) != slug(title))[:20]:
        yield _filled(rows_of(sheet.title))


def _refuse_other_formats(archive: zipfile.ZipFile) -> None:
    names = archive.namelist()
    if "content.xml" in names:
        problem = _("This is an OpenDocument file (.ods), which Game Night cannot read.")
    elif "Index/Document.iwa" in names:
        problem = _("This is a Numbers file, which Game Night cannot read.")
    elif "xl/workbook.bin" in names:
        problem = _("This is an Excel Binary Workbook (.xlsb), which Game Night cannot read.")
    elif "xl/workbook.xml" in names and b"purl.oclc.org/ooxml" in archive.read("xl/workbook.xml"):
        problem = _("This is saved as Strict Open XML, which Game Night cannot read.")
    else:
        return
    advice = _("Save it as an ordinary Excel Workbook (.xlsx), or as CSV.")
    raise Malformed("bad_file", joined([problem, advice], " "))


def _text(value: object) -> str:
    if isinstance(value, date | time | timedelta):
        return A_DATE
    return "" if value is None else str(value)
