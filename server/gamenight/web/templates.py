"""The Jinja environment."""

import hashlib
import json
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from typing import Any, cast

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.responses import HTMLResponse

from gamenight import limits
from gamenight.games import GAMES
from gamenight.resources import STATIC, TEMPLATES
from gamenight.tables.reports import OfferReport
from gamenight.web.regions import Macro, region


@cache
def static(path: str) -> str:
    """The address changes with the content, so a phone may keep the file for good."""
    return f"/static/{path}?v={hashlib.sha256((STATIC / path).read_bytes()).hexdigest()[:8]}"


def folder(game_id: str) -> str:
    return game_id.replace("-", "_")


@cache
def macros(template: str) -> Any:
    return environment.get_template(template).module


def screens_of(game_id: str) -> Any:
    return macros(f"{folder(game_id)}/screens.html")


@cache
def icon(name: str, sheet: str = "table") -> Markup:
    address = static(f"vendor/game-icons/{folder(sheet)}.svg")
    return Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>').format(address, name)


def sends(offer: OfferReport, **fixed: object) -> Markup:
    """The attributes that make a button send this offer. Values not fixed here come from the button's form."""
    attributes: dict[str, object] = {"data-offer": offer.key}
    if fixed:
        attributes["data-values"] = json.dumps(fixed)
    if blanks := [field for field in offer.fields if field.name not in fixed]:
        attributes["data-fields"] = " ".join(f"{f.name}:{f.type}:{f.min}:{f.max}" for f in blanks)
    if offer.confirm:
        attributes["data-confirm"] = offer.confirm
    if offer.acting_for:
        attributes["data-seat"] = offer.acting_for
    if offer.blocked:
        attributes |= {"aria-disabled": "true", "data-blocked": offer.blocked}
    return Markup(" ").join(Markup('{}="{}"').format(name, value) for name, value in attributes.items())


def when(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    day = "Today" if moment.date() == datetime.now().date() else f"{moment.day} {moment:%b %Y}"
    return f"{day}, {moment:%H:%M}"


loader = FileSystemLoader([TEMPLATES])
environment = Environment(
    loader=loader,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.filters["when"] = when
environment.globals.update(
    region=region,
    static=static,
    icon=icon,
    sends=sends,
    folder=folder,
    screens_of=screens_of,
    games=GAMES,
    limits=limits,
)


def screen_macro(screen: str) -> Macro:
    return cast(Macro, macros(f"table/{screen}.html").screen)


def page(template: str, status: int = 200, headers: Mapping[str, str] | None = None, **context: object) -> HTMLResponse:
    return HTMLResponse(environment.get_template(template).render(context), status, headers)
