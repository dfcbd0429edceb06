"""What the host's pages can ask of the running program: to quit, to back up and to restore."""

import secrets
import shutil
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from gamenight.engine import _, joined, message_of
from gamenight.engine.refusals import Failed, Malformed
from gamenight.hosting import CannotStart, backups, data_folder, restoring
from gamenight.store.database import NewerDatabase
from gamenight.web.pages.laptop import Backup, Cause

_CAUSES = {
    "gamenight-*-auto.zip": Cause.AUTOMATIC,
    "gamenight-*-manual.zip": Cause.ASKED,
    "gamenight-*-before-*.db": Cause.UPGRADE,
    "replaced-*": Cause.REPLACED,
}


class Controls:
    """It outlives the web application, which a restore stops and makes again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ticket = secrets.token_urlsafe(24)
        self.host_link = ""
        self.quitting = False
        self.has_restored = False
        self.restore_fault: str = _("No backup has been restored since Game Night was started.")
        self._unpacked: Path | None = None
        self._scratch = ExitStack()
        self._parting_backup: Path | None = None
        self._one_at_a_time = threading.Lock()

    @property
    def restoring(self) -> bool:
        return self._unpacked is not None

    def stop(self) -> None:
        self.quitting = True

    def quit(self) -> str:
        """The backup comes first, while there is still a page on which to say that it failed."""
        with self._one_at_a_time:
            try:
                self._parting_backup = backups.rotate(self.folder) or self._parting_backup
            except (CannotStart, OSError) as error:
                return message_of(error)
            finally:
                self.stop()
        return ""

    def back_up(self) -> None:
        with self._one_at_a_time:
            try:
                backups.back_up(self.folder, "manual")
            except CannotStart as error:
                raise Failed("not_saved", message_of(error)) from error

    def backups(self) -> list[Backup]:
        found = []
        for pattern, cause in _CAUSES.items():
            for path in (self.folder / "backups").glob(pattern):
                with suppress(FileNotFoundError):
                    found.append(Backup(path.stat().st_mtime, path, cause))
        return sorted(found, key=lambda backup: backup.made_at, reverse=True)

    def restore(self, backup: Path | IO[bytes]) -> None:
        with self._one_at_a_time, ExitStack() as stack:
            if self.restoring or self.quitting:
                raise Failed("busy", _("Game Night is already restoring a backup, or stopping."))
            try:
                path = backup if isinstance(backup, Path) else stack.enter_context(self._saved(backup))
                unpacked = stack.enter_context(restoring.unpacked(self.folder, path, _("That file")))
            except CannotStart as error:
                raise Malformed("bad_file", message_of(error)) from error
            except OSError as error:
                message = _("The laptop cannot take that file ({reason}).", reason=str(error.strerror))
                raise Failed("not_saved", message) from error
            _upgrade(unpacked)
            self._scratch, self._unpacked = stack.pop_all(), unpacked

    def restore_or_back_up(self) -> None:
        """Called once the web application has stopped and closed the database."""
        with self._one_at_a_time, self._scratch:
            self.has_restored = self.restoring
            if self._unpacked:
                self.restore_fault = backups.why_it_failed(
                    partial(restoring.put_in_place, self.folder, self._unpacked)
                )
                self._unpacked = None
            else:
                backups.why_it_failed(partial(backups.rotate, self.folder, instead_of=self._parting_backup))

    @contextmanager
    def _saved(self, upload: IO[bytes]) -> Iterator[Path]:
        with restoring.restore_scratch(self.folder) as scratch:
            upload.seek(0)
            path = Path(scratch, "upload.db" if upload.read(6) == b"SQLite" else "upload.zip")
            upload.seek(0)
            with path.open("wb") as file:
                shutil.copyfileobj(upload, file)
            yield path


def _upgrade(unpacked: Path) -> None:
    """Before anything is replaced, since a server that cannot start has no page on which to go back."""
    try:
        data_folder.prepare_database(unpacked)
    except CannotStart as error:
        if isinstance(cause := error.__cause__ or error, NewerDatabase):
            problem = _("That backup is from a newer release of Game Night.")
        else:
            problem = _("That backup cannot be used ({reason}).", reason=message_of(cause))
        raise Malformed("bad_file", joined([problem, _("Nothing was changed.")], " ")) from error
