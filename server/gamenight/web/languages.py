"""Which language a request is answered in."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from gamenight.languages.catalogues import DEFAULT, best_language, in_language
from gamenight.languages.scripts import script_messages
from gamenight.web.cookies import LANGUAGE_COOKIE


def language_of(connection: HTTPConnection) -> str:
    """Pages follow the device. The JSON API stays English unless it is asked with `?lang=`."""
    if connection.scope["path"].startswith("/api/"):
        return best_language(connection.query_params.get("lang", ""))
    chosen, browsers = (
        connection.cookies.get(LANGUAGE_COOKIE, ""),
        connection.headers.get("accept-language", ""),
    )
    return best_language(f"{chosen},{browsers}")


class Languages:
    """Whatever is shown while a request or a socket is served is in its language."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._loaded, self._loading = {DEFAULT}, asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        language = DEFAULT if scope["type"] == "lifespan" else language_of(HTTPConnection(scope))
        if language not in self._loaded:
            # Reading a catalogue takes about a second, which the tables in play must not wait for.
            async with self._loading:
                await asyncio.to_thread(script_messages, language)
            self._loaded.add(language)
        with in_language(language):
            await self.app(scope, receive, send)
