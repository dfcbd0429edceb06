"""The whole box as one zip file: a TOML file for each game, and the photos."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from gamenight import limits
from gamenight.boxes import photos
from gamenight.boxes.spreadsheets import opened_zip
from gamenight.engine import Malformed
from gamenight.engine.game import AnyGame
from gamenight.engine.pack_files import PHOTO
from gamenight.engine.refusals import TooLarge
from gamenight.games import GAMES
from gamenight.tables.box import Box, as_toml, contents_of


def games() -> list[AnyGame]:
    return [game for game in GAMES.values() if game.pack_type]


def export(box: Box) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        names = set()
        for game in games():
            stored = box.contents(game).stored
            archive.writestr(f"{game.id}.toml", as_toml(stored))
            names |= {values[PHOTO] for values in stored.values() if values.get(PHOTO)}
        for name in sorted(names):
            if (path := photos.path_of(box, name)) and path.exists():
                archive.write(path, f"photos/{path.name}")
    return file.getvalue()


def take_in(box: Box, data: bytes) -> list[str]:
    """Replaces the box of each game in the file, once all of it has proved sound. Returns their titles."""
    try:
        with opened_zip(data, "an exported box") as archive:
            files = {PurePosixPath(name).name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise Malformed("bad_file", "This exported box is damaged, or has a password.") from error
    found = {game: files[f"{game.id}.toml"] for game in games() if f"{game.id}.toml" in files}
    if not found:
        raise Malformed("bad_file", "This is not an exported box: it holds no game's file.")
    if any(text.count(b"[") + text.count(b"{") > limits.BOX_ENTRIES for text in found.values()):
        raise TooLarge("too_large", f"That has too many entries: the limit is {limits.BOX_ENTRIES:,} a game.")
    if faults := [
        fault.partition(" New tables")[0]
        for game, text in found.items()
        for fault in contents_of(game, text).faults
    ]:
        raise Malformed("bad_file", f"Nothing was changed. {' '.join(faults[:20])}")
    for name, jpeg in files.items():
        if name == f"{photos.name_of(jpeg)}.jpg":
            photos.keep(box, jpeg)
    for game, text in found.items():
        box.replace(game, "a box was imported", text.decode("utf-8-sig"))
    return [game.title for game in found]
