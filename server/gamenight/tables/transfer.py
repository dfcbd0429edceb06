"""The export file: one table's present, with its secrets and without its tokens."""

import io
import json
import re
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, JsonValue, ValidationError

from gamenight import limits
from gamenight.engine import HOST, Control
from gamenight.engine.game import Impossible, require
from gamenight.engine.log import Event, Line
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee, Snapshot
from gamenight.engine.refusals import Illegal, Malformed, Refusal, first_fault
from gamenight.games import find_game
from gamenight.store import queries
from gamenight.store.file_kinds import FileKind, expecting
from gamenight.tables import export_pieces
from gamenight.tables.history.logbook import EVERYONE, Logbook
from gamenight.tables.history.timeline import Moment, Move, Timeline
from gamenight.tables.info import NAME, Seat, Status, TableInfo
from gamenight.tables.packs.pinning import pin, pinned
from gamenight.tables.reports.viewers import Reports

VERSION = 1

_LONGEST_LINE = 5 * limits.NOTE_LENGTH
_IN_A_PIECE = 250
_ADVICE = "Choose a file that a table's Export has saved; it has a name such as gamenight-ACEFH.json."
_FORM_BYTES = 4096
"""What a browser's form may add to the file."""

T = TypeVar("T")

SeatNumber = Annotated[int, Field(ge=1, le=1_000_000)]


class ExportedSeat(BaseModel):
    seat: SeatNumber
    name: str
    control: Control
    role: str | None = None


class ExportedLine(BaseModel):
    text: str = Field(max_length=_LONGEST_LINE)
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
    pieces: list[str] = Field(default_factory=list, exclude_if=lambda pieces: not pieces, fail_fast=True)
    """Of a very long table: its pack and the rest of its log. Each is a compressed `Piece`."""


class Piece(BaseModel):
    log: list[ExportedLine] = Field(default_factory=list, fail_fast=True)
    pack: dict[str, dict[str, JsonValue]] = Field(default_factory=dict)


def export(
    info: TableInfo, snapshot: Snapshot | None, lines: Iterable[queries.LineRow], pack: Pack | None = None
) -> bytes:
    """However long the table, the file is within the limits of an import."""
    seats = {seat.number for seat in info.seats}
    file = Export(
        format="gamenight-table",
        version=VERSION,
        game=info.game,
        name=info.name,
        options=info.options,
        seed=info.seed,
        fixed_shuffle=info.fixed_shuffle,
        seats=[ExportedSeat(seat=s.number, name=s.name, control=s.control, role=s.role) for s in info.seats],
        snapshot=ExportedGame(format=snapshot.format, saved=json.loads(snapshot.json)) if snapshot else None,
        log=[],
    ).model_dump(mode="json")
    log = [_exported(line) for line in lines if not line.audience or line.audience in seats]
    entries = _entries(pack) if pack and snapshot else None
    return _if_it_fits(file | {"log": log, "pack": entries}) or _in_pieces(file, log, entries or {})


def _exported(line: queries.LineRow) -> dict[str, Any]:
    event = json.loads(line.event) if line.event else None
    return {"text": line.text[:_LONGEST_LINE], "to": line.audience or None, "event": event}


def _entries(pack: Pack) -> dict[str, dict[str, Any]]:
    """One at a time, so that other threads can run."""
    return {
        kind: {id: entry.model_dump(mode="json") for id, entry in pack.of_kind(kind).items()}
        for kind in pack.kinds()
    }


def _if_it_fits(file: dict[str, Any]) -> bytes | None:
    written = io.BytesIO()
    for part in json.JSONEncoder(ensure_ascii=False, indent=1).iterencode(file):
        written.write(part.encode())
        if written.tell() > limits.UPLOAD_BYTES - _FORM_BYTES:
            return None
    data = written.getvalue()
    return data if export_pieces.parts_in(data) <= limits.TABLE_FILE_PARTS else None


def _in_pieces(file: dict[str, Any], log: list[Any], entries: dict[str, dict[str, Any]]) -> bytes:
    """Where even this is too large, the oldest lines are left out and the log says so."""

    def as_json(value: object) -> bytes:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()

    of_pack = [
        as_json({"pack": {kind: dict(run)}})
        for kind, found in entries.items()
        for run in _runs(list(found.items())) or [[]]
    ]
    pieces, of_log = [*map(export_pieces.compressed, of_pack)], list[str]()
    room = limits.UPLOAD_BYTES - 2 * _FORM_BYTES - len(as_json(file | {"pieces": pieces}))
    unpacked_room = limits.UNPACKED_TABLE_BYTES - sum(map(len, of_pack))
    for run in reversed(_runs(log)):
        piece = export_pieces.compressed(text := as_json({"log": run}))
        room, unpacked_room = room - len(piece) - len('"",'), unpacked_room - len(text)
        if min(room, unpacked_room) < 0:
            file = file | {"log": [{"text": "The oldest lines of the log did not fit in this table's file"}]}
            break
        of_log.insert(0, piece)
    return as_json(file | {"pieces": [*pieces, *of_log]})


