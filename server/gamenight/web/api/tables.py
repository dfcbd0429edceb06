"""The JSON API. The pages' buttons send their commands here too."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from itertools import chain, islice

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute

from gamenight.engine import HOST, Offer, Offers, _
from gamenight.engine.messages import translated
from gamenight.engine.refusals import Illegal, Malformed, Missing, Unidentified
from gamenight.games import GAMES
from gamenight.tables.history import replay
from gamenight.tables.seats import suggestions
from gamenight.web.access import address_of, identify, is_host, require_host, visit
from gamenight.web.api import schemas
from gamenight.web.bodies import read_file, read_json
from gamenight.web.replays import opened_seat_asked_for, step_asked_for
from gamenight.web.site import site_of

router = APIRouter(responses=schemas.REFUSALS)

_SEAT = {
    "name": "seat",
    "in": "query",
    "schema": {"type": "integer"},
    "description": "The host, as this seat.",
}
_AS = {
    "name": "as",
    "in": "query",
    "schema": {"enum": ["host"]},
    "description": "For a browser that holds a seat's cookie as well as the host's.",
}


_AT = {"name": "at", "in": "query", "schema": {"type": "integer", "default": 0}, "description": "The step."}
_OF = {
    "name": "of",
    "in": "query",
    "schema": {"type": "integer"},
    "description": "A seat that has opened its secrets to the replay.",
}


def _no_seat() -> Unidentified:
    return Unidentified(
        "no_token", _("This device holds no seat here. Open the table and ask for your seat back.")
    )


async def send_command(request: Request, code: str) -> schemas.Done:
    """Take one of your offers. It is on disk before the answer; a repeated id gets its first answer."""
    site, visitor = site_of(request), await visit(request, code)
    sender, seat = identify(visitor, request)
    if sender is None or seat is None:
        raise _no_seat()
    site.throttle.spend_command((visitor.table.code, seat))
    command = await read_json(request, schemas.SentCommand)
    await site.registry.command(visitor.table, sender, seat, command.id, command.offer, command.values or {})
    return schemas.Done()


class _DirectRoute(APIRoute):
    """Every tap comes this way, and has no use for FastAPI's dependencies or its check of the answer."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[None, None, Response]]:
        async def handle(request: Request) -> Response:
            answer = await self.endpoint(request, **request.path_params)
            return Response(answer.model_dump_json(), media_type="application/json")

        return handle


router.add_api_route(
    "/api/tables/{code}/commands",
    send_command,
    methods=["POST"],
    route_class_override=_DirectRoute,
    openapi_extra=schemas.takes(schemas.SentCommand, parameters=[_SEAT, _AS]),
)


@router.get("/api/tables/{code}", response_model=schemas.TableOut, openapi_extra={"parameters": [_SEAT, _AS]})
async def read_table(request: Request, code: str) -> schemas.TableOut | Response:
    """The table as your seat sees it, or with the host key or no token as everyone does."""
    visitor = await visit(request, code)
    table, (sender, viewer) = visitor.table, identify(visitor, request)
    if sender == HOST and viewer:
        await table.note_host_reading(viewer)
    report, further = table.reports.to(viewer), table.reports.corrections(viewer)
    if (first := next(further, None)) is None:
        return schemas.TableOut.of(report, table.info.moved_to)
    answer = await asyncio.to_thread(schemas.TableOut.of, report, table.info.moved_to)
    return StreamingResponse(_bit_by_bit(answer, chain([first], further)), media_type="application/json")


async def _bit_by_bit(answer: schemas.TableOut, further: Iterator[Offer]) -> AsyncIterator[str]:
    """The thousands of corrections of a very large box, with other tables' turns in between."""
    listed = await asyncio.to_thread(lambda: ",".join(offer.model_dump_json() for offer in answer.offers))
    yield f'{answer.model_dump_json(exclude={"offers"}).removesuffix("}")},"offers":[{listed}'
    while some := Offers.of(islice(further, 10)):
        yield "".join(f",{schemas.OfferOut.of(offer).model_dump_json()}" for offer in some)
        await asyncio.sleep(0)
    yield "]}"


@router.get("/api/tables/{code}/timer")
async def read_timer(request: Request, code: str) -> schemas.TimerOut:
    """For anyone with the code. It is apart from the view, which holds no clock time."""
    if (countdown := (await visit(request, code)).table.info.countdown) is None:
        raise Missing("no_timer", _("This table has no timer."))
    left = round(countdown.left_at(time.time()), 2)
    return schemas.TimerOut(seconds=countdown.seconds, left=left, running=countdown.is_running)


