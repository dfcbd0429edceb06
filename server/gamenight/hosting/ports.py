"""Taking a port, on every address that the host link or a QR code can lead to."""

import errno
import socket
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from gamenight.engine import _
from gamenight.hosting import CannotStart
from gamenight.settings import Settings
from gamenight.store import files
from gamenight.web.addresses import ANY_ADDRESS

_LAST_PORT = "last-port"
_AN_EVENING_SECONDS = 12 * 3600
_NEIGHBOURS = 10
_ANY_PORT = [0] * 5
"""Several tries, since the port that is free on one address can be taken on another."""
_NO_IPV6 = (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT, errno.EPROTONOSUPPORT)


def asked_for(settings: Settings) -> int | None:
    return settings.port if "port" in settings.model_fields_set else None


def take(settings: Settings, folder: Path) -> list[socket.socket]:
    """The port that was asked for. If none was, the usual one, or else the fallback of last time."""
    if (asked := asked_for(settings)) is not None:
        return _first_free(settings.host, [asked] if asked else _ANY_PORT)
    usual = settings.port
    neighbours = range(usual + 1, usual + _NEIGHBOURS)
    listeners = _first_free(settings.host, [*_ports_to_try_first(usual, folder), *neighbours, *_ANY_PORT])
    if (port := listeners[0].getsockname()[1]) != usual:
        with suppress(OSError):
            files.write(folder / _LAST_PORT, str(port).encode())
    return listeners


def _ports_to_try_first(usual: int, folder: Path) -> list[int]:
    """A fallback of the same evening comes before the usual one, because phones are still looking for it."""
    file = folder / _LAST_PORT
    with suppress(OSError, ValueError):
        if 0 < (last := int(file.read_bytes())) < 2**16:
            is_tonights = time.time() - file.stat().st_mtime < _AN_EVENING_SECONDS
            return [last, usual] if is_tonights else [usual, last]
    return [usual]


def _first_free(host: str, ports: list[int]) -> list[socket.socket]:
    *earlier, last = ports
    for port in earlier:
        # Not only a port in use: Windows refuses those that it has set aside for virtual machines.
        with suppress(OSError):
            return _listen(host, port)
    try:
        return _listen(host, last)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = _(
                "Port {port} is already in use. Close what uses it, or choose another with --port.", port=last
            )
        else:
            message = _(
                "Cannot listen on {host}, port {port}: {reason}.",
                host=host,
                port=last,
                reason=str(error.strerror),
            )
        raise CannotStart(message) from error


def _listen(host: str, port: int) -> list[socket.socket]:
    """The host link carries the key to "localhost", so both addresses of that name must be ours."""
    with ExitStack() as stack:
        listeners: list[socket.socket] = []

        def add(address: str) -> None:
            nonlocal port
            listeners.append(stack.enter_context(_bind(address, port)))
            port = listeners[0].getsockname()[1]

        if host in ANY_ADDRESS:
            # macOS and Windows give us all addresses while another program has this one, and that one wins.
            with _bind("127.0.0.1", port) as probe:
                port = probe.getsockname()[1]
            add("0.0.0.0")
            # Linux refuses this to us, and so to every other program too.
            with suppress(OSError):
                add("127.0.0.1")
        else:
            add(host)
        if host == "::":
            _bind("::1", port).close()
            add("::")
            with suppress(OSError):
                add("::1")
        elif host in (*ANY_ADDRESS, "localhost"):
            try:
                add("::1")
            except OSError as error:
                if error.errno not in _NO_IPV6:
                    raise
        stack.pop_all()
    return listeners


def _bind(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listener = socket.create_server((address, port), family=family)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
