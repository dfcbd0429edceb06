"""Whose replay a visitor may watch, and which step of it they ask for."""

from starlette.requests import HTTPConnection

from gamenight.engine import _
from gamenight.engine.refusals import Forbidden, Malformed
from gamenight.tables.table import Table


def step_asked_for(connection: HTTPConnection) -> int:
    return _whole_number(connection, "at") or 0


def opened_seat_asked_for(connection: HTTPConnection, table: Table) -> int | None:
    """`?of=` names a seat that has opened its secrets to everyone."""
    seat = _whole_number(connection, "of")
    if seat is not None and seat not in table.info.opened_seats:
        raise Forbidden("not_opened", _("That seat has not opened its secrets to the replay."))
    return seat


def _whole_number(connection: HTTPConnection, name: str) -> int | None:
    if (asked := connection.query_params.get(name)) is None:
        return None
    if not (asked.isascii() and asked.isdigit() and len(asked) < 16):
        raise Malformed("bad_value", _("“{name}” must be a whole number, such as {name}=1.", name=name))
    return int(asked)
