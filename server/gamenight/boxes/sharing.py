"""The whole box as one zip file: a TOML file for each game, and the photos."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import IO

from gamenight import limits
from gamenight.boxes import photos
from gamenight.boxes.box import Box, require_within_limits
from gamenight.boxes.contents import contents_of
from gamenight.boxes.file_text import as_toml
from gamenight.boxes.spreadsheets import opened_zip
from gamenight.engine import HasPack, Malformed, _, joined, pgettext
from gamenight.engine.game import AnyGame
from gamenight.engine.pack_files import PHOTO
from gamenight.engine.refusals import TooLarge
from gamenight.games import GAMES
from gamenight.store.file_kinds import FileKind, expecting

_DAMAGED = _("This exported box is damaged, or has a password.")


def games() -> list[AnyGame]:
    return [game for game in GAMES.values() if HasPack.of(game)]


def export(box: Box) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        names = set()
        for game in games():
            contents = contents_of(game, data := box.read(game))
            # The file as it is keeps the host's comments, but an import would refuse a damaged one.
            archive.writestr(
                f"{game.id}.toml", data if data and not contents.faults else as_toml(contents.stored)
            )
            names |= {values[PHOTO] for values in contents.stored.values() if values.get(PHOTO)}
        for name in sorted(names):
            if (path := photos.path_of(box, name)) and path.exists():
                archive.write(path, f"photos/{path.name}", zipfile.ZIP_STORED)
    return file.getvalue()


def import_box(box: Box, data: bytes | IO[bytes]) -> list[str]:
    """Replaces the box of each game in the file, once all of it has proved sound. Returns their titles."""
    with expecting(FileKind.BOX, data), opened_zip(data, _("an exported box"), limits.BOX_BYTES) as archive:
        members = {PurePosixPath(member.filename).name: member for member in archive.infolist()}
        found = {
            game: unpacked(archive, member, _DAMAGED)
            for game in games()
            if (member := members.get(f"{game.id}.toml"))
        }
        _require_sound(found)
        for name, member in members.items():
            if (
                name.endswith(".jpg")
                and name == f"{photos.name_of(jpeg := unpacked(archive, member, _DAMAGED))}.jpg"
            ):
                photos.keep(box, jpeg)
    for game, text in found.items():
        box.replace(game, pgettext("after “Before”", "a box was imported"), text.decode("utf-8-sig"))
    return [game.title for game in found]


def unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo, if_damaged: str) -> bytes:
    if member.file_size > (most := limits.BOX_FILE_BYTES):
        message = _(
            "A file in it is too large once unpacked: the limit is {megabytes} MB.", megabytes=most >> 20
        )
        raise TooLarge("too_large", message)
    try:
        return archive.read(member)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise Malformed("bad_file", if_damaged) from error


def _require_sound(found: dict[AnyGame, bytes]) -> None:
    if not found:
        raise Malformed("bad_file", _("This is not an exported box: it holds no game's file."))
    for text in found.values():
        require_within_limits(text)
    if damage := [sentence for game, text in found.items() for sentence in contents_of(game, text).damage]:
        raise Malformed("bad_file", joined([_("Nothing was changed."), *damage[:20]], " "))