@router.get("/api/tables/{code}/suggestion", openapi_extra={"parameters": [_SEAT, _AS]})
async def suggest_move(request: Request, code: str) -> schemas.SuggestionOut:
    """What the bot would do with your seat's own view. Nothing is done, and nobody is told."""
    visitor = await visit(request, code)
    table, (sender, seat) = visitor.table, identify(visitor, request)
    if not seat:
        raise _no_seat()
    site_of(request).throttle.spend_command((table.code, seat))
    if sender == HOST:
        await table.note_host_reading(seat)
    referee = table.reports.referee
    if not (referee and suggestions.is_awaited(referee, seat)):
        raise Illegal("no_suggestion", _("There is nothing for you to decide just now."))
    if not (found := suggestions.suggest(referee, seat)):
        raise Illegal("no_suggestion", _("The bot has no advice here. It cannot see the real table."))
    return schemas.SuggestionOut(offer=found.offer, values=found.values, label=translated(found.label))


@router.get("/api/tables/{code}/replay", openapi_extra={"parameters": [_AT, _OF, _SEAT, _AS]})
async def replay_table(request: Request, code: str) -> schemas.ReplayOut:
    """The table as you saw it at one step. Other seats' private moves are no steps."""
    visitor = await visit(request, code)
    table, (sender, viewer) = visitor.table, identify(visitor, request)
    opened = opened_seat_asked_for(request, table)
    if sender == HOST and viewer and not opened:
        await table.note_host_reading(viewer)
    return schemas.ReplayOut.of(
        await replay.step_of(table, opened or viewer or None, step_asked_for(request))
    )


@router.delete("/api/tables/{code}")
async def delete_table(request: Request, code: str) -> schemas.Done:
    """Host only. It can be brought back for 30 days, and its plays stay."""
    await _require_host_at(request, code)
    await site_of(request).registry.delete(code)
    return schemas.Done()


@router.post("/api/tables/{code}/restore")
async def restore_table(request: Request, code: str) -> schemas.Done:
    """Host only. Brings a deleted table back."""
    require_host(request)
    await site_of(request).registry.deleted.bring_back(code)
    return schemas.Done()


async def _require_host_at(request: Request, code: str) -> None:
    """The host need not be able to open the table. A seat is told that it is known, and is not the host."""
    if not is_host(request):
        (await visit(request, code)).require_host()


@router.get("/healthz")
async def health() -> schemas.Done:
    return schemas.Done()


@router.get("/api/games")
async def list_games() -> list[schemas.GameOut]:
    return [schemas.GameOut.model_validate(game) for game in GAMES.about.values()]


@router.get("/api/tables")
async def list_tables(request: Request) -> list[schemas.ListingOut]:
    """Host only. The most recently played first."""
    require_host(request)
    return [schemas.ListingOut.of(listing) for listing in await site_of(request).registry.listings()]


@router.post("/api/tables", status_code=201, openapi_extra=schemas.takes(schemas.NewTable))
async def create_table(request: Request) -> schemas.TableMade:
    """Host only."""
    require_host(request)
    new = await read_json(request, schemas.NewTable)
    return schemas.TableMade(
        code=await site_of(request).registry.create(
            new.game, new.options or {}, new.name, new.seed, new.approve_newcomers
        )
    )


@router.post("/api/tables/import", status_code=201, openapi_extra=schemas.takes(None))
async def import_table(request: Request) -> schemas.TableMade:
    """Host only. The body is an exported file; it becomes a new table, whose seats phones ask for."""
    require_host(request)
    return schemas.TableMade(code=await site_of(request).import_table(await read_file(request)))


@router.post("/api/tables/{code}/seats", status_code=201, openapi_extra=schemas.takes(schemas.NewSeat))
async def join_table(request: Request, code: str) -> schemas.SeatTaken:
    """Anyone with the code, while the table is in its lobby. Only the host, if it approves each newcomer."""
    visitor = await visit(request, code)
    seat, token = await visitor.table.join((await read_json(request, schemas.NewSeat)).name, visitor.is_host)
    return schemas.SeatTaken(seat=seat, token=token)


@router.post("/api/tables/{code}/claims", status_code=201, openapi_extra=schemas.takes(schemas.NewClaim))
async def ask_for_seat(request: Request, code: str) -> schemas.ClaimMade:
    """Anyone with the code. The token works once the host takes the offer `approve_claim`."""
    table = (await visit(request, code)).table
    site_of(request).throttle.spend_command(address_of(request))
    claim = await read_json(request, schemas.NewClaim)
    if claim.seat is not None:
        return schemas.ClaimMade(seat=claim.seat, token=await table.ask_for_seat(claim.seat))
    if claim.name is None:
        raise Malformed("bad_body", _("Give the seat that you ask for, or your name if you are new here."))
    return schemas.ClaimMade(seat=None, token=await table.ask_to_join(claim.name))


@router.get("/api/tables/{code}/export")
async def export_table(request: Request, code: str) -> Response:
    """Host only. The file holds every secret and no token, and the table is told."""
    visitor = await visit(request, code)
    visitor.require_host()
    download = {"Content-Disposition": f'attachment; filename="gamenight-{visitor.table.code}.json"'}
    return Response(
        await site_of(request).registry.export(visitor.table), media_type="application/json", headers=download
    )
