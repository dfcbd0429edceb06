"""For every request: its Origin must be this server, and its answer carries the security headers."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gamenight.engine.messages import _, translated

_POLICY = (
    "default-src 'self'; img-src 'self' data:; media-src data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_POLICIES = [(b"content-security-policy", _POLICY.encode()), (b"referrer-policy", b"same-origin")]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        if scope.get("method") not in ("GET", "HEAD") and _is_foreign(Headers(scope=scope)):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            message = translated(_("This request came from another site's page."))
            refusal = {"error": "foreign_origin", "message": message}
            return await JSONResponse(refusal, 403)(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = (b"cache-control", _caching(scope))
                message["headers"] = [*message["headers"], _NO_SNIFFING, *_policies(scope["path"]), caching]
            await send(message)

        return await self.app(scope, receive, send_with_headers)


def _is_foreign(headers: Headers) -> bool:
    origin = headers.get("origin")
    try:
        return origin is not None and urlsplit(origin).netloc.lower() != headers.get("host", "?").lower()
    except ValueError:
        return True


def _policies(path: str) -> list[tuple[bytes, bytes]]:
    """A script or a style sheet is under the policies of its page, and a phone fetches forty of them."""
    return [] if path.startswith("/static/") and path.endswith((".js", ".css")) else _POLICIES


def _caching(scope: Scope) -> bytes:
    if scope["path"].startswith("/photos/"):
        return b"max-age=3600"
    if not scope["path"].startswith("/static/"):
        return b"no-store"
    return b"max-age=31536000, immutable" if scope["query_string"].startswith(b"v=") else b"no-cache"
