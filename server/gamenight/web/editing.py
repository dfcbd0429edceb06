"""The host's editor for a game's quests: its page, its drafts, and the saved ones."""

import asyncio
import json
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from gamenight import limits
from gamenight.engine import Draft, Editor
from gamenight.engine.refusals import Illegal, Missing, TooLarge
from gamenight.games import GAMES
from gamenight.store import queries
from gamenight.tables.sitting import NAME
from gamenight.web import schemas
from gamenight.web.access import require_host
from gamenight.web.bodies import read_file
from gamenight.web.site import site_of
from gamenight.web.templates import folder, macros, page

router = APIRouter(responses={"4XX": {"model": schemas.Error, "description": "Refused, with the reason"}})

_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


class DraftOut(BaseModel):
    quest: dict[str, Any]
    warnings: list[str]
    picture: str
    shift: tuple[int, int]


def _editor(request: Request, game: str) -> Editor:
    require_host(request)
    if game not in GAMES or (editor := GAMES[game].editor) is None:
        raise Missing("no_editor", "There is no editor for that game.")
    return editor


async def _draft(request: Request, game: str, stroke: Mapping[str, str]) -> Draft:
    editor, box = _editor(request, game), site_of(request).hall.box
    text = await read_file(request, limits.QUEST_FILE_PARTS)
    draft = await asyncio.to_thread(lambda: editor.draft(text, stroke, box.open(GAMES[game]).pack))
    if len(draft.text) > limits.PREPARATION_LENGTH:
        raise TooLarge("too_large", f"A quest is at most {limits.PREPARATION_LENGTH:,} characters long.")
    return draft


async def _saved(request: Request, game: str) -> dict[str, str]:
    editor = _editor(request, game)
    saved = await site_of(request).hall.store.run(queries.preparations, game)
    return {name: text for name, text in saved.items() if editor.opens(text)}


async def _one(request: Request, game: str, name: str) -> str:
    if (text := (await _saved(request, game)).get(name)) is None:
        raise Missing("unknown_quest", "No drawn quest has that name.")
    return text


@router.get("/games/{game}/editor", include_in_schema=False)
async def editor_page(request: Request, game: str) -> Response:
    examples = _editor(request, game).examples()
    pack = (await asyncio.to_thread(site_of(request).hall.box.open, GAMES[game])).pack
    return page(f"{folder(game)}/editor.html", game=GAMES[game], pack=pack, examples=examples)


@router.post("/api/games/{game}/draft", openapi_extra=_FILE)
async def draft_quest(request: Request, game: str) -> DraftOut:
    """Host only. Checks a quest file, and applies the editor's stroke in the query. Nothing is saved."""
    draft = await _draft(request, game, request.query_params)
    picture = macros(f"{folder(game)}/editor_parts.html").picture(draft.picture)
    return DraftOut(
        quest=json.loads(draft.text), warnings=list(draft.warnings), picture=picture, shift=draft.shift
    )


@router.get("/api/games/{game}/quests")
async def list_quests(request: Request, game: str) -> list[str]:
    """Host only. The names of the drawn quests."""
    return list(await _saved(request, game))


@router.get("/api/games/{game}/quest")
async def export_quest(request: Request, game: str, name: str = "") -> Response:
    """Host only."""
    return Response(await _one(request, game, name), media_type="application/json")


@router.put("/api/games/{game}/quest", openapi_extra=_FILE)
async def save_quest(request: Request, game: str, name: str = "", replace: str = "") -> list[str]:
    """Host only. Answers with the warnings. A name that is taken needs `replace=true`."""
    draft, hall = await _draft(request, game, {}), site_of(request).hall
    name = NAME.check_text(name)
    if replace != "true" and name in await hall.store.run(queries.shelf, game):
        raise Illegal("name_taken", f"A quest called “{name}” is saved already.")
    await hall.shelve(game, name, draft.text)
    return list(draft.warnings)


@router.delete("/api/games/{game}/quest")
async def delete_quest(request: Request, game: str, name: str = "") -> schemas.Done:
    """Host only. Tables that play it keep their own copy."""
    await _one(request, game, name)
    await site_of(request).hall.shelve(game, name, None)
    return schemas.Done()
