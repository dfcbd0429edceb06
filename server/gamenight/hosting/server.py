"""`gamenight serve`: take the folder and the port, greet the host, and run until told to stop."""

import errno
import gc
import logging
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack

import uvicorn

from gamenight import limits
from gamenight.engine.refusals import Malformed
from gamenight.hosting import CannotStart, backups, data_folder
from gamenight.hosting.greeting import greet, host_link
from gamenight.settings import Settings
from gamenight.web.addresses import Addresses
from gamenight.web.app import create_app


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]
    on_stopped: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        self.on_stopped()


def serve(settings: Settings) -> None:
    folder = settings.data_dir.expanduser().resolve()
    with ExitStack() as stack:
        stack.enter_context(data_folder.occupied(folder))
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

        def on_ready() -> None:
            # What start-up allocated stays for good, so the collector need not walk it between taps.
            # A tap makes thousands of short-lived objects, which the default threshold would walk too.
            gc.collect()
            gc.freeze()
            gc.set_threshold(20_000, 20, 50)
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
            timeout_graceful_shutdown=3,
        )
        server = _Server(config)
        server.on_ready, server.on_stopped = on_ready, lambda: backups.rotate_or_say_why(folder)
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
