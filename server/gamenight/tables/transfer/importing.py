"""Reading an export, which may hold anything, into a table that has proved that it can be played."""

import json
import time
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from pydantic import ValidationError

from gamenight import limits
from gamenight.engine import HOST, HasPack, HasRoles, _, joined, message_of
from gamenight.engine.game import AnyGame, Impossible, require
from gamenight.engine.log import Line
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal, Malformed, Refusal
from gamenight.engine.snapshots import Snapshot
from gamenight.engine.validation import first_error, first_fault, place_of
from gamenight.games import find_game
from gamenight.store import frames, queries
from gamenight.store.database import Database
from gamenight.store.file_kinds import FileKind, expecting
from gamenight.tables import timer
from gamenight.tables.group import recording
from gamenight.tables.group.people import People
from gamenight.tables.group.plays import PlayRecord
from gamenight.tables.group.results import caption_of, result_of
from gamenight.tables.history.frames import frame_of
from gamenight.tables.history.logbook import EVERYONE, Logbook
from gamenight.tables.history.timeline import IMPORT, Moment, Move, Timeline
from gamenight.tables.info import BY_NAME, NAME, Seat, Status, TableInfo
from gamenight.tables.packs.pinning import pin, pinned, pins_a_pack, read_pinned
from gamenight.tables.reports.viewers import Reports
from gamenight.tables.transfer import pieces
from gamenight.tables.transfer.file_format import (
    VERSION,
    Export,
    ExportedGame,
    Header,
    Piece,
)

_ADVICE = _("Choose a file that a table's Export has saved; it has a name such as gamenight-ACEFH.json.")


RenderCheck = Callable[[Reports], None]
"""Raises if some screen could not show the table."""


class Import(NamedTuple):
    commit: queries.Commit
    plays: list[PlayRecord]


def imported(code: str, text: str, check_rendering: RenderCheck | None = None) -> queries.Commit:
    return read_import(code, text, check_rendering).commit


def save_import(db: Database, table: Import) -> None:
    """All of it but its log, which is saved first."""
    row, info = table.commit.table, TableInfo.model_validate_json(table.commit.table.sitting)
    People(db).seat(info, {seat.number: BY_NAME for seat in info.seats})
    queries.save(
        db, table.commit._replace(table=row._replace(sitting=info.model_dump_json()), lines=(), is_new=False)
    )
    if info.head is not None:
        counts = {line.audience: line.ordinal for line in table.commit.lines}
        frames.add(db, row.code, [EVERYONE], frame_of(info, info.head, counts, None))
        recording.take_over(db, row.code, info, table.plays)


def read_import(code: str, text: str, check_rendering: RenderCheck | None = None) -> Import:
    """The new table that this file describes, once it has proved to be one that can be played."""
    with expecting(FileKind.TABLE, text[:1000].encode()):
        return _checked(code, _whole_json(text), check_rendering)


def _whole_json(text: str) -> Any:
    try:
        return pieces.parsed(text)
    except (ValueError, RecursionError) as error:
        message = _("This is not a Game Night export, or it has been cut short: it is not whole JSON.")
        raise Malformed("bad_file", joined([message, _ADVICE], " ")) from error


def _checked(code: str, document: Any, check_rendering: RenderCheck | None) -> Import:
    if not isinstance(document, dict) or document.get("format") != "gamenight-table":
        raise Malformed("bad_file", joined([_("This is not a table in Game Night's format."), _ADVICE], " "))
    try:
        if Header.model_validate(document).version > VERSION:
            raise Illegal("newer_release", _("This file comes from a newer Game Night. Upgrade to open it."))
        return _as_table(code, *_read(document), check_rendering)
    except ValidationError as error:
        message = _("This table's file is damaged or has been edited ({problem}).", problem=_damage(error))
        advice = _("Export the table again, or restore a backup.")
        raise Malformed("bad_file", joined([message, advice], " ")) from error
    except Impossible as error:
        message = _("This file describes an impossible table: {problem}.", problem=message_of(error))
        raise Malformed("bad_file", message) from error
    except Refusal:
        raise
    except Exception as error:
        raise Malformed("bad_file", _("This file describes a table that its game cannot play.")) from error


def _damage(error: ValidationError) -> str:
    if (fault := first_error(error)) and fault["type"] == "missing":
        return _("it has no “{field}”", field=place_of(fault))
    return first_fault(error)


