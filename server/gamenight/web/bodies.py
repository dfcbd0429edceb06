"""Request bodies, read only once the sender is known and never past their limit."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.types import Message

from gamenight import limits
from gamenight.engine.refusals import Malformed, TooLarge, first_fault

M = TypeVar("M", bound=BaseModel)


def _capped(request: Request, limit: int) -> Request:
    size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
    refusal = TooLarge("too_large", f"That is too large: the limit is {size}.")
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
    if sum(map(data.count, (b"{", b"[", b","))) > most_parts:
        raise TooLarge("too_large", f"That file has too many parts: the limit is {most_parts:,}.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Malformed("bad_body", "That is not JSON: it is not Unicode text.") from error
    if not text.strip():
        raise Malformed("bad_body", "That is empty, where JSON was expected.")
    return text


async def read_json(request: Request, model: type[M]) -> M:
    try:
        return model.model_validate_json(_as_text(await _capped(request, limits.COMMAND_BYTES).body()))
    except ValidationError as error:
        raise Malformed("bad_body", f"The request is malformed ({first_fault(error)}).") from error


async def read_bytes(request: Request) -> bytes:
    return await _capped(request, limits.UPLOAD_BYTES).body()


async def read_file(request: Request, most_parts: int = limits.TABLE_FILE_PARTS) -> str:
    return _as_text(await read_bytes(request), most_parts)


async def read_form_with_file(request: Request) -> tuple[dict[str, str], bytes]:
    async with _capped(request, limits.UPLOAD_BYTES).form(max_files=1) as form:
        file = form.get("file")
        if not isinstance(file, UploadFile):
            raise Malformed("bad_body", "Choose a file first.")
        return {name: value for name, value in form.items() if isinstance(value, str)}, await file.read()


async def read_upload(request: Request) -> str:
    return _as_text((await read_form_with_file(request))[1])


async def read_cells(request: Request) -> dict[str, str]:
    """Inputs that share a name are the parts of one list."""
    form: FormData = await _capped(request, limits.COMMAND_BYTES).form(max_files=0)
    return {name: ", ".join(str(part) for part in form.getlist(name) if part) for name in form}


async def read_form(request: Request) -> dict[str, str]:
    form: FormData = await _capped(request, limits.COMMAND_BYTES).form(max_files=0)
    return {name: value for name, value in form.items() if isinstance(value, str)}
