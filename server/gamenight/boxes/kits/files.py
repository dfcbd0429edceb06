"""A kit as a file: a zip of `kit.json` and its pictures. That JSON alone is a kit file too."""

import io
import json
import re
import zipfile
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import IO, Any

from gamenight import limits
from gamenight.boxes import photos
from gamenight.boxes.box import Box
from gamenight.boxes.columns import nearest, written
from gamenight.boxes.faults import Fault, Faulty, not_known
from gamenight.boxes.kits.cells import entry_from, typed_columns
from gamenight.boxes.kits.saved import Entries, SavedKit, id_of, naming_the_fault
from gamenight.boxes.sharing import unpacked
from gamenight.boxes.spreadsheets import opened_zip
from gamenight.engine import Kit, KitEntry, Malformed, _, joined
from gamenight.engine.entries import PHOTO_NAME
from gamenight.engine.refusals import Illegal, TooLarge
from gamenight.store.file_kinds import FileKind, expecting

FORMAT, VERSION = "gamenight-kit", 1
_MEMBER = "kit.json"
_HEAD = ("format", "version", "game", "name", "unticked")
_DAMAGED = _("This kit's file is damaged, or has a password.")


def export(box: Box, game: str, name: str, kit: SavedKit) -> bytes:
    head = dict(zip(_HEAD, (FORMAT, VERSION, game, name, sorted(kit.unticked)), strict=True))
    kinds = {kind: kit.entries(kind).values() for kind in kit.whole.kinds() if kit.whole.of_kind(kind)}
    paths = {e.photo: photos.path_of(box, e.photo) for entries in kinds.values() for e in entries}
    kept = {photo: path for photo, path in paths.items() if path and path.exists()}

    def values(entry: KitEntry) -> dict[str, Any]:
        fields = {*entry.correctable(), *(["photo"] if entry.photo in kept else [])}
        return entry.model_dump(mode="json", include=fields, exclude_defaults=True)

    document = head | {kind: [*map(values, entries)] for kind, entries in kinds.items()}
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_MEMBER, json.dumps(document, ensure_ascii=False, indent=1))
        for path in kept.values():
            archive.write(path, f"photos/{path.name}", zipfile.ZIP_STORED)
    return file.getvalue()


def read(box: Box, game: str, kit_type: type[Kit], file: IO[bytes]) -> tuple[object, SavedKit]:
    """The name in the file, and its kit. Its pictures are kept only once all of it has proved sound."""
    file.seek(0)
    is_zip = file.read(2) == b"PK"
    file.seek(0)
    with expecting(FileKind.KIT, file):
        if not is_zip:
            return _named_kit(box, game, kit_type, file.read(limits.UPLOAD_BYTES + 1), {})
        with opened_zip(file, _("a kit"), limits.BOX_BYTES) as archive:
            members = {PurePosixPath(member.filename).name: member for member in archive.infolist()}
            if _MEMBER not in members:
                raise Malformed("bad_file", _("This is not a kit: it holds no kit.json."))
            name, kit = _named_kit(
                box, game, kit_type, unpacked(archive, members[_MEMBER], _DAMAGED), members
            )
            named = {f"{entry.photo}.jpg" for _key, entry in kit.whole.entries()}
            brought = {each: members[each] for each in sorted(named & members.keys())}
            for each, member in brought.items():
                if f"{photos.name_of(unpacked(archive, member, _DAMAGED))}.jpg" != each:
                    raise Faulty([Fault(None, "", _("the picture {file} has been changed", file=each))])
            for member in brought.values():
                photos.keep(box, unpacked(archive, member, _DAMAGED))
            return name, kit


def _document(data: bytes, game: str) -> dict[str, Any]:
    if len(data) > limits.UPLOAD_BYTES or data.count(b"{") + data.count(b"[") > limits.QUEST_FILE_PARTS:
        raise TooLarge("too_large", _("That is far larger than any kit."))
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        problem = _("This is not a kit, or it has been cut short: it is not whole JSON.")
        where = [_("See line {line}.", line=error.lineno)] if isinstance(error, json.JSONDecodeError) else []
        raise Malformed("bad_file", joined([problem, *where], " ")) from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Malformed("bad_file", _("This is not a kit: its “format” is not “{format}”.", format=FORMAT))
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise Illegal("newer_release", _("This file comes from a newer Game Night. Upgrade to open it."))
    if document.get("game", game) != game:
        raise Malformed("bad_file", _("This kit is for another game."))
    return document


def _named_kit(
    box: Box, game: str, kit_type: type[Kit], data: bytes, members: Mapping[str, object]
) -> tuple[object, SavedKit]:
    document, kinds = _document(data, game), kit_type.kinds()
    faults = [
        Fault(None, "", not_known(_shown(key), nearest(key, kinds)))
        for key in document
        if key not in (*_HEAD, *kinds)
    ]
    unticked, parts = document.get("unticked", []), [part.id for part in kit_type.parts]
    if not isinstance(unticked, list) or any(part not in parts for part in unticked):
        faults.append(Fault(None, "", _("“unticked” can list only {parts}", parts=joined(parts))))
    entries = {kind: _entries(kit_type, kind, document.get(kind, []), faults) for kind in kinds}
    for entry in (entry for each in entries.values() for entry in each.values() if entry.photo):
        if f"{entry.photo}.jpg" not in members and not photos.is_kept(box, entry.photo):
            faults.append(Fault(None, "", _("the picture of “{entry}” is not in the file", entry=entry.name)))
    if faults:
        raise Faulty(faults)
    return document.get("name"), SavedKit(kit_type(), frozenset(unticked)).with_kinds(entries)


def _entries(kit_type: type[Kit], kind: str, listed: object, faults: list[Fault]) -> Entries:
    if not isinstance(listed, list) or not all(isinstance(values, dict) for values in listed):
        faults.append(Fault(None, "", _("“{kind}” must be a list of entries", kind=kind)))
        return {}
    with naming_the_fault():
        kit_type.check_room(kind, len(listed))
    entries = {}
    for number, values in enumerate(listed, 1):
        try:
            entries[id_of(kind, number)] = _entry(kit_type.entry_type(kind), id_of(kind, number), values)
        except Faulty as faulty:
            for _row, column, problem in faulty.faults:
                place = _("entry {number} of “{kind}”", number=number, kind=kind)
                places = joined(filter(None, [place, column]))
                faults.append(Fault(None, "", _("{place}: {problem}", place=places, problem=problem)))
    return entries


def _entry(entry_type: type[KitEntry], id: str, values: dict[str, Any]) -> KitEntry:
    fields = [column.name for column in typed_columns(entry_type)]
    if entry_type.has_picture:
        fields.append("photo")
    for name, value in values.items():
        if name not in fields:
            raise Faulty([Fault(None, "", not_known(_shown(name), nearest(name, fields)))])
        if isinstance(value, list | dict) or _shown(written(value)) != written(value):
            raise Faulty([Fault(None, name, _("it must be text, a number, true or false"))])
    cells = {name: written(value) for name, value in values.items()}
    if (photo := cells.get("photo", "")) and not re.fullmatch(PHOTO_NAME, photo):
        problem = _(
            "it names no picture of an exported kit, so leave it out and add the picture in the editor"
        )
        raise Faulty([Fault(None, "photo", problem)])
    return entry_from(entry_type, cells, {"id": id, "photo": photo})


def _shown(text: str) -> str:
    """JSON can spell half a character, which no page can hold."""
    return text.encode(errors="replace").decode()
