"""Writing a table as a file that is within the limits of an import."""

import io
import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import ValidationError

from gamenight import limits
from gamenight.engine import HasPreselection, _
from gamenight.engine.packs import Pack
from gamenight.engine.snapshots import Snapshot
from gamenight.engine.stored_text import dump_text
from gamenight.games import GAMES
from gamenight.store import queries
from gamenight.tables.group.plays import PlayRecord
from gamenight.tables.info import TableInfo
from gamenight.tables.transfer import pieces
from gamenight.tables.transfer.file_format import (
    LONGEST_LINE,
    VERSION,
    Export,
    ExportedGame,
    ExportedLine,
    ExportedSeat,
)

_FORM_BYTES = 4096
"""What a browser's form may add to the file."""


def export(
    info: TableInfo,
    snapshot: Snapshot | None,
    lines: Iterable[queries.LineRow],
    pack: Pack | None = None,
    plays: Sequence[PlayRecord] = (),
) -> bytes:
    """However long the table, the file is within the limits of an import."""
    seats = {seat.number for seat in info.seats}
    game = GAMES.get(info.game)  # A simulated game need not be installed.
    file = Export(
        format="gamenight-table",
        version=VERSION,
        game=info.game,
        name=info.name,
        named_after=info.named_after,
        options=info.options,
        chosen_options=info.chosen_options if game and HasPreselection.of(game) else [],
        seed=info.seed,
        fixed_shuffle=info.fixed_shuffle,
        seats=[ExportedSeat(seat=s.number, name=s.name, control=s.control, role=s.role) for s in info.seats],
        snapshot=ExportedGame(format=snapshot.format, saved=json.loads(snapshot.json)) if snapshot else None,
        log=[],
        is_demo=info.is_demo,
        plays=list(plays[-limits.PLAYS :]),
    ).model_dump(mode="json")
    rows = [line for line in lines if not line.audience or line.audience in seats]
    log = [_in_english(row) | _wording(row) for row in rows]
    entries = _entries(pack) if pack and snapshot else None
    if whole := _if_it_fits(file | {"log": log, "pack": entries}):
        return whole
    if (in_pieces := _in_pieces(file, log, entries or {})).has_every_line:
        return in_pieces.file
    # The lines themselves matter more than that they can be translated.
    return _in_pieces(file, [*map(_in_english, rows)], entries or {}).file


def _in_english(line: queries.LineRow) -> dict[str, Any]:
    event = json.loads(line.event) if line.event else None
    return {"text": line.text[:LONGEST_LINE], "to": line.audience or None, "event": event}


def _wording(line: queries.LineRow) -> dict[str, Any]:
    """None of it if an import would refuse it, as it would a message with a format of the game's own."""
    stored = {"wording": line.wording, "event_wording": line.event_wording}
    if wording := {name: json.loads(value) for name, value in stored.items() if value}:
        with suppress(ValidationError):
            ExportedLine.model_validate(_in_english(line) | wording)
            return wording
    return {}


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
    return data if pieces.parts_in(data) <= limits.TABLE_FILE_PARTS else None


class _InPieces(NamedTuple):
    file: bytes
    has_every_line: bool


def _in_pieces(file: dict[str, Any], log: list[Any], entries: dict[str, dict[str, Any]]) -> _InPieces:
    """Where even this is too large, the oldest lines are left out and the log says so."""

    def as_json(value: object) -> bytes:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()

    of_pack = [
        as_json({"pack": {kind: dict(run)}})
        for kind, found in entries.items()
        for run in pieces.runs(list(found.items())) or [[]]
    ]
    packed, of_log = [*map(pieces.compressed, of_pack)], list[str]()
    room = limits.UPLOAD_BYTES - 2 * _FORM_BYTES - len(as_json(file | {"pieces": packed}))
    unpacked_room = limits.UNPACKED_TABLE_BYTES - sum(map(len, of_pack))
    for run in reversed(pieces.runs(log)):
        piece = pieces.compressed(text := as_json({"log": run}))
        room, unpacked_room = room - len(piece) - len('"",'), unpacked_room - len(text)
        if min(room, unpacked_room) < 0:
            notice = _("The oldest lines of the log did not fit in this table's file")
            first = {"text": notice, "wording": dump_text(notice)}
            return _InPieces(
                as_json(file | {"log": [first], "pieces": [*packed, *of_log]}), has_every_line=False
            )
        of_log.insert(0, piece)
    return _InPieces(as_json(file | {"pieces": [*packed, *of_log]}), has_every_line=True)
