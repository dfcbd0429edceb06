"""A table's pages: the door, a seat's screen, the dashboard and the TV."""

import io

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from markupsafe import Markup

from gamenight.engine import HasLook, _
from gamenight.engine.refusals import Missing
from gamenight.games import GAMES
from gamenight.store import queries
from gamenight.tables.loading import load_game
from gamenight.tables.seats import newcomers, real_decks
from gamenight.web.access import (
    Visitor,
    person_at,
    person_in_seat,
    remember_host,
    remember_seat,
    try_host_key,
    visit,
    with_person,
)
from gamenight.web.addresses import as_outside_url
from gamenight.web.bodies import read_form
from gamenight.web.cookies import PERSON_COOKIE, keep_few, seat_cookie, set_cookie
from gamenight.web.live.screen_keys import path_of, screen_key_of
from gamenight.web.presenters.context import Screen
from gamenight.web.presenters.page import TablePage
from gamenight.web.rendering.templates import compile_screens, page, screens_of
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)

INVITATION_PREFERENCE = "invitation"


def go_to(request: Request, path: str) -> Response:
    if "hx-request" in request.headers:
        return Response(headers={"HX-Redirect": path})
    return RedirectResponse(path, 303)


def accept_host_link(request: Request) -> Response | None:
    """Swap a `?key=` for a cookie, and get the key out of the address bar."""
    key = request.query_params.get("key")
    if key is None or not try_host_key(request, key):
        return None
    response = RedirectResponse(request.url.path, 303)
    remember_host(response, request)
    return response


@router.get("/t/{code}")
async def seat_or_door(request: Request, code: str) -> Response:
    return await _show(request, await with_person(await visit(request, code), request), Screen.PHONE)


@router.get("/t/{code}/host")
async def dashboard(request: Request, code: str) -> Response:
    if welcome := accept_host_link(request):
        return welcome
    visitor = await visit(request, code)
    visitor.require_host()
    site_of(request).addresses.detect()
    await real_decks.preselect(visitor.table)
    return await _show(request, visitor, Screen.PHONE if "seat" in request.query_params else Screen.DASHBOARD)


@router.get("/t/{code}/tv")
async def tv(request: Request, code: str) -> Response:
    return await _show(request, await visit(request, code), Screen.TV)


@router.get("/t/{code}/watch")
async def watch(request: Request, code: str) -> Response:
    visitor = await visit(request, code)
    if visitor.table.info.head is None:
        return go_to(request, f"/t/{visitor.table.code}")
    return await _show(request, visitor, Screen.WATCH)


async def _show(request: Request, visitor: Visitor, wanted: Screen) -> Response:
    site, table = site_of(request), visitor.table
    await compile_screens(table.game.id)
    screen_key = screen_key_of(visitor, wanted, request.query_params.get("seat"))
    if table.info.moved_to and screen_key.screen is not Screen.DASHBOARD and not screen_key.borrowed:
        there = await site.registry.destination(table)
        if not there.info.moved_to:
            response = go_to(request, path_of(there.code, screen_key))
            if screen_key.screen is not Screen.TV and visitor.token and there.info.knows(visitor.token_hash):
                remember_seat(response, request, there.code, visitor.token)
            return response

    if screen_key.borrowed and screen_key.viewer:
        await table.note_host_reading(screen_key.viewer)
    audience = site.audience_of(table)
    response = page(
        "table/page.html",
        page=TablePage(table.code, table.game, screen_key, is_demo="demo" in request.query_params),
        screen=Markup(audience.render(screen_key).html),
    )
    if (
        visitor.token
        and request.cookies.get(seat_cookie(table.code)) != visitor.token
        and "authorization" not in request.headers
    ):
        remember_seat(response, request, table.code, visitor.token)
    if visitor.seat is not None:
        await keep_few(response, request, table.code)
        if (
            "authorization" not in request.headers
            and not await person_at(request)
            and (person := await person_in_seat(visitor))
        ):
            set_cookie(response, request, PERSON_COOKIE, person.token)
    return response


@router.post("/t/{code}/invitation", status_code=204)
async def invite(request: Request, code: str) -> None:
    """The address is only written into a link. Nothing here contacts it."""
    visitor = await visit(request, code)
    visitor.require_host()
    site = site_of(request)
    typed = (await read_form(request)).get("address", "").strip()
    address = as_outside_url(typed, site.addresses.port)
    # As typed, because the port may be another one next time.
    await site.registry.store.transact(queries.set_preference, INVITATION_PREFERENCE, typed)
    site.addresses.last_invitation = typed
    # A link to a table that everyone has left leads on to where they are.
    for table in {visitor.table, await site.registry.destination(visitor.table)}:
        async with table.changing() as change:
            newcomers.invite(change, address)


@router.get("/t/{code}/look/{thing}")
async def look(request: Request, code: str, thing: str) -> Response:
    table = (await visit(request, code)).table
    referee, game = table.reports.referee, HasLook.of(table.game)
    if (seen := game.look(referee.state, thing) if game and referee else None) is None:
        raise Missing("nothing_there", _("There is nothing of that name to look at."))
    return HTMLResponse(screens_of(table.game.id).look(seen))


@router.get("/t/{code}/qr.svg")
async def qr_code(request: Request, code: str) -> Response:
    table = (await visit(request, code)).table
    return qr_code_of(f"{site_of(request).addresses.current.url}/t/{table.code}")


def qr_code_of(link: str) -> Response:
    image = io.BytesIO()
    segno.make_qr(link, error="m").save(
        image, kind="svg", border=3, dark="#17110d", light="#fff8ea", omitsize=True
    )
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/games/{game_id}/reference")
async def reference(request: Request, game_id: str, table: str = "") -> Response:
    """A game's notes name all its cards, so they are a page apart from the table whose pack they list."""
    if game_id not in GAMES:
        raise Missing("unknown_game", _("There is no such game here."))
    await load_game(game_id)
    game, report = GAMES[game_id], (await visit(request, table)).table.reports.to(None) if table else None
    pack = report.pack if report and report.game == game_id else None
    return page("reference.html", game=game, pack=pack or game.built_in_pack())
