"""Refusals as answers: JSON for the API, a notice for htmx, a whole page for the rest."""

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from gamenight.engine import _
from gamenight.engine.messages import translated
from gamenight.engine.refusals import Refusal
from gamenight.web.rendering.templates import page

_PLAIN = {
    404: ("not_found", _("There is nothing at this address.")),
    405: ("wrong_method", _("This address does not take that kind of request.")),
}


def _answer(request: Request, status: int, code: str, message: str, **details: object) -> Response:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status, {})
    if request.url.path.startswith("/api/") or request.headers.get("accept") == "application/json":
        return JSONResponse({"error": code, "message": translated(message), **details}, status, headers)
    if "hx-request" in request.headers:
        headers |= {"HX-Retarget": "#notices", "HX-Reswap": "innerHTML"}
        return page("notice.html", status, headers, message=message)
    awaits_table = code == "no_such_table" and request.method == "GET"
    return page("error.html", status, headers, message=message, awaits_table=awaits_table)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return _answer(request, refusal.status, refusal.code, refusal.message, **refusal.details)

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        code, message = _PLAIN.get(error.status_code, ("bad_request", _("The request is malformed.")))
        return _answer(request, error.status_code, code, message)

    @app.exception_handler(ClientDisconnect)
    async def hung_up(request: Request, error: ClientDisconnect) -> Response:
        return _answer(request, 400, "cut_off", _("The request was cut off."))
