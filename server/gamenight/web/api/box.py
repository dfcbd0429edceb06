"""My box for programs: each kind as a sheet, and the whole box as a file."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from gamenight import limits
from gamenight.boxes import sharing, sheets
from gamenight.boxes.box import Box
from gamenight.boxes.columns import nearest
from gamenight.boxes.faults import as_sentence
from gamenight.engine import HasPack, _, joined
from gamenight.engine.game import AnyGame
from gamenight.engine.messages import translated
from gamenight.engine.refusals import Malformed, Missing
from gamenight.games import GAMES
from gamenight.web.access import require_host
from gamenight.web.api import schemas
from gamenight.web.bodies import body_as_file, form_with_file, read_bytes
from gamenight.web.pages.table import go_to
from gamenight.web.site import site_of

router = APIRouter(responses={"4XX": {"model": schemas.Error, "description": "Refused, with the reason"}})

_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}
_FILE = {
    "requestBody": {"required": True, "content": {"*/*": {"schema": {"type": "string", "format": "binary"}}}}
}


class SheetOut(BaseModel):
    added: list[str]
    changed: list[str]
    removed: list[str]
    ignored: list[str] = Field(default_factory=list, exclude_if=lambda columns: not columns)
    """The sheet's columns that are none of Game Night's, if it has any."""


def box_for(request: Request, game_id: str, kind: str | None = None) -> tuple[Box, AnyGame]:
    require_host(request)
    if game_id not in GAMES or (packed := HasPack.of(GAMES[game_id])) is None:
        raise Missing("unknown_game", _("There is no such game here."))
    pack_type = packed.pack_type
    if kind is not None and kind not in pack_type.kinds():
        problem = joined([_("There is no such kind of entry"), nearest(kind, pack_type.kinds())], "")
        raise Missing("unknown_kind", as_sentence(problem))
    return site_of(request).registry.box, GAMES[game_id]


def _download(data: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, media_type=_TYPES[name.rpartition(".")[2]], headers=headers)


def _flag(typed: str) -> bool:
    try:
        return TypeAdapter(bool).validate_python(typed or False)
    except ValidationError as error:
        raise Malformed(
            "bad_value", _("In the address, preview, keep and blanks are true or false.")
        ) from error


def _require_format(format: str) -> None:
    if format not in ("csv", "xlsx"):
        raise Missing("not_found", _("A sheet's address ends in .csv or .xlsx."))


@router.get("/api/packs/{game}")
async def list_kinds(request: Request, game: str) -> dict[str, str]:
    """Host only. The kinds of entry, with their titles."""
    box, found = box_for(request, game)
    kinds = (await asyncio.to_thread(box.contents, found)).pack.kinds()
    return {kind: translated(title) for kind, title in kinds.items()}


@router.get("/api/packs/{game}/{kind}.{format}")
async def download_sheet(request: Request, game: str, kind: str, format: str, blanks: str = "") -> Response:
    """Host only. The format is `csv` or `xlsx`. `blanks=true` adds a row for each card yet to be entered."""
    box, found = box_for(request, game, kind)
    _require_format(format)
    data = await asyncio.to_thread(
        lambda: sheets.download(box.contents(found), kind, format == "xlsx", _flag(blanks))
    )
    return _download(data, f"{game}-{kind}.{format}")


@router.post("/api/packs/{game}/{kind}.{format}", openapi_extra=_FILE)
async def upload_sheet(
    request: Request, game: str, kind: str, format: str, preview: str = "", keep: str = "", encoding: str = ""
) -> SheetOut:
    """Host only. It applies at once, unless `preview=true`. With `keep=true`, nothing is removed."""
    box, found = box_for(request, game, kind)
    _require_format(format)
    data = await read_bytes(request)
    edit = await asyncio.to_thread(
        sheets.take_sheet, box, found, kind, data, preview=_flag(preview), keep=_flag(keep), encoding=encoding
    )
    changed = [each.name for each in edit.changed]
    return SheetOut(added=edit.added, changed=changed, removed=edit.removed, ignored=edit.ignored)


@router.get("/api/box")
async def export_box(request: Request) -> Response:
    """Host only. Every game's box and the photos, as a zip file."""
    require_host(request)
    return _download(await asyncio.to_thread(sharing.export, site_of(request).registry.box), "my-box.zip")


@router.post("/api/box", openapi_extra=_FILE)
async def import_box(request: Request) -> list[str]:
    """Host only. The body is that file. Answers with the games whose box it replaced."""
    require_host(request)
    async with body_as_file(request, limits.BOX_BYTES) as file:
        return await asyncio.to_thread(sharing.import_box, site_of(request).registry.box, file)


@router.post("/box", include_in_schema=False)
async def import_box_by_form(request: Request) -> Response:
    require_host(request)
    async with form_with_file(request, limits.BOX_BYTES) as (_values, file):
        await asyncio.to_thread(sharing.import_box, site_of(request).registry.box, file)
    return go_to(request, "/box?imported")
