"""The host's editor for a game's quests: its page, its drafts, and the saved ones."""

import asyncio
import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from gamenight import limits
from gamenight.engine import Draft, Editor, HasEditor, _, joined, likeness
from gamenight.engine.messages import translated
from gamenight.engine.refusals import Illegal, Missing, TooLarge
from gamenight.games import GAMES
from gamenight.resources import folder
from gamenight.store import queries
from gamenight.store.file_kinds import FileKind, expecting
from gamenight.tables import saved_quests
from gamenight.tables.info import NAME
from gamenight.web.access import require_host
from gamenight.web.api import schemas
from gamenight.web.bodies import read_file
from gamenight.web.rendering.templates import macros, page
from gamenight.web.site import site_of

router = APIRouter(responses={"4XX": {"model": schemas.Error, "description": "Refused, with the reason"}})

_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


# Nothing else is saved between the check of a quest's version and its replacement.
_saving = asyncio.Lock()


class DraftOut(BaseModel):
    quest: dict[str, Any]
    warnings: list[str]
    picture: str
    shift: tuple[int, int]


def _editor(request: Request, game: str) -> Editor:
    require_host(request)
    if (found := HasEditor.of(GAMES.get(game))) is None:
        raise Missing("no_editor", _("There is no editor for that game."))
    return found.editor


async def _draft(request: Request, game: str, edit: Mapping[str, str]) -> Draft:
    editor, box = _editor(request, game), site_of(request).registry.box
    text = await read_file(request, limits.QUEST_FILE_PARTS, FileKind.QUEST)
    with expecting(FileKind.QUEST, text[:1000].encode()):
        draft = await asyncio.to_thread(lambda: editor.draft(text, edit, box.open(GAMES[game]).pack))
    if len(draft.text) > limits.PREPARATION_LENGTH:
        raise TooLarge(
            "too_large", _("A quest is at most {most:,} characters long.", most=limits.PREPARATION_LENGTH)
        )
    return draft


async def _saved(request: Request, game: str, name: str) -> str:
    editor = _editor(request, game)
    text = await saved_quests.saved_under(site_of(request).registry.store, game, name)
    if text is None or not editor.opens(text):
        raise Missing("unknown_quest", editor.unknown_quest)
    return text


async def _choices(request: Request, game: str, words: str) -> object:
    editor, box = _editor(request, game), site_of(request).registry.box
    return await asyncio.to_thread(lambda: editor.choices(box.open(GAMES[game]).pack, words))


def _warnings(draft: Draft) -> list[str]:
    return [translated(warning) for warning in draft.warnings]


def _parts(game: str) -> Any:
    return macros(f"{folder(game)}/editor_parts.html")


def _version(text: str) -> str:
    """As an ETag."""
    return f'"{hashlib.sha256(text.encode()).hexdigest()[:16]}"'


def _check_replacing(editor: Editor, name: str, old: str, replace: bool, version: str | None) -> None:
    if not replace:
        taken = _("A quest called “{name}” is saved already.", name=name)
        raise Illegal(
            "name_taken", taken if editor.opens(old) else joined([taken, editor.made_at_a_table], " ")
        )
    if version and version != _version(old):
        raise Illegal("changed_since", _("“{name}” has been saved elsewhere since you opened it.", name=name))


def _check_told_apart(name: str, saved: Sequence[str]) -> None:
    like = likeness(name)
    if twin := next((each for each in saved if likeness(each) == like), None):
        raise Illegal(
            "name_alike",
            _("That looks like “{name}”, which is saved already. Choose another name.", name=twin),
        )


@router.get("/games/{game}/editor", include_in_schema=False)
async def editor_page(request: Request, game: str) -> Response:
    examples, choices = _editor(request, game).examples(), await _choices(request, game, "")
    return page(f"{folder(game)}/editor.html", game=GAMES[game], choices=choices, examples=examples)


@router.get("/games/{game}/editor/choices", include_in_schema=False)
async def editor_choices(request: Request, game: str, words: str = "") -> Response:
    choices = await _choices(request, game, words)
    return HTMLResponse(_parts(game).choices(choices))


@router.post("/api/games/{game}/draft", openapi_extra=_FILE)
async def draft_quest(request: Request, game: str) -> DraftOut:
    """Host only. Checks a quest file, and applies the editor's stroke in the query. Nothing is saved."""
    draft = await _draft(request, game, request.query_params)
    picture = await asyncio.to_thread(_parts(game).picture, draft.picture)
    return DraftOut(
        quest=json.loads(draft.text), warnings=_warnings(draft), picture=picture, shift=draft.shift
    )


@router.get("/api/games/{game}/quests")
async def list_quests(request: Request, game: str) -> list[str]:
    """Host only. The names of the drawn quests."""
    editor = _editor(request, game)
    saved = await site_of(request).registry.store.transact(queries.saved_quests, game)
    return await asyncio.to_thread(lambda: [name for name, text in saved.items() if editor.opens(text)])


@router.get("/api/games/{game}/quest")
async def export_quest(request: Request, game: str, name: str = "") -> Response:
    """Host only. Its `ETag` names this version of it."""
    text = await _saved(request, game, name)
    return Response(text, media_type="application/json", headers={"ETag": _version(text)})


@router.put("/api/games/{game}/quest", openapi_extra=_FILE)
async def save_quest(request: Request, game: str, name: str = "", replace: str = "") -> list[str]:
    """Host only. Answers with the warnings. A name that is taken needs `replace=true`.

    With the header `If-Match`, only the version that had that `ETag` is replaced. A name that only looks like
    a saved one needs `replace=true` too, and then both are kept.
    """
    draft, registry = await _draft(request, game, {}), site_of(request).registry
    name = NAME.check_text(name)
    async with _saving:
        if (old := await saved_quests.saved_under(registry.store, game, name)) is not None:
            version = request.headers.get("if-match")
            _check_replacing(_editor(request, game), name, old, replace == "true", version)
        elif replace != "true":
            _check_told_apart(name, await registry.store.transact(queries.saved_quest_names, game))
        await registry.save_quest(game, name, draft.text)
    return _warnings(draft)


@router.delete("/api/games/{game}/quest")
async def delete_quest(request: Request, game: str, name: str = "") -> schemas.Done:
    """Host only. Tables that play it keep their own copy."""
    await _saved(request, game, name)
    await site_of(request).registry.save_quest(game, name, None)
    return schemas.Done()
