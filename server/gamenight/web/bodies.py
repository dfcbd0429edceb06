"""Request bodies, read only once the sender is known and never past their limit."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.types import Message

from gamenight import limits
from gamenight.engine import _
from gamenight.engine.refusals import Failed, Malformed, TooLarge
from gamenight.engine.validation import first_fault
from gamenight.store.file_kinds import FileKind, expecting
from gamenight.tables.transfer.pieces import parts_in

M = TypeVar("M", bound=BaseModel)


def _capped(request: Request, limit: int) -> Request:
    size = _("{size:,} MB", size=limit // 2**20) if limit >= 2**20 else _("{size} KB", size=limit // 2**10)
    refusal = TooLarge("too_large", _("That is too large: the limit is {size}.", size=size))
    if int(request.headers.get("content-length", 0)) > limit:
        raise refusal
    received = 0

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise refusal
        return message

    return Request(request.scope, receive)


def _as_text(data: bytes, most_parts: int = limits.TABLE_FILE_PARTS) -> str:
    if parts_in(data) > most_parts:
        raise TooLarge(
            "too_large",
            _("That file has too many parts: the limit is {limit:,}.", limit=most_parts),
        )
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Malformed("bad_body", _("That is not JSON: it is not Unicode text.")) from error
    if not text.strip():
        raise Malformed("bad_body", _("That is empty, where JSON was expected."))
    return text


async def read_json(request: Request, model: type[M]) -> M:
    try:
        return model.model_validate_json(_as_text(await _capped(request, limits.COMMAND_BYTES).body()))
    except ValidationError as error:
        raise Malformed(
            "bad_body", _("The request is malformed ({fault}).", fault=first_fault(error))
        ) from error


async def read_bytes(request: Request, limit: int = limits.UPLOAD_BYTES) -> bytes:
    return await _capped(request, limit).body()


async def _file_as_text(data: bytes, most_parts: int, kind: FileKind) -> str:
    def read() -> str:
        with expecting(kind, data):
            return _as_text(data, most_parts)

    return await asyncio.to_thread(read)


async def read_file(
    request: Request, most_parts: int = limits.TABLE_FILE_PARTS, kind: FileKind = FileKind.TABLE
) -> str:
    return await _file_as_text(await read_bytes(request), most_parts, kind)


async def read_upload(request: Request) -> str:
    data = (await read_form_with_file(request))[1]
    return await _file_as_text(data, limits.TABLE_FILE_PARTS, FileKind.TABLE)


async def read_form_with_file(
    request: Request, limit: int = limits.UPLOAD_BYTES
) -> tuple[dict[str, str], bytes]:
    async with form_with_file(request, limit) as (values, file):
        return values, await asyncio.to_thread(file.read)


@asynccontextmanager
async def form_with_file(request: Request, limit: int) -> AsyncIterator[tuple[dict[str, str], IO[bytes]]]:
    with _needing_room():
        form = await _capped(request, limit).form(max_files=1)
    try:
        if not isinstance(file := form.get("file"), UploadFile):
            raise Malformed("bad_body", _("Choose a file first."))
        yield {name: value for name, value in form.items() if isinstance(value, str)}, file.file
    finally:
        await form.close()


@asynccontextmanager
async def body_as_file(request: Request, limit: int) -> AsyncIterator[IO[bytes]]:
    """For a body that may be too large to hold in memory."""
    with SpooledTemporaryFile(limits.UPLOAD_BYTES) as file:
        with _needing_room():
            async for chunk in _capped(request, limit).stream():
                await asyncio.to_thread(file.write, chunk)
        yield file


@contextmanager
def _needing_room() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failed(
            "not_saved", _("The laptop cannot take that file ({cause}).", cause=error.strerror)
        ) from error


async def read_cells(request: Request) -> dict[str, str]:
    """Inputs that share a name are the parts of one list."""
    form: FormData = await _capped(request, limits.COMMAND_BYTES).form(max_files=0)
    return {name: ", ".join(str(part) for part in form.getlist(name) if part) for name in form}


async def read_form(request: Request) -> dict[str, str]:
    form: FormData = await _capped(request, limits.COMMAND_BYTES).form(max_files=0)
    return {name: value for name, value in form.items() if isinstance(value, str)}
