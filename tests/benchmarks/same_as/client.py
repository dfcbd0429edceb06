"""The web application in this process, with the same table codes and tokens on every run."""

import secrets
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import httpx

from gamenight.store.database import migrate
from gamenight.web.addresses import Addresses
from gamenight.web.app import create_app

HOST_KEY = "the-host-key-of-the-comparison"


class Request(NamedTuple):
    method: str
    path: str
    token: str | None = None
    json: object = None
    form: dict[str, str] | None = None


class Answer(NamedTuple):
    status: int
    format: str
    """The media type's second half, such as `html` or `json`."""
    text: str


class Client:
    def __init__(self, app, http, luck):
        self.app, self._http, self._luck = app, http, luck
        self._sent = 0

    async def send(self, request):
        self._sent += 1
        self._luck.seed(self._sent)
        response = await self._request(request)
        if "/polls?" in request.path and response.is_success:
            poll = response.json()
            path = f"{request.path.partition('?')[0]}/{poll['id']}"
            await self._request(Request("DELETE", path, request.token))
            return Answer(response.status_code, "html", "".join(poll["messages"]))
        media_type = response.headers.get("content-type", "").partition(";")[0]
        text = response.text or response.headers.get("location", "")
        return Answer(response.status_code, media_type.partition("/")[2], text)

    def skip(self):
        """In the place of a request, so that later tables still get their codes."""
        self._sent += 1

    async def _request(self, request):
        self._http.cookies.clear()
        headers = {"Authorization": f"Bearer {request.token}"} if request.token else {}
        return await self._http.request(
            request.method, request.path, headers=headers, json=request.json, data=request.form
        )


@asynccontextmanager
async def running(language="en"):
    luck = Random()
    with (
        TemporaryDirectory() as folder,
        patch.object(secrets, "choice", luck.choice),
        patch.object(secrets, "token_bytes", luck.randbytes),
    ):
        migrate(database := Path(folder, "gamenight.db"))
        app = create_app(database, HOST_KEY, Addresses("127.0.0.1", 8000, None), rate_limits=False)
        headers = {"Accept-Encoding": "identity", "Accept-Language": language}
        transport = httpx.ASGITransport(app)
        async with (
            app.router.lifespan_context(app),
            httpx.AsyncClient(transport=transport, base_url="http://gamenight.test", headers=headers) as http,
        ):
            yield Client(app, http, luck)
