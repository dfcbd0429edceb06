"""A table's replay: its page, and each step that the page asks for."""

import asyncio
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from markupsafe import Markup
from pydantic import BaseModel

from gamenight.tables.history import replay
from gamenight.web.access import Visitor, visit
from gamenight.web.live.screen_keys import screen_key_of
from gamenight.web.presenters.context import RenderContext, Screen, ScreenKey
from gamenight.web.presenters.page import TablePage
from gamenight.web.presenters.replay import Timeline, render_step
from gamenight.web.rendering.regions import Region
from gamenight.web.rendering.templates import compile_screens, page
from gamenight.web.replays import opened_seat_asked_for, step_asked_for
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)


class Step(BaseModel):
    at: int
    last: int
    push: str


class _Drawn(NamedTuple):
    key: ScreenKey
    step: replay.ReplayStep
    screen: Region


@router.get("/t/{code}/replay")
async def replay_page(request: Request, code: str) -> Response:
    visitor = await visit(request, code)
    table, (key, step, screen) = visitor.table, await _draw(request, visitor)
    public = _public_screen(request)
    timeline = Timeline(
        table.code,
        key,
        step,
        await replay.chapters_of(table, key.viewer),
        request.url.remove_query_params("at").query,
        table.info,
        own_seat=None if public is Screen.TV else visitor.seat,
        is_host=visitor.is_host,
        public_screen=public,
    )
    around = TablePage(table.code, table.game, key, is_demo=False, is_replay=True)
    return page("table/replay.html", page=around, screen=Markup(screen.html), timeline=timeline)


@router.get("/t/{code}/replay/step")
async def replay_step(request: Request, code: str) -> Step:
    _key, step, screen = await _draw(request, await visit(request, code))
    return Step(at=step.at, last=step.last, push="".join(screen.swaps_since(None)))


async def _draw(request: Request, visitor: Visitor) -> _Drawn:
    table, key = visitor.table, _screen_key(request, visitor)
    await compile_screens(table.game.id)
    if key.borrowed and key.viewer:
        await table.note_host_reading(key.viewer)
    step = await replay.step_of(table, key.viewer, step_asked_for(request))
    context = RenderContext(
        table.code, key, step.report, frozenset(), site_of(request).addresses.current, (), None
    )
    return _Drawn(key, step, await asyncio.to_thread(render_step, context))


def _screen_key(request: Request, visitor: Visitor) -> ScreenKey:
    """As at the table, a TV ignores seat cookies."""
    public = screen_key_of(visitor, _public_screen(request), None)
    if opened := opened_seat_asked_for(request, visitor.table):
        return public._replace(screen=Screen.PHONE, viewer=opened)
    if "screen" in request.query_params:
        return public
    own = screen_key_of(visitor, Screen.PHONE, request.query_params.get("seat"))
    return own if own.screen is Screen.PHONE else public


def _public_screen(request: Request) -> Screen:
    return Screen.TV if request.query_params.get("screen") == Screen.TV else Screen.WATCH
