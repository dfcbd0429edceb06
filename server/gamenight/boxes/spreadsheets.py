"""Rows of text to and from CSV and xlsx files, within the limits."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, time, timedelta
from itertools import islice

from charset_normalizer import from_bytes

from gamenight import limits
from gamenight.engine import Malformed, tidy
from gamenight.engine.refusals import TooLarge

ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp932": "Japanese",
}
A_DATE = "\0date"
"""Stands for a cell that the spreadsheet has turned into a date."""

Row = tuple[int, list[str]]
"""Its number as a spreadsheet shows it, and its cells."""

# In the order of trust. Other Windows encodings look like cp1252, so they must be asked for.
_RECOGNISED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_ABOVE_THE_HEADER = 50
_MOST_COLUMNS = 100
_MOST_LINES = 1_100_000
_LONGEST_LINE = 100_000

# A spreadsheet runs a cell that starts so, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[-=+@\t\r]")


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
            cell = sheet.cell(
                y, x, value if isinstance(value, int) else str(_escaped(value, bare=False)) or None
            )
            if value and isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
    for x, cells in enumerate(zip(*rows[:200], strict=True)):
        letter = get_column_letter(x + 1)
        sheet[f"{letter}1"].font = Font(bold=True)
        sheet.column_dimensions[letter].width = min(50, max(len(str(cell)) for cell in cells) + 2)
        if 0 < len(listed := ",".join(choices.get(x, ()))) < 250:
            menu = DataValidation(
                type="list", formula1=f'"{listed}"', sqref=f"{letter}2:{letter}{limits.SHEET_ROWS + 1}"
            )
            sheet.add_data_validation(menu)
    book.save(file := io.BytesIO())
    return file.getvalue()


def opened_zip(data: bytes, what: str) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise Malformed("bad_file", f"This is not {what}, or it has been cut short.") from error
    if sum(member.file_size for member in archive.infolist()) > limits.UPLOAD_BYTES:
        raise TooLarge(
            "too_large", f"That is too large once unpacked: the limit is {limits.UPLOAD_BYTES >> 20} MB."
        )
    return archive


def read(data: bytes, title: str, is_header: Callable[[list[str]], bool], encoding: str = "") -> list[Row]:
    """The header, and every row below it that is not blank."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Malformed(
            "bad_file", "This is an old .xls file, or one with a password. Save it as xlsx or CSV."
        )
    ways = _xlsx(data, title) if data.startswith(b"PK\3\4") else _csv(data, encoding)
    for rows in ways:
        if header := next((row for row in islice(rows, _ABOVE_THE_HEADER) if is_header(row[1])), None):
            below = list(islice(rows, limits.SHEET_ROWS + 1))
            if len(below) > limits.SHEET_ROWS:
                raise TooLarge("too_large", f"That has too many rows: the limit is {limits.SHEET_ROWS:,}.")
            return [header, *((number, [*map(_unescaped, cells)]) for number, cells in below)]
    raise Malformed(
        "bad_file",
        "No header was found. A CSV or xlsx file needs a row that names its columns, such as id and name.",
    )


def _filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    for number, cells in enumerate(rows, 1):
        if number > _MOST_LINES:
            raise TooLarge("too_large", f"That has too many rows: the limit is {limits.SHEET_ROWS:,}.")
        if "".join(cells).strip():
            yield number, cells


def _csv(data: bytes, encoding: str) -> Iterator[Iterator[Row]]:
    """One reading for each encoding and separator. The first that has a header is taken."""
    if encoding and encoding not in ENCODINGS:
        raise Malformed("bad_value", f"The encoding must be one of {', '.join(ENCODINGS)}.")
    allowed = [*_RECOGNISED[:-1], encoding or _RECOGNISED[-1]]
    matches = from_bytes(data, cp_isolation=allowed, threshold=100, preemptive_behaviour=False)
    for match in sorted(matches, key=lambda match: min(map(allowed.index, match.could_be_from_charset))):
        for separator in ",;\t|":
            yield _filled(_parsed(str(match).lstrip("\ufeff"), separator))


def _parsed(text: str, separator: str) -> Iterator[list[str]]:
    lines = map(_short, io.StringIO(text, newline=""))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t")
    try:
        yield from reader
    except csv.Error as error:
        problem = f"A quotation mark above line {reader.line_num} is never closed."
        raise Malformed("bad_file", problem) from error


def _short(line: str) -> str:
    if len(line) > _LONGEST_LINE:
        raise TooLarge("too_large", f"A row is too long: the limit is {_LONGEST_LINE:,} characters.")
    return line


def _xlsx(data: bytes, title: str) -> Iterator[Iterator[Row]]:
    """One reading for each sheet, starting with the one of this title."""
    from openpyxl import load_workbook

    opened_zip(data, "an xlsx file").close()
    damaged = Malformed("bad_file", "This is not a whole xlsx file. Save it again as xlsx or CSV.")

    def rows_of(name: str) -> Iterator[list[str]]:
        try:
            sheet = book[name]
            sheet.reset_dimensions()
            for row in sheet.iter_rows(values_only=True):
                yield [_text(value) for value in row[:_MOST_COLUMNS]]
        except Exception as error:
            raise damaged from error

    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except Exception as error:
        raise damaged from error
    for sheet in sorted(book.worksheets, key=lambda sheet: tidy(sheet.title) != tidy(title))[:20]:
        yield _filled(rows_of(sheet.title))


def _text(value: object) -> str:
    return "" if value is None else A_DATE if isinstance(value, date | time | timedelta) else str(value)
