"""A table's whole log, and its recap."""

import asyncio
import re

from fastapi import APIRouter, Request, Response

from gamenight.engine import Text, _
from gamenight.engine.messages import translated
from gamenight.engine.refusals import Malformed
from gamenight.engine.stored_text import recorded
from gamenight.languages.catalogues import DEFAULT, current_language
from gamenight.store import queries
from gamenight.tables.history.timeline import Moment
from gamenight.tables.reports.recap import recap_of
from gamenight.web.access import visit
from gamenight.web.live.screen_keys import screen_key_of
from gamenight.web.presenters.afterwards import Afterwards
from gamenight.web.presenters.context import Screen
from gamenight.web.presenters.recap import recap_page
from gamenight.web.queries import holds, whole_number
from gamenight.web.rendering.templates import game_screens, page
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)

LINES_A_PAGE = 300
_LINE_ID = re.compile("([0-9]{1,9})-([0-9]{1,9})")


@router.get("/t/{code}/log")
async def whole_log(request: Request, code: str, q: str = "", skip: str = "", screen: str = "") -> Response:
    """Only a seat's own phone gets its private lines: the dashboard ignores seat cookies."""
    visitor = await visit(request, code)
    seat = visitor.seat if screen == "phone" else None
    lines = await site_of(request).registry.store.read(
        queries.lines_for, visitor.table.code, seat or 0, in_english=current_language() == DEFAULT
    )
    found = await asyncio.to_thread(lambda: [line for line in lines if not q or holds(line[0], q)])
    start = whole_number(skip)
    more = (
        request.url.include_query_params(skip=start + LINES_A_PAGE).query
        if found[start + LINES_A_PAGE :]
        else ""
    )
    shown = found[start : start + LINES_A_PAGE]
    return page(
        "table/whole_log.html", code=visitor.table.code, lines=shown, total=len(found), start=start, more=more
    )


@router.get("/t/{code}/log/since")
async def lines_since(request: Request, code: str, line: str = "") -> list[str]:
    """For a phone that was away: what it may read after the line with this id, the newest first."""
    visitor = await visit(request, code)
    seat, last = visitor.seat or 0, _LINE_ID.fullmatch(line)
    if not last or int(last[1]) not in (0, seat):
        raise Malformed("bad_value", _("That is no line of your log."))
    rows = await visitor.table.store.read(
        queries.lines_since, visitor.table.code, seat, (int(last[1]), int(last[2]))
    )
    return [translated(recorded(row.text, row.wording)) for row in rows[:LINES_A_PAGE]]


@router.get("/t/{code}/afterwards")
async def afterwards(request: Request, code: str, screen: str = "", seat: str | None = None) -> Response:
    """The buttons above a recap, which differ for each screen."""
    visitor = await visit(request, code)
    key = screen_key_of(visitor, Screen.DASHBOARD if screen == Screen.DASHBOARD else Screen.PHONE, seat)
    return page("table/afterwards.html", shown=Afterwards.of(visitor.table, key))


@router.get("/t/{code}/recap")
async def recap(request: Request, code: str) -> Response:
    table = (await visit(request, code)).table
    head = table.info.head
    rows = [] if head is None else await table.store.read(queries.branch, table.code, head, 2**31)
    told = await asyncio.to_thread(lambda: recap_of([Moment.from_row(row).move for row in rows]))
    report = table.reports.to(None)
    headline = game_screens(report.game).headline(report.view, report.seats) if report.view else ""
    return page("table/recap.html", recap=recap_page(told, _trimmed(headline), report.seats))


def _trimmed(headline: str) -> str:
    """A game without a presenter gives its headline as a macro's result, with the line breaks around it."""
    return headline if isinstance(headline, Text) else headline.strip()
