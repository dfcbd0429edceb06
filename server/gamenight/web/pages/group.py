"""The group's records: the host's page, each person's own, and the night's results on the TV."""

import asyncio
import time

from fastapi import APIRouter, Request, Response

from gamenight.engine import _
from gamenight.engine.refusals import Malformed, Missing
from gamenight.tables.group import records
from gamenight.tables.group.people import People, Person
from gamenight.tables.group_admin import edit_people, group_at
from gamenight.web.access import person_at, person_in_seat, require_host, visit
from gamenight.web.bodies import read_form
from gamenight.web.pages.table import go_to
from gamenight.web.presenters.group import GroupPage, History, PersonPage, night_of
from gamenight.web.queries import whole_number
from gamenight.web.rendering.templates import page
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)


@router.get("/group")
async def group_page(request: Request) -> Response:
    require_host(request)
    group = await group_at(site_of(request).registry)
    history = History.of(group.plays, _plays_asked_for(request), is_for_host=True)
    return await asyncio.to_thread(page, "group/group.html", shown=GroupPage(group, history))


@router.get("/group/people/{id}")
async def person_page(request: Request, id: str) -> Response:
    require_host(request)
    registry = site_of(request).registry
    person = await registry.store.transact(lambda db: People(db).require(whole_number(id)))
    return await _record(request, person, "/group", is_for_host=True)


@router.post("/group/people/{id}")
async def edit_person(request: Request, id: str) -> Response:
    require_host(request)
    registry, form, person = site_of(request).registry, await read_form(request), whole_number(id)
    match form:
        case {"name": name}:
            await edit_people(registry, lambda people: people.rename(person, name))
        case {"into": into}:
            await edit_people(registry, lambda people: people.merge(person, whole_number(into)))
        case {"forget": _yes}:
            await edit_people(registry, lambda people: people.forget(person))
            return go_to(request, "/group")
        case _:
            await _choose_avatar(request, person, form)
            return await person_page(request, id)
    return go_to(request, request.url.path)


@router.get("/me")
async def own_page(request: Request, table: str = "") -> Response:
    person, way_back = await _own_person(request, table)
    return await _record(request, person, way_back, is_for_host=False)


@router.post("/me")
async def choose_own_avatar(request: Request, table: str = "") -> Response:
    person, _way_back = await _own_person(request, table)
    site_of(request).throttle.spend_command(("avatar", person.id))
    await _choose_avatar(request, person.id, await read_form(request))
    return await own_page(request, table)


@router.get("/t/{code}/night")
async def night(request: Request, code: str) -> Response:
    table = (await visit(request, code)).table
    group = await group_at(site_of(request).registry)
    seated = await table.store.transact(
        lambda db: [*map(People(db).get, (s.person for s in table.info.seats))]
    )
    plays = records.tonight(group.plays, table.code, [person.id for person in seated if person], time.time())
    return page("group/night.html", night=night_of(group, plays))


async def _own_person(request: Request, code: str) -> tuple[Person, str]:
    """That of this phone's seat at the table, or else whoever last played on it. With the way back."""
    visitor = await visit(request, code) if code else None
    if person := await (person_in_seat(visitor) if visitor else person_at(request)):
        return person, f"/t/{visitor.table.code}" if visitor else "/"
    raise Missing("no_such_person", _("This phone has no record yet. It gets one when you take a seat."))


async def _choose_avatar(request: Request, person: int, form: dict[str, str]) -> None:
    colour, emblem = form.get("colour"), form.get("emblem")
    if not (colour or emblem):
        raise Malformed("bad_value", _("There is no such colour or emblem."))
    await edit_people(site_of(request).registry, lambda people: people.choose_avatar(person, colour, emblem))


async def _record(request: Request, person: Person, way_back: str, *, is_for_host: bool) -> Response:
    group = await group_at(site_of(request).registry)
    record = await asyncio.to_thread(records.record_of, person, group.plays)
    history = History.of(record.plays, _plays_asked_for(request), is_for_host=is_for_host)
    address = request.url.remove_query_params("plays")
    others = [other for other in group.people if other.id != person.id] if is_for_host else []
    shown = PersonPage(record, history, f"{address.path}?{address.query}", way_back, others)
    return await asyncio.to_thread(page, "group/person.html", shown=shown)


def _plays_asked_for(request: Request) -> int:
    return whole_number(request.query_params.get("plays", ""))
