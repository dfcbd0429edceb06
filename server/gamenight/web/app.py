"""Puts the web application together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import Depends, FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from gamenight.engine.refusals import Failed
from gamenight.store import queries
from gamenight.store.worker import Store
from gamenight.tables.loading import load_every_game
from gamenight.tables.registry import TableRegistry
from gamenight.web import static_files
from gamenight.web.addresses import Addresses, Chosen
from gamenight.web.api import box as box_api
from gamenight.web.api import group as group_api
from gamenight.web.api import kits as kits_api
from gamenight.web.api import tables as tables_api
from gamenight.web.errors import handle_errors
from gamenight.web.guard import Guard
from gamenight.web.languages import Languages
from gamenight.web.live import polling, sockets
from gamenight.web.pages import (
    box,
    box_setup,
    door,
    editor,
    group,
    guide,
    home,
    kits,
    laptop,
    log,
    photos,
    replay,
    table,
)
from gamenight.web.site import Site
from gamenight.web.throttle import Throttle

# Windows takes these from its registry, where they can be wrong, and browsers then refuse the files.
for _type, _suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
    mimetypes.add_type(_type, _suffix)


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        schema = super().openapi()
        bearer = {"type": "http", "scheme": "bearer", "description": "The host key, or a seat's token."}
        schema["components"]["securitySchemes"] = {"token": bearer}
        schema["security"] = [{"token": []}, {}]
        return schema


def create_app(database: Path, host_key: str, addresses: Addresses, rate_limits: bool = True) -> FastAPI:
    """The database must be migrated already."""
    site = Site(TableRegistry(Store(database)), host_key, addresses, Throttle(rate_limits))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        if chosen := await site.registry.store.transact(queries.preference, home.ADDRESS_PREFERENCE):
            addresses.chosen = Chosen.model_validate_json(chosen)
        if invitation := await site.registry.store.transact(queries.preference, table.INVITATION_PREFERENCE):
            addresses.last_invitation = invitation
        with suppress(Failed):
            await site.registry.store.transact(queries.drop_arriving)
        maintenance = asyncio.create_task(site.registry.run_maintenance())
        yield
        maintenance.cancel()
        for trial in site.trials.values():
            trial.stop()
        await site.registry.close()

    app = _App(
        title="Game Night",
        version=version("gamenight"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.site = site
    for router in (
        tables_api.router,
        sockets.router,
        polling.router,
        table.router,
        door.router,
        replay.router,
        group_api.router,
        group.router,
        guide.router,
        home.router,
        kits.router,
        kits_api.router,
        laptop.router,
        log.router,
        photos.router,
    ):
        app.include_router(router)
    for router in (editor.router, box_api.router, box.router, box_setup.router):
        app.include_router(router, dependencies=[Depends(load_every_game)])
    static_files.serve(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard)
    app.add_middleware(Languages)
    handle_errors(app)
    return app
