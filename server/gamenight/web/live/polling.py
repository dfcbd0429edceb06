"""A screen's pushes by long polling, for a browser whose socket does not work."""

import json
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from gamenight import limits
from gamenight.engine import _
from gamenight.engine.refusals import Missing, TooFast
from gamenight.tables.tokens import new_token
from gamenight.web.access import address_of
from gamenight.web.bodies import read_bytes
from gamenight.web.live.poll import Poll
from gamenight.web.live.watching import watch
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)

_ENDED = _("This screen's updates have ended. It asks for them anew.")


@router.post("/t/{code}/polls")
async def open_poll(request: Request, code: str) -> Response:
    """It takes the query of a socket, and gets a socket's messages."""
    site, id = site_of(request), new_token()
    site.throttle.spend_command(("polls", address_of(request)))
    site.polls[id] = poll = Poll(_credentials(request), partial(_watch, request, code))
    poll.task.add_done_callback(lambda _: site.polls.pop(id))
    return JSONResponse({"id": id, "messages": await poll.next_messages()}, 201)


@router.get("/t/{code}/polls/{id}")
async def read_poll(request: Request, code: str, id: str) -> Response:
    poll = _poll(request, id)
    if request.query_params.get("after") != str(poll.requests):
        poll.task.cancel()
        raise Missing("poll_ended", _ENDED)
    return JSONResponse({"messages": await poll.next_messages()})


@router.post("/t/{code}/polls/{id}", status_code=204)
async def tell_poll(request: Request, code: str, id: str) -> None:
    poll = _poll(request, id)
    try:
        await poll.tell((await read_bytes(request, limits.SOCKET_FRAME_BYTES)).decode(errors="replace"))
    except TimeoutError as error:
        raise TooFast("too_fast", _("Too fast: read the answers before sending more.")) from error


@router.delete("/t/{code}/polls/{id}", status_code=204)
async def close_poll(request: Request, code: str, id: str) -> None:
    _poll(request, id).task.cancel()


async def _watch(request: Request, code: str, poll: Poll) -> None:
    if last := await watch(poll, request, code):
        await poll.send(json.dumps(last._asdict()))


def _poll(request: Request, id: str) -> Poll:
    poll = site_of(request).polls.get(id)
    if poll is None or poll.credentials != _credentials(request):
        raise Missing("poll_ended", _ENDED)
    return poll


def _credentials(request: Request) -> object:
    """A poll's id may stand in a proxy's log, so it is worth nothing without the cookies that opened it."""
    return request.headers.get("authorization"), request.cookies
