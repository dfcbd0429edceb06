"""`gamenight serve`: take the folder and the port, greet the host, and run until told to stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from types import FrameType

import uvicorn
from fastapi import FastAPI

from gamenight import limits
from gamenight.engine import _, joined
from gamenight.engine.refusals import Malformed
from gamenight.hosting import CannotStart, backups, data_folder, ports, restoring, second_start, windows
from gamenight.hosting.compression import Sockets
from gamenight.hosting.controls import Controls
from gamenight.hosting.greeting import greet, host_link
from gamenight.hosting.terminal import say
from gamenight.settings import Settings
from gamenight.web.addresses import ANY_ADDRESS, Addresses
from gamenight.web.app import create_app
from gamenight.web.site import Site

_PATIENCE_SECONDS = 2


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]
    controls: Controls

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self.controls.quitting or self.controls.restoring

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        logging.getLogger("uvicorn.error").addFilter(_is_no_cancellation)
        asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._hang_up)
        await super().shutdown(sockets)
        self.controls.restore_or_back_up()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Stopping takes seconds at most, so a second Ctrl+C need not skip the saving."""
        if not self.controls.quitting:
            self.controls.stop()
            super().handle_exit(sig, frame)

    def _hang_up(self) -> None:
        """On the phones that have stalled in the middle of a request or a push."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def serve(settings: Settings) -> None:
    folder = settings.data_dir.expanduser().resolve()
    controls = Controls(folder)
    with ExitStack() as stack:
        _stop_with_the_terminal(stack, controls)
        if not (take_again := _occupy(stack, folder, settings)):
            return
        _clear_up(stack, folder)
        listeners = [stack.enter_context(each) for each in ports.take(settings, folder)]
        note = _note_for(listeners[0], controls)
        addresses = _addresses(settings, note.port)
        backup = data_folder.prepare_database(folder)
        backups.keep_rotating(folder)
        key = settings.host_key or data_folder.host_key(folder)
        may_sleep = settings.keep_awake and not _keep_awake(stack)
        hosted = _Hosted(settings, folder, controls, addresses, key, note, take_again)
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        hosted.run(listeners, partial(hosted.welcome, backup=backup, may_sleep=may_sleep))
    # Its terminal may have been closed.
    with suppress(OSError):
        say(_("Game Night has stopped."))


def _stop_with_the_terminal(stack: ExitStack, controls: Controls) -> None:
    stack.enter_context(windows.when_the_window_closes(controls.stop))
    # Under nohup the signal is ignored, and stays so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        usual = signal.signal(signal.SIGHUP, lambda *_signal: controls.stop())
        stack.callback(signal.signal, signal.SIGHUP, usual)


def _occupy(stack: ExitStack, folder: Path, settings: Settings) -> Callable[[], None] | None:
    """Returns the way to take the folder again, or None if the running server has been opened instead."""
    if settings.browser:
        return second_start.occupy_or_open(stack, folder, ports.asked_for(settings))
    return stack.enter_context(data_folder.occupied(folder))


def _clear_up(stack: ExitStack, folder: Path) -> None:
    """What an earlier run has left behind, and in the end this run's note."""
    restoring.remove_restore_scratch(folder)
    second_start.remove_note(folder)
    stack.callback(second_start.remove_note, folder)


def _note_for(listener: socket.socket, controls: Controls) -> second_start.Note:
    host, port = listener.getsockname()[:2]
    return second_start.Note(
        host="127.0.0.1" if host in ANY_ADDRESS else host, port=port, ticket=controls.ticket
    )


@dataclass(frozen=True)
class _Hosted:
    """What outlasts a restore, after which the web application is made anew."""

    settings: Settings
    folder: Path
    controls: Controls
    addresses: Addresses
    key: str = field(repr=False)
    note: second_start.Note
    take_again: Callable[[], None]

    def run(self, listeners: list[socket.socket], on_first_ready: Callable[[Site], None]) -> None:
        _run(self._make_app(), listeners, self.controls, on_first_ready)
        while not self.controls.quitting and self.controls.has_restored:
            data_folder.prepare_database(self.folder)
            _run(self._make_app(), listeners, self.controls, lambda site: None)

    def welcome(self, site: Site, backup: Path | None, may_sleep: bool) -> None:
        _tune_python()
        self.note.leave(self.folder)
        greet(site, self.folder, backup, may_sleep=may_sleep)
        if self.settings.browser:
            threading.Thread(target=webbrowser.open, args=[self.controls.host_link], daemon=True).start()

    def _make_app(self) -> FastAPI:
        self.addresses.chosen = None
        database = self.folder / data_folder.DATABASE
        app = create_app(database, self.key, self.addresses, self.settings.rate_limits)
        app.state.laptop, self.controls.host_link = self.controls, host_link(app.state.site)
        app.state.site.registry.store.reclaim_folder = partial(self._reclaim_folder, app.state.site)
        return app

    def _reclaim_folder(self, site: Site) -> None:
        site.registry.box.make_folder()
        self.take_again()
        self.note.leave(self.folder)
        if not self.settings.host_key:
            with suppress(CannotStart):
                data_folder.host_key(self.folder, self.key)


def _run(
    app: FastAPI, listeners: list[socket.socket], controls: Controls, on_ready: Callable[[Site], None]
) -> None:
    """Until it is told to stop, or a backup is to be restored."""
    on_windows = sys.platform == "win32"
    # No access log at all: the host link carries the key in its query.
    config = uvicorn.Config(
        app,
        loop=windows.LOOP if on_windows else "auto",
        log_level="warning",
        access_log=False,
        server_header=False,
        ws=Sockets,
        ws_max_size=limits.SOCKET_FRAME_BYTES,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_PATIENCE_SECONDS + 1,
    )
    server = _Server(config)
    server.controls, server.on_ready = controls, partial(on_ready, app.state.site)
    # It closes these copies. The port stays ours, and whoever calls during a restore waits for the answer.
    server.run([windows.LimitedListener.copy_of(each) if on_windows else each.dup() for each in listeners])


def _addresses(settings: Settings, port: int) -> Addresses:
    try:
        return Addresses(settings.host, port, settings.public_url)
    except Malformed as error:
        raise CannotStart(joined([_("The public address is not usable."), error.message], " ")) from error


def _tune_python() -> None:
    # What start-up allocated stays for good, so the collector need not walk it between taps.
    # A tap makes thousands of short-lived objects, which the default threshold would walk too.
    # The middle generation is kept small, since every table waits while it is walked.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 4, 250)
    # A command waits this long for a busy thread each time that it has used a socket or the disk.
    sys.setswitchinterval(0.0005)


def _keep_awake(stack: ExitStack) -> bool:
    from wakepy import keep

    # A Windows laptop with Modern Standby sleeps soon after its display does, whatever a program asks.
    mode = keep.presenting if sys.platform == "win32" else keep.running
    return bool(stack.enter_context(mode(on_fail="pass")).active)