def _read(document: dict[str, Any]) -> tuple[Export, list[queries.LineRow]]:
    """The log is checked a few lines at a time, so that other threads can run. The game checks the pack."""
    apart = {
        name: kind for name, kind in (("log", list), ("pack", dict)) if isinstance(document.get(name), kind)
    }
    file = Export.model_validate(document | {name: kind() for name, kind in apart.items()})
    pack = document.get("pack") or {}

    def lines() -> Iterator[Line]:
        runs = ({"log": run} for run in pieces.runs(document["log"]))
        for piece in map(Piece.model_validate, chain(runs, pieces.opened(file.pieces))):
            yield from (exported.line for exported in piece.log)
            for kind, entries in piece.pack.items():
                pack.setdefault(kind, {}).update(entries)

    rows = Logbook().numbered(lines())
    return file.model_copy(update={"pack": pack}), rows


def _name(saved: str) -> str:
    """A name that shows as nothing cannot be chosen, but a saved table may hold one."""
    require(saved.strip(), _("an empty name"))
    return NAME._replace(min=0).check_text(saved)


def _as_table(
    code: str, file: Export, lines: list[queries.LineRow], check_rendering: RenderCheck | None
) -> Import:
    game = find_game(file.game)
    info = _info_of(file, game)
    readers = {EVERYONE, *info.names}
    require(all(line.audience in readers for line in lines), _("a log line for an unknown seat"))

    for part in (part for play in file.plays for part in play.players if part.name):
        part.name = _name(part.name)
    for play in file.plays:
        play.model_dump_json()  # Raises for words that no database could hold.
    referee, moments, pack, plays = None, [], None, file.plays
    if file.snapshot:
        pack = _pack_of(file, game)
        referee = _playable(file.snapshot, game, info, pack)
        info.head, info.caption = recording.IMPORT_MOMENT, caption_of(referee)
        info.countdown = timer.followed(None, referee, time.time())
        moments = [(Moment(info.head, None, 0, Move(id=IMPORT, seat=HOST)).row(), referee.snapshot())]
        if not plays and (result := result_of(referee)):
            plays = [recording.as_imported(info, result, time.time())]

    if check_rendering:
        (logbook := Logbook()).add(lines)
        check_rendering(Reports(info, referee, Timeline(), logbook))
    pack_row = pin(info, pack) if pack else None
    row = queries.TableRow(code, Status.of(referee), time.time(), info.model_dump_json())
    return Import(queries.Commit(row, moments, lines, is_new=True, pack=pack_row), plays)


def _info_of(file: Export, game: AnyGame) -> TableInfo:
    info = TableInfo(
        game=game.id,
        name=_name(file.name),
        options=game.read_options(file.options).model_dump(mode="json"),
        chosen_options=sorted(game.options_type.model_fields.keys() & file.chosen_options),
        seed=file.seed,
        fixed_shuffle=file.fixed_shuffle,
        is_demo=file.is_demo,
        seats_ever=max((seat.seat for seat in file.seats), default=0),
    )
    if "named_after" in file.model_fields_set:
        # Somebody may have edited the name in the file.
        info.named_after = file.named_after if file.named_after == info.name else None
    with_roles = HasRoles.of(game)
    places = {role.value: role.places for role in with_roles.roles} if with_roles else {}
    for seat in file.seats:
        require(seat.seat not in info.names, _("two seats have one number"))
        holders = sum(other.role == seat.role for other in file.seats)
        require(
            seat.role is None or holders <= places.get(seat.role, 0),
            _("a role that the game has no place for"),
        )
        info.seats.append(Seat(number=seat.seat, name=_name(seat.name), control=seat.control, role=seat.role))
    return info


def _pack_of(file: Export, game: AnyGame) -> Pack | None:
    if not pins_a_pack(game):
        return None
    packed = HasPack.of(game)
    require(file.pack or (packed and packed.saved_without_pack), _("a game without its pack"))
    # Tables with equal packs share one, and all that is cached for it.
    return pinned(game, read_pinned(game, file.pack or {}).model_dump_json())


def _playable(exported: ExportedGame, game: AnyGame, info: TableInfo, pack: Pack | None) -> Referee:
    snapshot = Snapshot(exported.format, json.dumps(exported.saved).encode())
    require(snapshot.json.count(b",") < limits.QUEST_FILE_PARTS, _("a game far larger than any real one"))
    referee = Referee.load(game, snapshot, info.names, pack)
    referee.check()
    for viewer in info.names:
        referee.offers(viewer)  # `check` builds only those outside dialogs.
    require(referee.outcome is not None or referee.can_go_on(), _("nobody can move"))
    return referee
