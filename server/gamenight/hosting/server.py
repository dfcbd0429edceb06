"""`gamenight serve`: take the folder and the port, greet the host, and run until told to stop."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import FrameType

import uvicorn

from gamenight import limits
from gamenight.engine.refusals import Malformed
from gamenight.hosting import CannotStart, backups, data_folder
from gamenight.hosting.greeting import greet, host_link
from gamenight.settings import Settings
from gamenight.web.addresses import Addresses
from gamenight.web.app import create_app

_PATIENCE_SECONDS = 2


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]
    on_stopped: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        logging.getLogger("uvicorn.error").addFilter(_is_no_cancellation)
        asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._hang_up)
        await super().shutdown(sockets)
        self.on_stopped()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Stopping takes seconds at most, so a second Ctrl+C need not skip the saving."""
        if not self.should_exit:
            super().handle_exit(sig, frame)

    def terminal_closed(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True

    def _hang_up(self) -> None:
        """On the phones that have stalled in the middle of a request or a push."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def serve(settings: Settings) -> None:
    folder = settings.data_dir.expanduser().resolve()
    with ExitStack() as stack:
        take_again = stack.enter_context(data_folder.occupied(folder))
        listener = stack.enter_context(_listen(settings.host, settings.port))
        try:
            addresses = Addresses(settings.host, listener.getsockname()[1], settings.public_url)
        except Malformed as error:
            raise CannotStart(f"The public address is not usable. {error.message}") from error
        backup = data_folder.prepare_database(folder)
        backups.keep_rotating(folder)
        key = settings.host_key or data_folder.host_key(folder)
        app = create_app(folder / data_folder.DATABASE, key, addresses, settings.rate_limits)
        awake = settings.keep_awake and _keep_awake(stack)

        def reclaim_folder() -> None:
            app.state.site.hall.box.make_folder()
            take_again()
            if not settings.host_key:
                with suppress(CannotStart):
                    data_folder.host_key(folder, key)

        app.state.site.hall.store.reclaim_folder = reclaim_folder

        def on_ready() -> None:
            # What start-up allocated stays for good, so the collector need not walk it between taps.
            # A tap makes thousands of short-lived objects, which the default threshold would walk too.
            # The middle generation is kept small, since every table waits while it is walked.
            gc.collect()
            gc.freeze()
            gc.set_threshold(20_000, 4, 250)
            # A command waits this long for a busy thread each time that it has used a socket or the disk.
            sys.setswitchinterval(0.0005)
            greet(app.state.site, folder, backup, may_sleep=settings.keep_awake and not awake)
            if settings.browser:
                threading.Thread(
                    target=webbrowser.open, args=[host_link(app.state.site)], daemon=True
                ).start()

        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        # No access log at all: the host link carries the key in its query.
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=limits.SOCKET_FRAME_BYTES,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=_PATIENCE_SECONDS + 1,
        )
        server = _Server(config)
        server.on_ready, server.on_stopped = on_ready, lambda: backups.rotate_or_say_why(folder)
        # Under nohup the signal is ignored, and stays so.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
            stack.callback(signal.signal, signal.SIGHUP, signal.signal(signal.SIGHUP, server.terminal_closed))
        server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is already in use. Close what uses it, or choose another with --port."
            ) from error
        raise CannotStart(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _keep_awake(stack: ExitStack) -> bool:
    from wakepy import keep

    return bool(stack.enter_context(keep.running(on_fail="pass")).active)
