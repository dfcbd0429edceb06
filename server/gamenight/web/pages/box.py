"""The host's My box page."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse

from gamenight import limits
from gamenight.boxes import forms, photos, sharing, trial
from gamenight.boxes.box import Box
from gamenight.boxes.columns import columns_of, whole
from gamenight.boxes.contents import Contents
from gamenight.boxes.edits import Edit
from gamenight.boxes.faults import Faulty
from gamenight.boxes.file_text import Changes
from gamenight.boxes.sheets import take_sheet
from gamenight.boxes.spreadsheets import ENCODINGS
from gamenight.engine import Entry, Malformed, Pack, with_id
from gamenight.engine.game import AnyGame
from gamenight.engine.pack_files import PHOTO
from gamenight.engine.refusals import Missing, Refusal
from gamenight.resources import folder
from gamenight.web.access import require_host
from gamenight.web.api.box import box_for, import_box_by_form
from gamenight.web.bodies import read_cells, read_form, read_form_with_file
from gamenight.web.pages.table import go_to
from gamenight.web.rendering.templates import loader, macros, page
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)

PAGE = 100

import_box = import_box_by_form
"""Keeps a released import path."""


def _back(request: Request, game: AnyGame, **query: str) -> Response:
    return go_to(
        request, f"/box/{game.id}?{urlencode({name: value for name, value in query.items() if value})}"
    )


def _context(game: AnyGame, contents: Contents) -> dict[str, Any]:
    own = f"{folder(game.id)}/box.html"
    return {
        "game": game,
        "contents": contents,
        "own": macros(own) if own in loader.list_templates() else None,
        "columns_of": columns_of,
        "with_id": with_id,
        "forms": forms,
    }


def _found(game: AnyGame, pack: Pack, kind: str, words: str) -> list[tuple[str, Entry]]:
    """A search covers every kind."""
    if not (wanted := words.casefold().split()):
        return [(kind, entry) for entry in pack.of_kind(kind).values()]
    found = [
        (key.partition(".")[0], entry)
        for key, entry in pack.entries()
        for text in [
            " ".join(
                [entry.id, entry.origin, game.card_text(entry), *forms.cells_of(entry).values()]
            ).casefold()
        ]
        if all(word in text for word in wanted)
    ]
    return sorted(found, key=lambda each: -sum(word in each[1].name.casefold() for word in wanted))


async def _edit(box: Box, game: AnyGame, what: str, change: Callable[[Edit], object]) -> None:
    def plan(contents: Contents) -> Changes:
        change(edit := Edit(contents))
        return edit.checked()

    await asyncio.to_thread(box.edit, game, what, plan)


@router.get("/box")
async def overview(request: Request) -> Response:
    require_host(request)
    box = site_of(request).registry.box
    boxes = await asyncio.to_thread(lambda: {game: box.contents(game) for game in sharing.games()})
    return page("box/overview.html", boxes=boxes, imported="imported" in request.query_params)


@router.get("/photos/{name}.jpg")
async def photo(request: Request, name: str) -> Response:
    """For anyone who knows its name, since it is shown at the table."""
    if not (path := photos.path_of(site_of(request).registry.box, name)) or not path.exists():
        raise Missing("not_found", "There is no such photo.")
    return FileResponse(path)


@router.get("/box/{game_id}")
async def shelf(request: Request, game_id: str) -> Response:
    asked = request.query_params
    box, game = box_for(request, game_id, asked.get("kind"))

    def draw() -> Response:
        contents = box.contents(game)
        kind, words = asked.get("kind") or next(iter(contents.whole.kinds())), asked.get("q", "")
        found, form = _found(game, contents.whole, kind, words), None
        if {"entry", "copy", "new"} & asked.keys():
            form = forms.opened(
                contents, kind, asked.get("entry", ""), asked.get("copy", ""), asked.get("new", "")
            )
        place = next(
            (n for n, (k, entry) in enumerate(found) if form and (k, entry.id) == (kind, form.id)), 0
        )
        start = _number(asked, "from", place - place % PAGE, len(found))
        listing = {"found": found[start : start + PAGE], "start": start, "total": len(found), "step": PAGE}
        more: dict[str, Any] = {
            "kind": kind,
            "words": words,
            "form": form,
            "done": asked.get("done"),
            "encodings": ENCODINGS,
        }
        more["lacks"] = list(contents.pack.lacks(contents.whole))
        return page("box/shelf.html", 200, None, **_context(game, contents), **listing, **more)

    return await asyncio.to_thread(draw)


def _number(values: Mapping[str, str], name: str, otherwise: int, most: int) -> int:
    typed = whole(values.get(name, ""))
    return min(int(typed), most) if typed.isascii() and typed.isdigit() and len(typed) < 9 else otherwise


@router.post("/box/{game_id}/{kind}/entry")
async def save_entry(request: Request, game_id: str, kind: str, id: str = "", preview: str = "") -> Response:
    box, game = box_for(request, game_id, kind)
    cells, results = await read_cells(request), []

    def plan(contents: Contents) -> Changes:
        results.append((contents, form := forms.filled(edit := Edit(contents), kind, id, cells)))
        return {} if preview or form.errors else edit.checked()

    await asyncio.to_thread(box.edit, game, f"{cells.get('name', kind)[:40]} was saved", plan)
    contents, form = results[0]
    if form.card and not (preview or form.errors):
        return _back(request, game, kind=kind, entry=form.card.id, done="saved")
    return page("box/checked.html", 200, None, **_context(game, contents), form=form, typing=bool(preview))


@router.post("/box/{game_id}/{kind}/track")
async def save_track(request: Request, game_id: str, kind: str) -> Response:
    box, game = box_for(request, game_id, kind)
    cells = await read_cells(request)
    await _edit(box, game, "a track was saved", lambda edit: forms.many(edit, cells))
    return _back(request, game, kind=kind, done="saved")


@router.post("/box/{game_id}/{kind}/photo")
async def set_photo(request: Request, game_id: str, kind: str, id: str = "", remove: str = "") -> Response:
    box, game = box_for(request, game_id, kind)
    data = None if remove else (await read_form_with_file(request, limits.PHOTO_BYTES))[1]
    jpeg = None if data is None else await asyncio.to_thread(photos.shrunk, data)

    def change(edit: Edit) -> None:
        forms.entry_of(edit.contents, kind, id)
        edit.set_extra(f"{kind}.{id}", PHOTO, "" if jpeg is None else photos.keep(box, jpeg))

    await _edit(box, game, "a photo was changed", change)
    contents = await asyncio.to_thread(box.contents, game)
    return page(
        "box/photo.html",
        200,
        None,
        **_context(game, contents),
        kind=kind,
        entry=forms.entry_of(contents, kind, id),
    )


@router.post("/box/{game_id}/{kind}/sheet")
async def upload_sheet(request: Request, game_id: str, kind: str, digest: str = "") -> Response:
    """Without the digest that a preview gives, it only previews."""
    box, game = box_for(request, game_id, kind)
    parts = macros("box/parts.html")
    try:
        values, data = await read_form_with_file(request)
        how = {
            "preview": not digest,
            "keep": "keep" in values,
            "encoding": values.get("encoding", ""),
            "digest": digest,
        }
        edit = await asyncio.to_thread(take_sheet, box, game, kind, data, **how)  # type: ignore[arg-type]
    except Refusal as refusal:
        return HTMLResponse(
            parts.faults(refusal.faults if isinstance(refusal, Faulty) else [refusal.message])
        )
    return (
        _back(request, game, kind=kind, done="saved")
        if digest
        else HTMLResponse(parts.differences(game, kind, edit))
    )


@router.post("/box/{game_id}/{kind}/action")
async def act(request: Request, game_id: str, kind: str, id: str = "", action: str = "") -> Response:
    box, game = box_for(request, game_id, kind)
    name = forms.entry_of(await asyncio.to_thread(box.contents, game), kind, id).name
    what = f"{name} was {'reset' if action == 'reset' else action + 'd'}"
    await _edit(box, game, what, lambda edit: forms.act(edit, kind, id, action))
    return _back(request, game, kind=kind, entry="" if action == "delete" else id, done=action)


@router.get("/box/{game_id}/versions")
async def versions(request: Request, game_id: str) -> Response:
    box, game = box_for(request, game_id)
    return HTMLResponse(macros("box/parts.html").versions(game, await asyncio.to_thread(box.versions, game)))


@router.post("/box/{game_id}/versions")
async def restore(request: Request, game_id: str) -> Response:
    box, game = box_for(request, game_id)
    await asyncio.to_thread(box.restore, game, (await read_form(request)).get("version", ""))
    return _back(request, game, done="restored")


@router.api_route("/box/{game_id}/trial", methods=["GET", "POST"])
async def try_it(request: Request, game_id: str) -> Response:
    box, game = box_for(request, game_id)
    trials = site_of(request).trials
    if not game.trial_stages:
        raise Malformed("bad_value", f"The bots cannot judge a box of {game.title}.")
    if request.method == "POST":
        if game.id in trials:
            trials[game.id].stop()
        trials[game.id] = trial.Trial(
            box, game, _number(request.query_params, "games", trial.GAMES_PLAYED, 500) or 1
        )
    if game.id not in trials:
        raise Missing("no_trial", "The bots are not playing.")
    return HTMLResponse(macros("box/trial.html").trial(game, trials[game.id]))
