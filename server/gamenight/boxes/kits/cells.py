"""An entry from what was typed for it, whether in a form, a sheet or a kit's file."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from gamenight.boxes.columns import Column, columns_of
from gamenight.boxes.faults import Fault, Faulty
from gamenight.engine import FieldError, KitEntry, message_of


def typed_columns(entry_type: type[KitEntry]) -> list[Column]:
    return [column for column in columns_of(entry_type) if column.name not in entry_type.fixed]


def entry_from(
    entry_type: type[KitEntry], cells: Mapping[str, str], given: Mapping[str, Any], row: int | None = None
) -> KitEntry:
    """A column that the cells lack keeps what it is `given`, or else has its default."""
    values, faults = dict(given), []
    for column in typed_columns(entry_type):
        if column.name in cells or column.name not in given:
            try:
                values[column.name] = column.read(cells.get(column.name, ""))
            except ValueError as error:
                faults.append(Fault(row, column.name, message_of(error)))
    if faults:
        raise Faulty(faults)
    try:
        return entry_type.model_validate(values)
    except ValidationError as error:
        cause = error.errors()[0].get("ctx", {}).get("error")
        field, problem = (cause.field, cause) if isinstance(cause, FieldError) else ("", error)
        raise Faulty([Fault(row, field, message_of(problem))]) from error
