"""Set up my box. The host and the guests have the same pages, under different addresses."""

import asyncio
import hmac
import secrets
from collections.abc import Sequence
from typing import Annotated, NamedTuple
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Request, Response

from gamenight.boxes import photos
from gamenight.boxes.contents import Contents
from gamenight.boxes.file_text import Changes
from gamenight.boxes.setup import guest_links, saving
from gamenight.boxes.setup.assignments import Assignments, Person
from gamenight.boxes.setup.guide import CardForm, Guide, card_in
from gamenight.engine import HOST, BoxStep, HasBoxSteps, _, pgettext
from gamenight.engine.game import AnyGame
from gamenight.engine.refusals import Forbidden, Illegal, Malformed, Missing
from gamenight.games import GAMES
from gamenight.tables.info import Status
from gamenight.tables.listings import Listing
from gamenight.tables.seats import real_decks
from gamenight.tables.tokens import new_token
from gamenight.web.access import address_of, require_host
from gamenight.web.bodies import read_cells
from gamenight.web.cookies import SETUP_COOKIE, set_cookie
from gamenight.web.pages.photos import take_photo
from gamenight.web.pages.table import go_to, qr_code_of
from gamenight.web.presenters.box.game_parts import GameParts
from gamenight.web.presenters.box.setup import CardPage, HostTools, StepsPage
from gamenight.web.rendering.templates import page
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)

_HOST, _GUEST = "/setup/{game_id}", "/guest/{game_id}/{token}"
_TABLES_OFFERED = 3


class Visit(NamedTuple):
    game: AnyGame
    address: str
    """Of this visitor's first page."""
    browser: str
    assignments: Assignments
    person: Person


def _game(game_id: str) -> AnyGame:
    if game_id not in GAMES or not HasBoxSteps.of(GAMES[game_id]):
        raise Missing("unknown_game", _("There is no such game here."))
    return GAMES[game_id]


async def _require_link(request: Request, game_id: str, token: str) -> None:
    site, address = site_of(request), address_of(request)
    site.throttle.check_guesses(address)
    link = await guest_links.current(site.registry.store, game_id)
    if not (link and hmac.compare_digest(token.encode(), link.token(site.host_key).encode())):
        site.throttle.wrong_guess(address, token)
        raise Forbidden("link_ended", _("This link has ended. The host can show a new one."))


async def _visit(request: Request) -> Visit:
    game_id, token = request.path_params["game_id"], request.path_params.get("token")
    if token is None:
        require_host(request)
    else:
        await _require_link(request, game_id, token)
    game, browser = _game(game_id), request.cookies.get(SETUP_COOKIE) or secrets.token_hex(16)
    assignments = site_of(request).assignments[game.id]
    address = (_HOST if token is None else _GUEST).format(game_id=game.id, token=token)
    return Visit(game, address, browser, assignments, assignments.person(browser, is_host=token is None))


Visiting = Annotated[Visit, Depends(_visit)]


async def _guide(request: Request, game: AnyGame) -> Guide:
    return Guide(game, await asyncio.to_thread(site_of(request).registry.box.contents, game))


def _page(request: Request, visit: Visit, template: str, shown: StepsPage | CardPage) -> Response:
    response = page(f"box/{template}.html", page=shown)
    set_cookie(response, request, SETUP_COOKIE, visit.browser)
    return response


@router.get(_HOST)
@router.get(_GUEST)
async def steps(request: Request, visit: Visiting, left: str = "", saved: str = "") -> Response:
    # The host's page asks again every few seconds, and takes only the steps from the answer.
    is_refresh = "hx-request" in request.headers
    if not is_refresh:
        visit.person.put_down()
        visit.person.turn_to("")
    tools = None
    if visit.person.is_host:
        tables = [] if is_refresh else await _tables_in_use(request, visit.game)
        tools = await _host_tools(request, visit.game, tables)
    shown = StepsPage(await _guide(request, visit.game), visit.address, tools, left, saved)
    return _page(request, visit, "setup_steps", shown)


async def _tables_in_use(request: Request, game: AnyGame) -> list[Listing]:
    tables = [
        each
        for each in await site_of(request).registry.listings()
        if each.info.game == game.id
        and each.status != Status.OVER
        and not (each.info.archived or each.info.moved_to)
    ]
    return tables[:_TABLES_OFFERED]