def _runs(items: list[T]) -> list[list[T]]:
    return [items[start : start + _IN_A_PIECE] for start in range(0, len(items), _IN_A_PIECE)]


RenderCheck = Callable[[Reports], None]
"""Raises if some screen could not show the table."""


def imported(code: str, text: str, check_rendering: RenderCheck | None = None) -> queries.Commit:
    """The new table that this file describes, once it has proved to be one that can be played."""
    with expecting(FileKind.TABLE, text[:1000].encode()):
        return _checked(code, _whole_json(text), check_rendering)


def _whole_json(text: str) -> Any:
    try:
        return export_pieces.parsed(text)
    except (ValueError, RecursionError) as error:
        message = "This is not a Game Night export, or it has been cut short: it is not whole JSON."
        raise Malformed("bad_file", f"{message} {_ADVICE}") from error


def _checked(code: str, document: Any, check_rendering: RenderCheck | None) -> queries.Commit:
    if not isinstance(document, dict) or document.get("format") != "gamenight-table":
        raise Malformed("bad_file", f"This is not a table in Game Night's format. {_ADVICE}")
    try:
        if Header.model_validate(document).version > VERSION:
            raise Illegal("newer_release", "This file comes from a newer Game Night. Upgrade to open it.")
        return _as_table(code, *_read(document), check_rendering)
    except ValidationError as error:
        fault = re.sub("(.*): Field required", r"it has no “\1”", first_fault(error))
        message = f"This table's file is damaged or has been edited ({fault})."
        raise Malformed("bad_file", f"{message} Export the table again, or restore a backup.") from error
    except Impossible as error:
        raise Malformed("bad_file", f"This file describes an impossible table: {error}.") from error
    except Refusal:
        raise
    except Exception as error:
        raise Malformed("bad_file", "This file describes a table that its game cannot play.") from error


def _read(document: dict[str, Any]) -> tuple[Export, list[queries.LineRow]]:
    """The log is checked a few lines at a time, so that other threads can run. The game checks the pack."""
    apart = {
        name: kind for name, kind in (("log", list), ("pack", dict)) if isinstance(document.get(name), kind)
    }
    file = Export.model_validate(document | {name: kind() for name, kind in apart.items()})
    pack = document.get("pack") or {}

    def lines() -> Iterator[Line]:
        runs = ({"log": run} for run in _runs(document["log"]))
        for piece in map(Piece.model_validate, chain(runs, export_pieces.opened(file.pieces))):
            yield from (Line(line.text, (line.to,) if line.to else None, line.event) for line in piece.log)
            for kind, entries in piece.pack.items():
                pack.setdefault(kind, {}).update(entries)

    rows = Logbook().numbered(lines())
    return file.model_copy(update={"pack": pack}), rows


def _name(saved: str) -> str:
    """A name that shows as nothing can no longer be chosen, but a saved table may hold one."""
    require(saved.strip(), "an empty name")
    return NAME._replace(min=0).check_text(saved)


def _as_table(
    code: str, file: Export, lines: list[queries.LineRow], check_rendering: RenderCheck | None
) -> queries.Commit:
    game = find_game(file.game)
    info = TableInfo(
        game=game.id,
        name=_name(file.name),
        options=game.read_options(file.options).model_dump(mode="json"),
        seed=file.seed,
        fixed_shuffle=file.fixed_shuffle,
        seats_ever=max((seat.seat for seat in file.seats), default=0),
    )
    places = {role.value: role.places for role in game.roles}
    for seat in file.seats:
        require(seat.seat not in info.names, "two seats have one number")
        holders = sum(other.role == seat.role for other in file.seats)
        require(
            seat.role is None or holders <= places.get(seat.role, 0), "a role that the game has no place for"
        )
        info.seats.append(Seat(number=seat.seat, name=_name(seat.name), control=seat.control, role=seat.role))
    readers = {EVERYONE, *info.names}
    require(all(line.audience in readers for line in lines), "a log line for an unknown seat")

    referee, moments, pack = None, [], None
    if file.snapshot:
        if game.pack_type:
            require(file.pack or game.saved_without_pack, "a game without its pack")
            # Tables with equal packs share one, and all that is cached for it.
            pack = pinned(game, game.read_pack(file.pack or {}).model_dump_json())
        snapshot = Snapshot(file.snapshot.format, json.dumps(file.snapshot.saved).encode())
        require(snapshot.json.count(b",") < limits.QUEST_FILE_PARTS, "a game far larger than any real one")
        referee = Referee.load(game, snapshot, info.names, pack)
        referee.check()
        require(referee.outcome is not None or referee.can_go_on(), "nobody can move")
        info.head = 1
        moments = [(Moment(1, None, 0, Move(mark="import", seat=HOST)).row(), referee.snapshot())]

    if check_rendering:
        (logbook := Logbook()).add(lines)
        check_rendering(Reports(info, referee, Timeline(), logbook))
    pack_row = pin(info, pack) if pack else None
    row = queries.TableRow(code, Status.of(referee), time.time(), info.model_dump_json())
    return queries.Commit(row, moments, lines, is_new=True, pack=pack_row)
