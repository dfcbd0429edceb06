"""The guide and its pictures, for anybody."""

import asyncio

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse

from gamenight.web.guide import article, files
from gamenight.web.rendering.templates import page

router = APIRouter(include_in_schema=False)


@router.get("/guide")
@router.get("/guide/{name:path}")
async def guide(request: Request) -> Response:
    address = request.scope["path"].removesuffix("/")
    if (path := files().get(address)) is None:
        raise HTTPException(404)
    if path.suffix == ".png":
        return FileResponse(path, media_type="image/png")
    shown = await asyncio.to_thread(article, path)
    return page("guide/page.html", article=shown, is_contents=address == "/guide")
