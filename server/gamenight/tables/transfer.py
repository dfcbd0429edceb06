"""The export file: one table's present, with its secrets and without its tokens."""

import json
import time
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, JsonValue, TypeAdapter, ValidationError

from gamenight import limits
from gamenight.engine import HOST
from gamenight.engine.game import Impossible, require
from gamenight.engine.log import Event, Line
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee, Snapshot
from gamenight.engine.refusals import Illegal, Malformed, Refusal, first_fault
from gamenight.games import find_game
from gamenight.store import queries
from gamenight.tables.logbook import Logbook
from gamenight.tables.pinning import pin, pinned
from gamenight.tables.reports import Reports
from gamenight.tables.sitting import NAME, Control, Seat, Sitting, Status
from gamenight.tables.timeline import Moment, Move, Timeline

VERSION = 1

SeatNumber = Annotated[int, Field(ge=1, le=1_000_000)]


class ExportedSeat(BaseModel):
    seat: SeatNumber
    name: str
    control: Control
    role: str | None = None


class ExportedLine(BaseModel):
    text: str = Field(max_length=5 * limits.NOTE_LENGTH)
    to: SeatNumber | None = None
    event: Event | None = None


class ExportedGame(BaseModel):
    format: int = Field(ge=1)
    saved: dict[str, JsonValue]


class Header(BaseModel):
    format: Literal["gamenight-table"]
    version: int = Field(ge=1)


class Export(Header):
    game: str
    name: str
    options: dict[str, JsonValue]
    seed: str = Field(pattern="^[0-9a-f]{32}$")
    fixed_shuffle: bool
    seats: list[ExportedSeat] = Field(max_length=limits.SEATS)
    snapshot: ExportedGame | None
    log: list[ExportedLine] = Field(fail_fast=True)
    pack: dict[str, JsonValue] | None = None


_EVENT: TypeAdapter[Any] = TypeAdapter(Event)


def export(
    sitting: Sitting, snapshot: Snapshot | None, lines: Iterable[queries.LineRow], pack: Pack | None = None
) -> bytes:
    seats = {seat.number for seat in sitting.seats}
    file = Export(
        format="gamenight-table",
        version=VERSION,
        game=sitting.game,
        name=sitting.name,
        options=sitting.options,
        seed=sitting.seed,
        fixed_shuffle=sitting.fixed_shuffle,
        seats=[
            ExportedSeat(seat=s.number, name=s.name, control=s.control, role=s.role) for s in sitting.seats
        ],
        snapshot=ExportedGame(format=snapshot.format, saved=json.loads(snapshot.json)) if snapshot else None,
        log=[
            ExportedLine(
                text=line.text,
                to=line.audience or None,
                event=_EVENT.validate_json(line.event) if line.event else None,
            )
            for line in lines
            if not line.audience or line.audience in seats
        ],
        pack=pack.model_dump(mode="json") if pack and snapshot else None,
    )
    return file.model_dump_json(indent=1).encode()


Rehearsal = Callable[[Reports], None]
"""Raises if some screen could not show the table."""


def imported(code: str, text: str, rehearse: Rehearsal | None = None) -> queries.Commit:
    """The new table that this file describes, once it has proved to be one that can be played."""
    try:
        if Header.model_validate_json(text).version > VERSION:
            raise Illegal("newer_release", "This file comes from a newer Game Night. Upgrade to open it.")
        return _as_table(code, Export.model_validate_json(text), rehearse)
    except ValidationError as error:
        if error.error_count() == 1 and error.errors()[0]["type"] == "json_invalid":
            message = "This is not a Game Night export, or it has been cut short: it is not whole JSON."
            raise Malformed("bad_file", message) from error
        raise Malformed(
            "bad_file", f"This is not a whole Game Night table ({first_fault(error)})."
        ) from error
    except Impossible as error:
        raise Malformed("bad_file", f"This file describes an impossible table: {error}.") from error
    except Refusal:
        raise
    except Exception as error:
        raise Malformed("bad_file", "This file describes a table that its game cannot play.") from error


def _as_table(code: str, file: Export, rehearse: Rehearsal | None) -> queries.Commit:
    game = find_game(file.game)
    sitting = Sitting(
        game=game.id,
        name=NAME.check_text(file.name),
        options=game.read_options(file.options).model_dump(mode="json"),
        seed=file.seed,
        fixed_shuffle=file.fixed_shuffle,
        seats_ever=max((seat.seat for seat in file.seats), default=0),
    )
    places = {role.value: role.places for role in game.roles}
    for seat in file.seats:
        require(seat.seat not in sitting.names, "two seats have one number")
        holders = sum(other.role == seat.role for other in file.seats)
        require(
            seat.role is None or holders <= places.get(seat.role, 0), "a role that the game has no place for"
        )
        sitting.seats.append(
            Seat(number=seat.seat, name=NAME.check_text(seat.name), control=seat.control, role=seat.role)
        )
    readers = {None, *sitting.names}
    require(all(line.to in readers for line in file.log), "a log line for an unknown seat")

    referee, moments, pack = None, [], None
    if file.snapshot:
        if game.pack_type:
            require(file.pack or game.saved_without_pack, "a game without its pack")
            # Tables with equal packs share one, and all that is cached for it.
            pack = pinned(game, game.read_pack(file.pack or {}).model_dump_json())
        snapshot = Snapshot(file.snapshot.format, json.dumps(file.snapshot.saved).encode())
        require(snapshot.json.count(b",") < limits.QUEST_FILE_PARTS, "a game far larger than any real one")
        referee = Referee.load(game, snapshot, sitting.names, pack)
        referee.check()
        require(referee.outcome is not None or referee.can_go_on(), "nobody can move")
        sitting.head = 1
        moments = [(Moment(1, None, 0, Move(mark="import", seat=HOST)).row(), referee.snapshot())]

    lines = Logbook().numbered(
        Line(line.text, (line.to,) if line.to else None, line.event) for line in file.log
    )
    if rehearse:
        (logbook := Logbook()).add(lines)
        rehearse(Reports(sitting, referee, Timeline(), logbook))
    pack_row = pin(sitting, pack) if pack else None
    row = queries.TableRow(code, Status.of(referee), time.time(), sitting.model_dump_json())
    return queries.Commit(row, moments, lines, is_new=True, pack=pack_row)
