"""What serving on Windows needs."""

import ctypes
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar
from weakref import WeakSet

LOOP = "asyncio:SelectorEventLoop"
"""The usual loop of Windows stops listening for good if a phone drops while it is being accepted."""
MOST_CONNECTIONS = 500
"""That loop ends with an error once it watches more than 512 sockets."""

_CLOSE, _LOG_OFF, _SHUT_DOWN = 2, 5, 6


class LimitedListener(socket.socket):
    """Hangs up on whoever would be one connection too many."""

    _accepted: ClassVar[WeakSet[socket.socket]] = WeakSet()

    @classmethod
    def copy_of(cls, listener: socket.socket) -> "LimitedListener":
        return cls(listener.family, listener.type, fileno=listener.dup().detach())

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        if sum(each.fileno() != -1 for each in self._accepted) >= MOST_CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError
        self._accepted.add(connection)
        return connection, address


@contextmanager
def when_the_window_closes(stop: Callable[[], None]) -> Iterator[None]:
    """Windows ends the process once the handler returns, or after 5 seconds. So it waits for the block."""
    if sys.platform != "win32":
        yield
        return
    ended = threading.Event()

    def handle(event: int) -> bool:
        if is_closing := event in (_CLOSE, _LOG_OFF, _SHUT_DOWN):
            stop()
            ended.wait()
        return is_closing

    handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle)
    ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        ended.set()
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
