"""An export's pack and log in compressed pieces, for a table too long for the limit on uploads."""

import base64
import json
import time
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from gamenight import limits
from gamenight.engine import _
from gamenight.engine.game import require

_IN_A_PIECE = 250

T = TypeVar("T")


def runs(items: list[T]) -> list[list[T]]:
    return [items[start : start + _IN_A_PIECE] for start in range(0, len(items), _IN_A_PIECE)]


def parts_in(data: bytes) -> int:
    """At least as many as the JSON has values."""
    return sum(map(data.count, (b"{", b"[", b",")))


def parsed(text: str | bytes) -> Any:
    # Calling back into Python for each object and number lets other threads run during a long file.
    return json.loads(
        text,
        object_hook=lambda value: value,
        parse_int=lambda digits: int(digits),
        parse_float=lambda digits: float(digits),
    )


def compressed(piece: bytes) -> str:
    return base64.b64encode(zlib.compress(piece)).decode()


def opened(pieces: Iterable[str]) -> Iterator[Any]:
    room = limits.UNPACKED_TABLE_BYTES
    for piece in pieces:
        data = zlib.decompressobj().decompress(base64.b64decode(piece), limits.UPLOAD_BYTES)
        room -= len(data)
        require(
            room >= 0 and parts_in(data) <= limits.TABLE_FILE_PARTS, _("it unpacks to more than the limit")
        )
        # zlib frees Python's lock too briefly for a waiting thread to get it, yet that restarts its wait.
        time.sleep(0.0001)
        yield parsed(data)
