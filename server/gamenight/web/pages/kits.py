"""The kit editor: the list of kits, and one page for each. Every change is saved at once."""

import asyncio
from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from gamenight import limits
from gamenight.boxes.kits import forms
from gamenight.boxes.kits.saved import SavedKit
from gamenight.engine import Malformed, _
from gamenight.engine.messages import translated
from gamenight.games import GAMES
from gamenight.tables.info import NAME
from gamenight.web.api.kits import HostsKits
from gamenight.web.bodies import form_with_file, read_cells, read_form, read_form_with_file
from gamenight.web.pages.photos import take_photo
from gamenight.web.pages.table import go_to
from gamenight.web.presenters.kits import KitList, KitPage, address_of, news_of
from gamenight.web.rendering.templates import page

router = APIRouter(include_in_schema=False)


@router.get("/games/{game}/kits")
async def kit_list(request: Request, game: str) -> Response:
    kits = await HostsKits.of(request, game)
    return page("kits/list.html", shown=KitList(GAMES[game], await kits.names()))


@router.post("/games/{game}/kits")
async def new_kit(request: Request, game: str) -> Response:
    kits, form = await HostsKits.of(request, game), await read_form(request)
    name, kit = NAME.check_text(form.get("name", "")), SavedKit(kits.game.kit_type())
    if built_in := form.get("built_in"):
        kit = SavedKit.copy_of(kits.game.built_in_kit(KitList(GAMES[game], ()).options_for(built_in)))
    async with kits.alone():
        await kits.require_free(name)
        await kits.save(name, kit)
    return go_to(request, address_of(game, name))


@router.post("/games/{game}/kits/import")
async def import_kit(request: Request, game: str) -> Response:
    kits = await HostsKits.of(request, game)
    async with form_with_file(request, limits.BOX_BYTES) as (_values, file):
        own_name, kit = await kits.from_file(file)
    async with kits.alone():
        await kits.save(name := await kits.free_name(own_name or translated(_("Imported kit"))), kit)
    return go_to(request, address_of(game, name))


@router.post("/games/{game}/kits/photos")
async def kit_photo(request: Request, game: str) -> dict[str, str]:
    await HostsKits.of(request, game)
    return await take_photo(request, None)


@router.get("/games/{game}/kit")
async def kit_page(request: Request, game: str, name: str = "", edit: str = "", q: str = "") -> Response:
    kit = await (await HostsKits.of(request, game)).read(name)
    return await asyncio.to_thread(page, "kits/page.html", shown=KitPage(GAMES[game], name, kit, edit, q))


@router.post("/games/{game}/kit")
async def manage_kit(request: Request, game: str, name: str = "") -> Response:
    """Rename it, delete it, or open a table with it."""
    kits, form = await HostsKits.of(request, game), await read_form(request)
    async with kits.alone():
        kit = await kits.read(name)
        if form.get("do") == "play":
            return go_to(request, f"/t/{await kits.open_table(name)}/host")
        if form.get("do") == "delete":
            await kits.save(name, None)
            return go_to(request, f"/games/{game}/kits")
        if (new := NAME.check_text(form.get("name", ""))) != name:
            await kits.require_free(new, but=name)
            await kits.save(new, kit)
            await kits.save(name, None)
    return go_to(request, address_of(game, new))


async def _edited(kits: HostsKits, name: str, edit: Callable[[SavedKit], SavedKit]) -> Response:
    async with kits.alone():
        kit = await asyncio.to_thread(edit, await kits.read(name))
        await kits.save(name, kit)
    return await _parts(KitPage(GAMES[kits.game_id], name, kit))


async def _parts(shown: KitPage) -> Response:
    return await asyncio.to_thread(page, "kits/changed.html", shown=shown)


@router.post("/games/{game}/kit/{kind}/tick")
async def tick(request: Request, game: str, kind: str, name: str = "") -> Response:
    kits, form = await HostsKits.of(request, game, kind), await read_form(request)
    part = next(part for part in kits.game.kit_type.parts if kind in part.kinds)
    return await _edited(kits, name, lambda kit: kit.ticked(part, form.get("ticked") == "true"))


@router.post("/games/{game}/kit/{kind}/entry")
async def save_entry(
    request: Request, game: str, kind: str, name: str = "", id: str | None = None
) -> Response:
    kits, form = await HostsKits.of(request, game, kind), await read_cells(request)
    parts = await _edited(kits, name, lambda kit: forms.submitted(kits.box, kit, kind, id, form))
    if id is None or kits.game.kit_type.most[kind] == 1:
        return parts
    # The page's address still names the entry whose form was open.
    return go_to(request, f"{address_of(game, name, q=request.query_params.get('q', ''))}#{kind}-{id}")


@router.post("/games/{game}/kit/{kind}/{action}")
async def arrange(
    request: Request, game: str, kind: str, action: str, name: str = "", id: str = ""
) -> Response:
    kits = await HostsKits.of(request, game, kind)
    match action:
        case "remove":
            return await _edited(kits, name, lambda kit: kit.without(kind, [id]))
        case "remove-all":
            return await _edited(kits, name, lambda kit: kit.without(kind, list(kit.entries(kind))))
        case "earlier":
            return await _edited(kits, name, lambda kit: kit.moved_earlier(kind, id))
        case "sheet":
            values, data = await read_form_with_file(request)
            uploaded = await kits.take_sheet(name, kind, data, values.get("encoding", ""))
            return await _parts(KitPage(GAMES[game], name, uploaded.kit, news={kind: news_of(uploaded)}))
    raise Malformed("bad_value", _("The kit editor cannot do that."))
