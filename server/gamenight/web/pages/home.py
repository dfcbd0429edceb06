"""The front page: saved tables and a new one for the host, a box for the table's code for everyone else."""

import asyncio
import hmac
from collections.abc import Mapping
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from gamenight.engine import HOST, _
from gamenight.engine.refusals import Malformed, Missing, Unidentified
from gamenight.games import GAMES
from gamenight.languages.catalogues import own_languages
from gamenight.store import queries
from gamenight.tables import demos
from gamenight.tables.listings import Listing
from gamenight.tables.tokens import hash_token, new_token
from gamenight.web.access import address_of, is_host, person_at, require_host, visit
from gamenight.web.bodies import read_form, read_upload
from gamenight.web.cookies import LANGUAGE_COOKIE, remembered_hashes, seat_tokens, set_cookie
from gamenight.web.pages.table import accept_host_link, go_to
from gamenight.web.presenters.home import SavedTables, carry_on, game_cards, saved_table, saved_tables
from gamenight.web.rendering.templates import page
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)

ADDRESS_PREFERENCE = "address"
_PATIENCE_SECONDS = 3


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
        # After an upgrade, older tables get their captions a moment later.
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.shield(registry.indexer.index_all()), _PATIENCE_SECONDS)
        listings = await registry.listings()
        tables = await _saved_tables(request, listings, request.query_params)
        faults = await asyncio.to_thread(registry.box.faults_in_use)
        return page(
            "home.html", cards=game_cards(), carry_on=carry_on(listings), tables=tables, faults=faults
        )
    seated = map(saved_table, await _seats_of(request))
    return page("guest.html", waiting=False, seated=seated, person=await person_at(request))


async def _saved_tables(request: Request, listings: list[Listing], query: Mapping[str, str]) -> SavedTables:
    return await asyncio.to_thread(
        saved_tables, listings, await site_of(request).registry.deleted.listings(), query
    )


async def _table_list(request: Request, query: Mapping[str, str]) -> Response:
    listings = await site_of(request).registry.listings()
    tables = await _saved_tables(request, listings, query)
    return page("found_tables.html", tables=tables, carry_on=carry_on(listings))


@router.get("/tables")
async def find_tables(request: Request) -> Response:
    require_host(request)
    return await _table_list(request, request.query_params)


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
        seen.table
        for seen in site.audiences.values()
        if any(w.screen_key.viewer == HOST for w in seen.watchers)
    ]
    if latest := max(hosted, key=lambda table: table.row.played_at, default=None):
        return go_to(request, f"/t/{latest.code}")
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
    """Rename, archive, delete or bring back a saved table, and answer with the list as it then stands."""
    require_host(request)
    registry, values = site_of(request).registry, await read_form(request)
    query = {"q": values.pop("q", "")}
    match values.pop("offer", ""):
        case "delete":
            # Another tab may have done it already.
            with suppress(Missing):
                await registry.delete(code)
            query["deleted"] = code
        case "bring_back":
            await registry.deleted.bring_back(code)
        case offer:
            await registry.command(await registry.table(code), HOST, HOST, new_token(), offer, values)
    return await _table_list(request, query)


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


@router.post("/language")
async def choose_language(request: Request) -> Response:
    """An empty one goes back to the browser's."""
    language, response = (await read_form(request)).get("language", ""), Response(status_code=204)
    if not language:
        response.delete_cookie(LANGUAGE_COOKIE)
    elif language in own_languages():
        set_cookie(response, request, LANGUAGE_COOKIE, language, for_scripts=True)
    else:
        raise Malformed("bad_value", _("The request is malformed."))
    return response


@router.get("/docs")
async def api_docs() -> Response:
    return page("api.html")


@router.get("/credits")
async def credits() -> Response:
    return page("credits.html")


@router.delete("/t/{code}", status_code=204)
async def delete_from_dashboard(request: Request, code: str) -> None:
    require_host(request)
    await site_of(request).registry.delete(code)
