"""Writing a file so that a power cut leaves the old one or the new one, and never half of either."""

import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

DRAFT = ".new"
HELD_SECONDS = 3 if sys.platform == "win32" else 0
"""Windows refuses a file while an antivirus, OneDrive or another thread has it open, which soon passes."""


def with_retries(work: Callable[[], T]) -> T:
    deadline = time.monotonic() + HELD_SECONDS
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return work()
        time.sleep(0.02)
    return work()


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yields where to write. When the block has ended, that is on the disk under the name `path`."""
    make_folder(path.parent)
    draft = path.with_name(f".{secrets.token_hex(8)}{DRAFT}")
    try:
        yield draft
        move(draft, path)
    finally:
        with_retries(partial(draft.unlink, missing_ok=True))


def write(path: Path, data: bytes, mode: int = 0o666) -> None:
    with drafting(path) as draft:
        draft.touch(mode)
        draft.write_bytes(data)


def move(source: Path, target: Path) -> None:
    """Renames a file, or a folder with all that is in it. Its contents reach the disk before its name."""
    make_folder(target.parent)
    for path in [*source.rglob("*"), source]:
        with_retries(partial(_flush, path))
    with_retries(partial(source.replace, target))
    for folder in {source.parent, target.parent}:
        _flush(folder)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _flush(folder.parent)


def _flush(path: Path) -> None:
    if path.is_dir():
        # Windows cannot open a folder, and some network drives cannot flush one.
        with suppress(OSError):
            _sync(path, os.O_RDONLY)
    else:
        _sync(path, os.O_RDWR if os.name == "nt" else os.O_RDONLY)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's own cache. Some network drives can do no more.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
