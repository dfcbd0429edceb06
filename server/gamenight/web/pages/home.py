"""The front page: saved tables and a new one for the host, a box for the table's code for everyone else."""

import asyncio
import hmac

from fastapi import APIRouter, Request, Response

from gamenight.engine import HOST, _
from gamenight.engine.refusals import Missing, Unidentified
from gamenight.games import GAMES
from gamenight.store import queries
from gamenight.tables import demos
from gamenight.tables.registry import Listing
from gamenight.tables.tokens import hash_token, new_token
from gamenight.web.access import address_of, is_host, require_host, visit
from gamenight.web.bodies import read_form, read_upload
from gamenight.web.cookies import remembered_hashes, seat_tokens
from gamenight.web.pages.table import accept_host_link, go_to
from gamenight.web.presenters.home import game_cards, saved_table, saved_tables
from gamenight.web.rendering.templates import page
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)

ADDRESS_PREFERENCE = "address"


@router.get("/")
async def home(request: Request) -> Response:
    if "key" in request.query_params:
        if welcome := accept_host_link(request):
            return welcome
        raise Unidentified(
            "wrong_key",
            _("That host key is wrong. Start Game Night again on the laptop, and it opens your front page."),
        )
    if is_host(request):
        registry = site_of(request).registry
        tables = saved_tables(await registry.listings())
        faults = await asyncio.to_thread(registry.box.faults_in_use)
        return page("home.html", cards=game_cards(), tables=tables, faults=faults)
    return page("guest.html", waiting=False, seated=map(saved_table, await _seats_of(request)))


async def _seats_of(request: Request) -> list[Listing]:
    """The latest tables at which this browser has a seat."""
    hashes = {*map(hash_token, seat_tokens(request).values()), *await remembered_hashes(request)}
    tables = await site_of(request).registry.listings() if hashes else []
    return [
        table
        for table in tables
        if any(seat.token_hash in hashes for seat in table.info.seats)
        and not (table.info.archived or table.info.moved_to)
    ][:3]


@router.post("/join")
async def join_by_code(request: Request) -> Response:
    visitor = await visit(request, (await read_form(request)).get("code", ""))
    return go_to(request, f"/t/{visitor.table.code}")


@router.get("/join/{door_key}")
async def join_latest(request: Request, door_key: str) -> Response:
    site, address = site_of(request), address_of(request)
    site.throttle.check_guesses(address)
    if not hmac.compare_digest(door_key.encode(), site.door_key.encode()):
        site.throttle.wrong_guess(address, door_key)
        raise Missing("wrong_link", _("This join link is out of date. Scan the code on the host's screen."))
    # Only a table whose dashboard is open, so that an early guest does not land at last week's.
    hosted = [
        code
        for code, seen in site.audiences.items()
        if any(w.screen_key.viewer == HOST for w in seen.watchers)
    ]
    for listing in await site.registry.listings():
        if listing.code in hosted:
            return go_to(request, f"/t/{listing.code}")
    return page("guest.html", headers={"Refresh": "2"}, waiting=True)


@router.post("/tables")
async def new_table(request: Request) -> Response:
    require_host(request)
    registry, form = site_of(request).registry, await read_form(request)
    if "demo" in form:
        code, seat = await demos.start(registry, form["demo"])
        return go_to(
            request,
            f"/t/{code}?seat={seat}&demo" if GAMES[form["demo"]].demo.has_secrets else f"/t/{code}/host?demo",
        )
    code = await registry.create(form.get("game", ""), {}, preselects=True)
    return go_to(request, f"/t/{code}/host")


@router.post("/tables/import")
async def import_table(request: Request) -> Response:
    require_host(request)
    code = await site_of(request).import_table(await read_upload(request))
    return go_to(request, f"/t/{code}/host")


@router.post("/tables/{code}")
async def manage_table(request: Request, code: str) -> Response:
    """Rename or archive a saved table through its own offers, and answer with the list as it then stands."""
    require_host(request)
    registry = site_of(request).registry
    values = await read_form(request)
    await registry.command(
        await registry.table(code), HOST, HOST, new_token(), values.pop("offer", ""), values
    )
    return page("saved_tables.html", tables=saved_tables(await registry.listings()))


@router.post("/address")
async def choose_address(request: Request) -> Response:
    require_host(request)
    site = site_of(request)
    chosen = site.addresses.choose((await read_form(request)).get("address", ""))
    await site.registry.store.transact(queries.set_preference, ADDRESS_PREFERENCE, chosen.model_dump_json())
    site.addresses.chosen = chosen
    for audience in site.audiences.values():
        audience.refresh()
    return Response(status_code=204)


@router.get("/docs")
async def api_docs() -> Response:
    return page("api.html")


@router.get("/credits")
async def credits() -> Response:
    return page("credits.html")
