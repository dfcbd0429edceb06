"""The host's My box page."""

import asyncio
from collections.abc import Callable
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse

from gamenight import limits
from gamenight.boxes import forms, photos, sharing, sheets, trial
from gamenight.boxes.box import Box
from gamenight.boxes.columns import whole
from gamenight.boxes.contents import Contents
from gamenight.boxes.edits import Edit
from gamenight.boxes.file_text import Changes
from gamenight.engine import EntryKey, HasTrial, Malformed, _, pgettext, within
from gamenight.engine.game import AnyGame
from gamenight.engine.pack_files import PHOTO
from gamenight.engine.refusals import Missing, Refusal
from gamenight.web.access import require_host
from gamenight.web.api.box import box_for
from gamenight.web.bodies import read_cells, read_form, read_form_with_file
from gamenight.web.pages.table import go_to
from gamenight.web.presenters.box.card import Card
from gamenight.web.presenters.box.checked import CheckedForm
from gamenight.web.presenters.box.entries import EntriesPage
from gamenight.web.presenters.box.game_parts import GameParts
from gamenight.web.presenters.box.overview import BoxSummary
from gamenight.web.presenters.box.trial import TrialPage
from gamenight.web.presenters.box.upload import RefusedSheet, SheetPreview
from gamenight.web.rendering.templates import macros, page
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)

_MOST_GAMES = 500


def _back(request: Request, game: AnyGame, **query: str) -> Response:
    return go_to(
        request, f"/box/{game.id}?{urlencode({name: value for name, value in query.items() if value})}"
    )


def _page(template: str, **context: object) -> Response:
    return page(f"box/{template}.html", 200, None, games_with_a_box=sharing.games(), **context)


def _number(typed: str | None) -> int | None:
    digits = whole(typed or "")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 9 else None


async def _edit(box: Box, game: AnyGame, what: str, change: Callable[[Edit], object]) -> None:
    def plan(contents: Contents) -> Changes:
        change(edit := Edit(contents))
        return edit.checked()

    await asyncio.to_thread(box.edit, game, what, plan)


@router.get("/box")
async def overview(request: Request) -> Response:
    require_host(request)
    box = site_of(request).registry.box
    boxes = await asyncio.to_thread(
        lambda: [BoxSummary.of(game, box.contents(game)) for game in sharing.games()]
    )
    return _page("overview", current=None, boxes=boxes, imported="imported" in request.query_params)


@router.get("/photos/{name}.jpg")
async def photo(request: Request, name: str) -> Response:
    """For anyone who knows its name, since it is shown at the table."""
    if not (path := photos.path_of(site_of(request).registry.box, name)) or not path.exists():
        raise Missing("not_found", _("There is no such photo."))
    return FileResponse(path)


@router.get("/box/{game_id}")
async def entries(request: Request, game_id: str) -> Response:
    asked = request.query_params
    box, game = box_for(request, game_id, asked.get("kind"))

    def draw() -> Response:
        contents = box.contents(game)
        kind, form = asked.get("kind") or next(iter(contents.whole.kinds())), None
        if {"entry", "copy", "new"} & asked.keys():
            form = forms.opened(
                contents, kind, asked.get("entry", ""), asked.get("copy", ""), asked.get("new", "")
            )
        shown = EntriesPage(
            GameParts.of(game),
            contents,
            kind,
            words=asked.get("q", ""),
            opened=form,
            asked_start=_number(asked.get("from")),
            done=asked.get("done", ""),
        )
        return _page("entries", current=game, page=shown)

    return await asyncio.to_thread(draw)


@router.post("/box/{game_id}/{kind}/entry")
async def save_entry(request: Request, game_id: str, kind: str, id: str = "", preview: str = "") -> Response:
    box, game = box_for(request, game_id, kind)
    cells, results = await read_cells(request), []

    def plan(contents: Contents) -> Changes:
        results.append((contents, form := forms.filled(edit := Edit(contents), kind, id, cells)))
        return {} if preview or form.errors else edit.checked()

    what = pgettext("after “Before”", "{entry} was saved", entry=cells.get("name", kind)[:40])
    await asyncio.to_thread(box.edit, game, what, plan)
    contents, form = results[0]
    if form.card and not (preview or form.errors):
        return _back(request, game, kind=kind, entry=form.card.id, done="saved")
    return _page("checked", checked=CheckedForm(GameParts.of(game), contents, form, is_typing=bool(preview)))


