"""A table's whole log, and its recap."""

import asyncio

from fastapi import APIRouter, Request, Response

from gamenight.engine import Text
from gamenight.engine.messages import translated
from gamenight.languages.catalogues import DEFAULT, current_language
from gamenight.store import queries
from gamenight.tables.history.timeline import Moment
from gamenight.tables.reports.recap import recap_of
from gamenight.web.access import visit
from gamenight.web.presenters.recap import recap_page
from gamenight.web.rendering.templates import game_screens, page
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)

LINES_A_PAGE = 300

_AS_TYPED = str.maketrans("\u2018\u2019\u2212\u2013“”", "''--\"\"")


def _plain(text: str) -> str:
    return text.casefold().translate(_AS_TYPED)


def _holds(text: str, words: list[str]) -> bool:
    """A search is in the language in which the line is shown."""
    plain = _plain(translated(text))
    return all(word in plain for word in words)


@router.get("/t/{code}/log")
async def whole_log(request: Request, code: str, q: str = "", skip: str = "", screen: str = "") -> Response:
    """Only a seat's own phone gets its private lines: the dashboard ignores seat cookies."""
    visitor = await visit(request, code)
    seat = visitor.seat if screen == "phone" else None
    lines = await site_of(request).registry.store.read(
        queries.lines_for, visitor.table.code, seat or 0, in_english=current_language() == DEFAULT
    )
    words = _plain(q).split()[:10]
    found = await asyncio.to_thread(lambda: [line for line in lines if not words or _holds(line[0], words)])
    start = int(skip) if skip.isascii() and skip.isdigit() and len(skip) < 10 else 0
    more = (
        request.url.include_query_params(skip=start + LINES_A_PAGE).query
        if found[start + LINES_A_PAGE :]
        else ""
    )
    shown = found[start : start + LINES_A_PAGE]
    return page(
        "table/whole_log.html", code=visitor.table.code, lines=shown, total=len(found), start=start, more=more
    )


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
