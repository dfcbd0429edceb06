"""Starting Game Night while it runs opens the one that is running.

That one keeps a note in the data folder, with a ticket for which it gives out its host link. A note that a
crash has left behind may name a port that is now another program's, but its ticket is then worth nothing.
"""

import http.client
import time
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from pydantic import BaseModel

from gamenight.engine import _
from gamenight.hosting import data_folder
from gamenight.hosting.terminal import say
from gamenight.store import files
from gamenight.web.pages.laptop import TICKET_HEADER, Running

NOTE = "running.json"
PATIENCE_SECONDS = 60
"""For a server that is still starting, as after two quick double clicks."""


class Note(BaseModel):
    host: str
    port: int
    ticket: str

    def leave(self, folder: Path) -> None:
        # A full disk must not keep the host from exporting the tables.
        with suppress(OSError):
            files.write(folder / NOTE, self.model_dump_json().encode(), mode=0o600)


def remove_note(folder: Path) -> None:
    with suppress(OSError):
        (folder / NOTE).unlink()


def occupy_or_open(stack: ExitStack, folder: Path, port: int | None) -> Callable[[], None] | None:
    """Returns what `data_folder.occupied` yields, or None if the running server has been opened instead."""
    deadline, has_said = time.monotonic() + PATIENCE_SECONDS, False
    while True:
        try:
            return stack.enter_context(data_folder.occupied(folder))
        except data_folder.Occupied:
            if found := _ask(folder):
                note, link = found
                if port and port != note.port:
                    raise
                say(_("Game Night is running already. Host link (keep it to yourself): {link}", link=link))
                webbrowser.open(link)
                return None
            if time.monotonic() > deadline:
                raise
        if not has_said:
            say(_("Waiting for the Game Night that was started before this one..."))
            has_said = True
        time.sleep(0.2)


def _ask(folder: Path) -> tuple[Note, str] | None:
    with suppress(OSError, ValueError, http.client.HTTPException):
        note = Note.model_validate_json((folder / NOTE).read_bytes())
        with closing(http.client.HTTPConnection(note.host, note.port, timeout=5)) as connection:
            connection.request("GET", "/running", headers={TICKET_HEADER: note.ticket})
            return note, Running.model_validate_json(connection.getresponse().read(4096)).host_link
    return None
