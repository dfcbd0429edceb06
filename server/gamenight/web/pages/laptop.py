"""The host's buttons for the program itself: Quit and Backups."""

import asyncio
import hmac
from enum import Enum
from pathlib import Path
from typing import IO, NamedTuple, Protocol, cast

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel

from gamenight import limits
from gamenight.engine import _
from gamenight.engine.refusals import Missing, Unidentified
from gamenight.web.access import require_host
from gamenight.web.bodies import form_with_file, read_form
from gamenight.web.pages.table import go_to
from gamenight.web.rendering.templates import page

router = APIRouter(include_in_schema=False)

TICKET_HEADER = "X-Gamenight-Ticket"


class Cause(Enum):
    """Why a backup was made. The value is its label."""

    AUTOMATIC = _("Automatic")
    ASKED = _("Made by you")
    UPGRADE = _("Before an upgrade, without My box")
    REPLACED = _("What a restore replaced")


class Backup(NamedTuple):
    made_at: float
    path: Path
    cause: Cause

    @property
    def is_file(self) -> bool:
        return bool(self.path.suffix)


class Running(BaseModel):
    host_link: str


class Laptop(Protocol):
    """Whatever runs the web application puts one in its state."""

    folder: Path
    ticket: str
    host_link: str
    restore_fault: str

    @property
    def restoring(self) -> bool: ...

    def quit(self) -> str:
        """Returns why there is no backup, if there is none."""

    def back_up(self) -> None: ...

    def backups(self) -> list[Backup]:
        """The newest first."""

    def restore(self, backup: Path | IO[bytes]) -> None:
        """Checks it, and then has the server stop and start again around it."""


def _laptop(request: Request) -> Laptop:
    if not hasattr(request.app.state, "laptop"):
        raise Missing("not_found", _("Game Night is part of another program here, which looks after that."))
    return cast(Laptop, request.app.state.laptop)


def _for_the_host(request: Request) -> Laptop:
    require_host(request)
    return _laptop(request)


@router.get("/running")
async def running(request: Request) -> Running:
    """For a second start, which has read the ticket in the data folder."""
    laptop = _laptop(request)
    if not hmac.compare_digest(request.headers.get(TICKET_HEADER, "").encode(), laptop.ticket.encode()):
        raise Unidentified("host_only", _("Only the host can do that."))
    return Running(host_link=laptop.host_link)


@router.post("/quit")
async def quit(request: Request) -> Response:
    return page("laptop/stopped.html", fault=await asyncio.to_thread(_for_the_host(request).quit))


@router.get("/backups")
async def backups(request: Request) -> Response:
    laptop = _for_the_host(request)
    return page(
        "laptop/backups.html",
        backups=await asyncio.to_thread(laptop.backups),
        folder=laptop.folder / "backups",
        done=request.query_params.get("done"),
        restore_fault=laptop.restore_fault,
    )


@router.post("/backups")
async def back_up(request: Request) -> Response:
    await asyncio.to_thread(_for_the_host(request).back_up)
    return go_to(request, "/backups?done=backup")


async def _named(laptop: Laptop, name: str) -> Path:
    for backup in await asyncio.to_thread(laptop.backups):
        if backup.path.name == name:
            return backup.path
    raise Missing("not_found", _("That backup is no longer there. Reload the page."))


@router.get("/backups/file")
async def download(request: Request, name: str = "") -> Response:
    path = await _named(_for_the_host(request), name)
    if path.is_dir():
        raise Missing("not_found", _("That backup is a folder, which can be restored but not downloaded."))
    # Safari would unpack a file that ends in .zip.
    name = path.with_suffix(".gamenight").name if path.suffix == ".zip" else name
    return FileResponse(path, media_type="application/octet-stream", filename=name)


@router.post("/backups/restore")
async def restore(request: Request) -> Response:
    laptop = _for_the_host(request)
    await asyncio.to_thread(laptop.restore, await _named(laptop, (await read_form(request)).get("name", "")))
    return page("laptop/restoring.html")


@router.post("/backups/upload")
async def restore_a_file(request: Request) -> Response:
    laptop = _for_the_host(request)
    async with form_with_file(request, limits.BOX_BYTES) as (_values, file):
        await asyncio.to_thread(laptop.restore, file)
    return page("laptop/restoring.html")


@router.get("/backups/restored")
async def restored(request: Request) -> Response:
    if _for_the_host(request).restoring:
        return Response(status_code=204)
    return go_to(request, "/backups?done=restore")
