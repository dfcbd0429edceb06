"""The forms at a table's door: joining, and asking for a seat."""

from fastapi import APIRouter, Request, Response

from gamenight.engine import _
from gamenight.engine.refusals import Malformed
from gamenight.tables.group.people import People
from gamenight.tables.info import Arrival
from gamenight.web.access import address_of, person_at, remember_seat, visit
from gamenight.web.bodies import read_form
from gamenight.web.cookies import PERSON_COOKIE, keep_few
from gamenight.web.pages.table import go_to
from gamenight.web.rendering.templates import page
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)


@router.post("/t/{code}/join")
async def join(request: Request, code: str) -> Response:
    visitor = await visit(request, code)
    table = visitor.table
    response = go_to(request, f"/t/{table.code}")
    if visitor.seat is None:
        form, person = await read_form(request), await person_at(request)
        name, is_namesake = form.get("name", ""), "namesake" in form
        is_regular = person is not None and person.is_called(name) and not is_namesake
        arrival = Arrival(person.id if person and is_regular else None, is_namesake)
        if table.info.head is not None or (table.info.approve_newcomers and not visitor.is_host):
            site_of(request).throttle.spend_command(address_of(request))
            token = await table.ask_to_join(name, visitor.token_hash, arrival)
        else:
            _seat, token = await table.join(name, visitor.is_host, visitor.token_hash, arrival)
            await keep_few(response, request, table.code)
        remember_seat(response, request, table.code, token)
        if person and not is_regular:
            # The seat's own page then says whose phone this is now.
            response.delete_cookie(PERSON_COOKIE)
    return response


@router.get("/t/{code}/regular")
async def regular(request: Request, code: str, name: str = "") -> Response:
    """Whom the name that is being typed would be counted as."""
    table = (await visit(request, code)).table
    seated = [seat.person for seat in table.info.seats if seat.person]
    person = await table.store.transact(lambda db: People(db).called(name, but=seated))
    return page("table/regular.html", person=person)


@router.post("/t/{code}/claim")
async def claim(request: Request, code: str) -> Response:
    visitor = await visit(request, code)
    table = visitor.table
    response = go_to(request, f"/t/{table.code}")
    if visitor.seat is None:
        site_of(request).throttle.spend_command(address_of(request))
        seats = {str(seat.number): seat.number for seat in table.info.seats}
        if (asked := (await read_form(request)).get("seat", "")) not in seats:
            raise Malformed("bad_seat", _("This table has no such seat."))
        remember_seat(
            response, request, table.code, await table.ask_for_seat(seats[asked], visitor.token_hash)
        )
    return response