async def _host_tools(request: Request, game: AnyGame, tables: Sequence[Listing] = ()) -> HostTools:
    site = site_of(request)
    link = await guest_links.current(site.registry.store, game.id)
    path = _GUEST.format(game_id=game.id, token=link.token(site.host_key)) if link else ""
    return HostTools(link, site.addresses.current, path, tables)


@router.get(_HOST + "/steps/{step_id}")
@router.get(_GUEST + "/steps/{step_id}")
async def one_card(
    request: Request, visit: Visiting, step_id: str, card: str = "", saved: str = "", skip: str = ""
) -> Response:
    guide, person = await _guide(request, visit.game), visit.person
    step = guide.step(step_id)
    person.turn_to(step_id)
    no_card_left = f"{visit.address}?{urlencode({'left': step_id, 'saved': saved})}"
    if step is None:
        return go_to(request, no_card_left)
    if skip:
        person.skipped.add(card_in(step, skip).key)
    if card:
        visit.assignments.hand(person, chosen := card_in(step, card))
    elif next_card := visit.assignments.next_card(person, step.cards, after=saved or skip):
        chosen = next_card
    else:
        return go_to(request, no_card_left)
    form = CardForm(guide, step, chosen, person)
    held = visit.assignments.held_by_others(person)
    shown = CardPage(GameParts.of(visit.game), form, visit.address, held, saved)
    return _page(request, visit, "setup_card", shown)


@router.post(_HOST + "/steps/{step_id}")
@router.post(_GUEST + "/steps/{step_id}")
async def save_card(request: Request, visit: Visiting, step_id: str, card: str = "") -> Response:
    site, game, person = site_of(request), visit.game, visit.person
    site.throttle.spend_command(address_of(request))
    sent = saving.Sent(card, await read_cells(request), person)
    await _visit(request)  # The link may have ended while the form was on its way.
    if sent.photo and not photos.is_kept(site.registry.box, sent.photo):
        raise Malformed("bad_value", _("There is no such photo."))
    held, results = visit.assignments.held_by_others(person), list[saving.Saved]()

    def plan(contents: Contents) -> Changes:
        guide = Guide(game, contents)
        results.append(saving.save(guide, _still_there(guide.step(step_id)), sent, held))
        return results[0].changes

    def what() -> str:
        name = results[0].card.name
        if person.is_host:
            return pgettext("after “Before”", "{entry} was entered", entry=name)
        return pgettext("after “Before”", "a guest entered {entry}", entry=name)

    await asyncio.to_thread(site.registry.box.enter_card, game, what, plan)
    saved = results[0]
    person.has_saved(saved.card.key, saved.digest, saved.cells)
    person.put_down()
    person.skipped.add(saved.card.key)  # A card may still lack its numbers.
    for audience in list(site.audiences.values()):
        if audience.table.game is game:
            await real_decks.preselect(audience.table)
    return go_to(request, f"{visit.address}/steps/{step_id}?{urlencode({'saved': saved.card.key})}")


def _still_there(step: BoxStep | None) -> BoxStep:
    if step is None:
        raise Illegal("box_changed", _("All of these have been entered meanwhile."))
    return step


@router.post(_HOST + "/photos")
@router.post(_GUEST + "/photos")
async def photo(request: Request, visit: Visiting) -> dict[str, str]:
    return await take_photo(request, None if visit.person.is_host else visit.address)


@router.post(_HOST + "/guests")
async def invite_guests(request: Request, visit: Visiting, end: str = "") -> Response:
    site = site_of(request)
    if end:
        await guest_links.end(site.registry.store, visit.game.id)
        site.assignments.pop(visit.game.id, None)
    else:
        await guest_links.begin(site.registry.store, visit.game.id)
    return go_to(request, visit.address)


@router.get(_HOST + "/qr.svg")
async def qr_code(request: Request, visit: Visiting) -> Response:
    tools = await _host_tools(request, visit.game)
    if not tools.link:
        raise Missing("link_ended", _("This link has ended. The host can show a new one."))
    return qr_code_of(tools.url)


@router.post(_HOST + "/tables/{code}")
async def use_at_table(request: Request, visit: Visiting, code: str) -> Response:
    """A table in play has its own copy of the pack, which its own offer updates."""
    registry = site_of(request).registry
    table = await registry.table(code)
    if update := next((offer for offer in table.reports.offers(HOST) if offer.verb == "update_pack"), None):
        await registry.command(table, HOST, HOST, new_token(), update.key, {})
    return go_to(request, f"/t/{table.code}/host")