@router.post("/box/{game_id}/{kind}/track")
async def save_track(request: Request, game_id: str, kind: str) -> Response:
    box, game = box_for(request, game_id, kind)
    cells = await read_cells(request)
    await _edit(
        box, game, pgettext("after “Before”", "a track was saved"), lambda edit: forms.many(edit, cells)
    )
    return _back(request, game, kind=kind, done="saved")


@router.post("/box/{game_id}/{kind}/photo")
async def set_photo(
    request: Request, game_id: str, kind: str, id: str = "", remove: str = "", readable: str = ""
) -> Response:
    box, game = box_for(request, game_id, kind)
    data = None if remove else (await read_form_with_file(request, limits.PHOTO_BYTES))[1]
    side = photos.READABLE_SIDE if readable else photos.LONGEST_SIDE
    jpeg = None if data is None else await asyncio.to_thread(photos.shrunk, data, side)

    def change(edit: Edit) -> None:
        forms.entry_of(edit.contents, kind, id)
        edit.set_extra(EntryKey(kind, id), PHOTO, "" if jpeg is None else photos.keep(box, jpeg))

    await _edit(box, game, pgettext("after “Before”", "a photo was changed"), change)
    contents = await asyncio.to_thread(box.contents, game)
    return _page("photo", card=Card(GameParts.of(game), kind, forms.entry_of(contents, kind, id)))


@router.post("/box/{game_id}/{kind}/sheet")
async def upload_sheet(request: Request, game_id: str, kind: str, digest: str = "") -> Response:
    """Without the digest that a preview gives, it only previews."""
    box, game = box_for(request, game_id, kind)
    upload = macros("box/upload.html")
    try:
        values, data = await read_form_with_file(request)
        edit = await asyncio.to_thread(
            sheets.take_sheet,
            box,
            game,
            kind,
            data,
            preview=not digest,
            keep="keep" in values,
            encoding=values.get("encoding", ""),
            digest=digest,
        )
    except Refusal as refusal:
        return HTMLResponse(upload.refused(RefusedSheet.of(refusal)))
    if digest:
        return _back(request, game, kind=kind, done="saved")
    return HTMLResponse(upload.preview(await asyncio.to_thread(SheetPreview.of, game.id, kind, edit)))


@router.post("/box/{game_id}/{kind}/action")
async def act(request: Request, game_id: str, kind: str, id: str = "", action: str = "") -> Response:
    box, game = box_for(request, game_id, kind)
    name = forms.entry_of(await asyncio.to_thread(box.contents, game), kind, id).name
    await _edit(box, game, _done_to(name, action), lambda edit: forms.act(edit, kind, id, action))
    return _back(request, game, kind=kind, entry="" if action == "delete" else id, done=action)


def _done_to(entry: str, action: str) -> str:
    """Any other action is refused before it needs words."""
    return {
        "disable": pgettext("after “Before”", "{entry} was disabled", entry=entry),
        "enable": pgettext("after “Before”", "{entry} was enabled", entry=entry),
        "reset": pgettext("after “Before”", "{entry} was reset", entry=entry),
        "delete": pgettext("after “Before”", "{entry} was deleted", entry=entry),
    }.get(action, "")


@router.get("/box/{game_id}/versions")
async def versions(request: Request, game_id: str) -> Response:
    box, game = box_for(request, game_id)
    return HTMLResponse(
        macros("box/versions.html").versions(game.id, await asyncio.to_thread(box.versions, game))
    )


@router.post("/box/{game_id}/versions")
async def restore(request: Request, game_id: str) -> Response:
    box, game = box_for(request, game_id)
    await asyncio.to_thread(box.restore, game, (await read_form(request)).get("version", ""))
    return _back(request, game, done="restored")


@router.api_route("/box/{game_id}/trial", methods=["GET", "POST"])
async def try_it(request: Request, game_id: str) -> Response:
    box, game = box_for(request, game_id)
    trials = site_of(request).trials
    if not HasTrial.of(game):
        raise Malformed("bad_value", _("The bots cannot judge a box of {game}.", game=game.title))
    if request.method == "POST":
        if game.id in trials:
            trials[game.id].stop()
        asked = _number(request.query_params.get("games"))
        games = trial.GAMES_PLAYED if asked is None else within(asked, _MOST_GAMES, least=1)
        trials[game.id] = trial.Trial(box, game, games)
    if game.id not in trials:
        raise Missing("no_trial", _("The bots are not playing."))
    return HTMLResponse(macros("box/trial.html").trial(TrialPage.of(trials[game.id])))
