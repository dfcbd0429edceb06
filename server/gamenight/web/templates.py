"""The Jinja environment."""

import asyncio
import hashlib
import json
import re
import threading
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any, cast

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup, escape
from starlette.responses import HTMLResponse

from gamenight import limits
from gamenight.engine import Choice, Field
from gamenight.engine.correcting import AT_HAND
from gamenight.games import GAMES
from gamenight.resources import STATIC, TEMPLATES
from gamenight.tables.reports import OfferReport
from gamenight.web.direction import isolated
from gamenight.web.regions import Macro, each, region

_SCREENS = ("door", "phone", "dashboard", "tv")
_compiled: set[str] = set()
_compiling = threading.Lock()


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


def photo(name: str) -> Markup:
    """The host's photo of a card, in the place of an icon."""
    return Markup('<img class="icon photo" src="/photos/{}.jpg" alt="">').format(name)


def sends(offer: OfferReport, **fixed: object) -> Markup:
    """The attributes that make a button send this offer. Values not fixed here come from its form."""
    blanks = " ".join([f"{f.name}:{f.type}:{f.min}:{f.max}" for f in offer.fields if f.name not in fixed])
    return _attributes(
        data_offer=offer.key,
        data_values=json.dumps(fixed) if fixed else None,
        data_fields=blanks,
        data_confirm=offer.confirm,
        data_seat=offer.acting_for,
        data_blocked=offer.blocked,
        aria_disabled=offer.blocked and "true",
    )


def aims(**offers: OfferReport) -> Markup:
    """The attribute with which a button that opens a pad tells the pad's keys which offers to send."""
    return _attributes(
        data_aim=json.dumps({name: [offer.key, offer.confirm] for name, offer in offers.items()})
    )


def aimed(name: str, **values: object) -> Markup:
    """The attributes of a pad's key. It sends the offer that the pad was aimed at under this name."""
    return _attributes(data_aimed=name, data_values=json.dumps(values))


def takes(offer: OfferReport) -> Markup:
    """The attribute that enables a button only while its form's choice is one that the offer allows."""
    return _attributes(data_takes=" ".join([choice.value for choice in offer.fields[0].choices]))


@lru_cache(maxsize=2048)
def _attributes(**values: object) -> Markup:
    return Markup(
        " ".join([f'{name.replace("_", "-")}="{escape(value)}"' for name, value in values.items() if value])
    )


@lru_cache(maxsize=2048)
def _option(choice: Choice, selected: bool) -> str:
    return f'<option value="{escape(choice.value)}"{" selected" * selected}>{escape(choice.label)}</option>'


def option_tags(field: Field) -> Markup:
    return Markup("".join([_option(choice, choice.value == field.default) for choice in field.choices]))


def remembered(macro: Macro) -> Macro:
    """For a small macro that many regions call with the same few arguments. It may hold no region."""
    return lru_cache(maxsize=1024, typed=True)(macro)


@lru_cache(maxsize=1024)
def note_for(task: str, topics: tuple[tuple[str, str], ...]) -> str:
    """The note of the first topic whose pattern the task starts with."""
    return next((note for pattern, note in topics if re.match(pattern, task)), "")


def when(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    day = "Today" if moment.date() == datetime.now().date() else f"{moment.day} {moment:%b %Y}"
    return f"{day}, {moment:%H:%M}"


def time_tag(timestamp: float) -> Markup:
    """times.js rewrites it in the browser's zone."""
    exact = datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")
    return Markup('<time datetime="{}">{}</time>').format(exact, when(timestamp))


def keyboard(least: int) -> Markup:
    """For a number field. Phones' number pads have no minus key."""
    return _attributes(inputmode="text" if least < 0 else "numeric")


class _DirectCalls(Context):
    """Jinja asks every callable whether it wants the context, which costs more than most of our macros.

    None of ours does: a region may depend on its arguments only.
    """

    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        if kwargs:
            kwargs.pop("_loop_vars", None)
            kwargs.pop("_block_vars", None)
        return function(*args, **kwargs)


loader = FileSystemLoader([TEMPLATES])
environment = Environment(
    loader=loader,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.context_class = _DirectCalls
environment.filters["when"] = time_tag
environment.filters["sentence"] = lambda words: words[:1].upper() + words[1:]
environment.globals.update(
    region=region,
    each=each,
    note_for=note_for,
    remembered=remembered,
    static=static,
    icon=icon,
    photo=photo,
    sends=sends,
    aims=aims,
    aimed=aimed,
    takes=takes,
    keyboard=keyboard,
    option_tags=option_tags,
    folder=folder,
    screens_of=screens_of,
    games=GAMES,
    limits=limits,
    at_hand=AT_HAND,
)


def screen_macro(screen: str) -> Macro:
    return cast(Macro, macros(f"table/{screen}.html").screen)


async def compile_screens(game_id: str) -> None:
    """A game's templates take half a second the first time, which other tables must not wait for."""
    if game_id not in _compiled:
        await asyncio.to_thread(_compile, game_id)


def _compile(game_id: str) -> None:
    with _compiling:
        for template in (f"{folder(game_id)}/screens.html", *(f"table/{name}.html" for name in _SCREENS)):
            macros(template)
        _compiled.add(game_id)


async def draw_corrections(offers: Iterable[OfferReport]) -> None:
    """Hundreds of forms are drawn ahead and remembered, where other tables need not wait for them."""
    await asyncio.to_thread(lambda: [macros("table/box.html").form(offer) for offer in offers])


def page(
    template: str, status: int = 200, headers: Mapping[str, str] | None = None, **context: object
) -> HTMLResponse:
    return HTMLResponse(isolated(environment.get_template(template).render(context)), status, headers)
