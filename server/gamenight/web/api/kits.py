"""The host's own kits: listing, exporting, importing and deleting them, and filling one from a sheet."""

import asyncio
from itertools import count
from typing import IO
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from gamenight import limits
from gamenight.boxes.kits import files, sheets
from gamenight.boxes.kits.saved import SavedKit
from gamenight.engine import HasKits, HasQuestOption, _, likeness
from gamenight.engine.drawn_quests import drawn_quest_value
from gamenight.engine.messages import translated
from gamenight.engine.refusals import Illegal, Missing
from gamenight.games import GAMES
from gamenight.store import queries
from gamenight.tables.info import NAME
from gamenight.tables.loading import load_game
from gamenight.tables.saved_quests import saved_under
from gamenight.web.access import require_host
from gamenight.web.api import schemas
from gamenight.web.bodies import body_as_file, read_bytes
from gamenight.web.site import site_of

router = APIRouter(responses=schemas.REFUSALS)

_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": {"schema": {}}}}}
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class HostsKits:
    """One game's kits, for a request that has proved to be the host's. They are kept as saved quests are."""

    def __init__(self, request: Request, game_id: str, game: HasKits) -> None:
        self.game_id, self.game = game_id, game
        self._site = site_of(request)
        self.box, self._store = self._site.registry.box, self._site.registry.store

    @classmethod
    async def of(cls, request: Request, game_id: str, kind: str | None = None) -> "HostsKits":
        require_host(request)
        await load_game(game_id)
        if (game := HasKits.of(GAMES.get(game_id))) is None:
            raise Missing("no_editor", _("That game has no kits."))
        if kind is not None and kind not in game.kit_type.kinds():
            raise Missing("unknown_kind", _("A kit has no such part."))
        return cls(request, game_id, game)

    async def names(self) -> tuple[str, ...]:
        return await self._store.transact(queries.saved_quest_names, self.game_id)

    async def read(self, name: str) -> SavedKit:
        if (text := await saved_under(self._store, self.game_id, name)) is None:
            raise Missing("unknown_kit", _("You have no kit of that name."))
        return await asyncio.to_thread(SavedKit.read, self.game, text)

    async def save(self, name: str, kit: SavedKit | None) -> None:
        """With None, it is deleted."""
        text = await asyncio.to_thread(lambda: kit.text if kit else None)
        await self._site.registry.save_quest(self.game_id, name, text)

    def alone(self) -> asyncio.Lock:
        """No other edit comes between reading a kit and saving it."""
        return self._site.editing_kits

    async def free_name(self, wanted: object) -> str:
        """With a number, if a kit has that name or one that looks like it."""
        name, taken = NAME.check_text(wanted), {*map(likeness, await self.names())}
        numbered = (f"{name[: limits.NAME_LENGTH - 5]} {number}" for number in count(2))
        return name if likeness(name) not in taken else next(n for n in numbered if likeness(n) not in taken)

    async def open_table(self, name: str) -> str:
        """Its code."""
        taking = HasQuestOption.of(self.game)
        assert taking is not None
        options = {taking.quest_option: drawn_quest_value(name)}
        return await self._site.registry.create(self.game_id, options, name, preselects=True)

    async def require_free(self, name: str, but: str | None = None) -> None:
        if any(likeness(each) == likeness(name) for each in await self.names() if each != but):
            raise Illegal("name_taken", _("You have a kit called “{name}” already.", name=name))

    async def from_file(self, file: IO[bytes]) -> tuple[object, SavedKit]:
        return await asyncio.to_thread(files.read, self.box, self.game_id, self.game.kit_type, file)

    async def take_sheet(self, name: str, kind: str, data: bytes, encoding: str) -> sheets.Uploaded:
        async with self.alone():
            uploaded = await asyncio.to_thread(sheets.upload, await self.read(name), kind, data, encoding)
            await self.save(name, uploaded.kit)
        return uploaded


class KitSaved(BaseModel):
    name: str
    warnings: list[str]


class SheetTaken(BaseModel):
    added: int
    changed: int
    ignored: list[str]


def _download(data: bytes, media_type: str, name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})


@router.get("/api/games/{game}/kits")
async def list_kits(request: Request, game: str) -> list[str]:
    """Host only. The option that chooses a kit takes each of these names as `drawn:NAME`."""
    return list(await (await HostsKits.of(request, game)).names())


@router.get("/api/games/{game}/kit")
async def export_kit(request: Request, game: str, name: str = "") -> Response:
    """Host only. A zip file that holds the kit and its pictures."""
    kits = await HostsKits.of(request, game)
    data = await asyncio.to_thread(files.export, kits.box, game, name, await kits.read(name))
    return _download(data, "application/zip", f"{name}.kit.zip")


@router.put("/api/games/{game}/kit", openapi_extra=_FILE)
async def import_kit(request: Request, game: str, name: str = "", replace: str = "") -> KitSaved:
    """Host only. With no name it has the one in the file. A name that is taken needs `replace=true`."""
    kits = await HostsKits.of(request, game)
    async with body_as_file(request, limits.BOX_BYTES) as file:
        own_name, kit = await kits.from_file(file)
    name = NAME.check_text(name or own_name or "")
    async with kits.alone():
        if replace != "true":
            await kits.require_free(name)
        await kits.save(name, kit)
    return KitSaved(name=name, warnings=[*map(translated, kit.in_play.warnings())])


@router.delete("/api/games/{game}/kit")
async def delete_kit(request: Request, game: str, name: str = "") -> schemas.Done:
    """Host only. Tables that play it keep their own copy."""
    kits = await HostsKits.of(request, game)
    async with kits.alone():
        if name not in await kits.names():
            raise Missing("unknown_kit", _("You have no kit of that name."))
        await kits.save(name, None)
    return schemas.Done()


@router.get("/api/games/{game}/kit/{kind}")
async def download_sheet(request: Request, game: str, kind: str, name: str = "", xlsx: str = "") -> Response:
    """Host only. One kind of a kit's entries as CSV, or with `xlsx=true` as that."""
    kit, is_xlsx = await (await HostsKits.of(request, game, kind)).read(name), xlsx == "true"
    data = await asyncio.to_thread(sheets.download, kit, kind, is_xlsx)
    return _download(data, _XLSX if is_xlsx else "text/csv", f"{name} {kind}.{'xlsx' if is_xlsx else 'csv'}")


@router.post("/api/games/{game}/kit/{kind}", openapi_extra=_FILE)
async def upload_sheet(
    request: Request, game: str, kind: str, name: str = "", encoding: str = ""
) -> SheetTaken:
    """Host only. Takes a CSV or xlsx file. Its rows add entries, or change those of the same name."""
    kits = await HostsKits.of(request, game, kind)
    _kit, added, changed, ignored = await kits.take_sheet(name, kind, await read_bytes(request), encoding)
    return SheetTaken(added=added, changed=changed, ignored=ignored)
