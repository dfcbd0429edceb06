"""Which language a request is answered in."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from gamenight.languages.catalogues import DEFAULT, best_language, in_language


def language_of(connection: HTTPConnection) -> str:
    """Pages follow the browser. The JSON API stays English unless it is asked with `?lang=`."""
    if connection.scope["path"].startswith("/api/"):
        return best_language(connection.query_params.get("lang", ""))
    return best_language(connection.headers.get("accept-language", ""))


class Languages:
    """Whatever is shown while a request or a socket is served is in its language."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with in_language(DEFAULT if scope["type"] == "lifespan" else language_of(HTTPConnection(scope))):
            await self.app(scope, receive, send)
