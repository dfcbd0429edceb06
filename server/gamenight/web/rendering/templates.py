"""The Jinja environment."""

import asyncio
import json
import re
import threading
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any, cast

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.runtime import Context
from markupsafe import Markup, escape
from starlette.responses import HTMLResponse

from gamenight import limits
from gamenight.engine import (
    Choice,
    Field,
    OfferReport,
    _,
    all_of,
    any_of,
    capitalised,
    joined,
    lowered,
    ngettext,
    pgettext,
)
from gamenight.engine.correcting import AT_HAND
from gamenight.engine.messages import catalogue, translated
from gamenight.games import GAMES, plugin_folders
from gamenight.resources import TEMPLATES
from gamenight.resources import folder as folder
from gamenight.web.languages import current_language
from gamenight.web.rendering.direction import isolated
from gamenight.web.rendering.game_screens import GameScreens, PresentedScreens, TemplateScreens
from gamenight.web.rendering.regions import Macro, each, region
from gamenight.web.static_files import icons_of, static

_SCREENS = ("door", "phone", "dashboard", "tv")
_compiled: set[str] = set()
_compiling = threading.Lock()


@cache
def macros(template: str) -> Any:
    return environment.get_template(template).module


def screens_of(game_id: str) -> Any:
    return macros(f"{folder(game_id)}/screens.html")


@cache
def game_screens(game_id: str) -> GameScreens:
    presenter = GAMES[game_id].presenter
    return (
        PresentedScreens(presenter, screens_of(game_id))
        if presenter
        else TemplateScreens(screens_of(game_id))
    )


@cache
def icon(name: str, sheet: str = "table") -> Markup:
    address = icons_of(sheet)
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
        data_confirm=offer.confirm and translated(offer.confirm),
        data_seat=offer.acting_for,
        data_blocked=offer.blocked and translated(offer.blocked),
        aria_disabled=offer.blocked and "true",
    )


def aims(**offers: OfferReport) -> Markup:
    """The attribute with which a button that opens a pad tells the pad's keys which offers to send."""
    aimed_at = {name: [o.key, o.confirm and translated(o.confirm)] for name, o in offers.items()}
    return _attributes(data_aim=json.dumps(aimed_at))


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
def _option(choice: Choice, selected: bool, language: str) -> str:
    return f'<option value="{escape(choice.value)}"{" selected" * selected}>{escape(choice.label)}</option>'


def option_tags(field: Field) -> Markup:
    language = current_language()
    return Markup("".join([_option(each, each.value == field.default, language) for each in field.choices]))


def remembered(macro: Macro) -> Macro:
    """For a small macro that many regions call with the same few arguments. It may hold no region."""

    @lru_cache(maxsize=1024, typed=True)
    def once(language: str, /, *args: object, **keywords: object) -> str:
        return macro(*args, **keywords)

    return lambda *args, **keywords: once(current_language(), *args, **keywords)


def _prose(message: str) -> Markup:
    """For `{% trans %}`, whose message is the template's own HTML."""
    return Markup(catalogue.get().gettext(message))


class _Unindented(Extension):
    """Indentation is for whoever reads a template, and would only lengthen every push."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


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


loader = FileSystemLoader([TEMPLATES, *plugin_folders("templates")])
environment = Environment(
    loader=loader,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    extensions=["jinja2.ext.i18n", _Unindented],
)
environment.policies["ext.i18n.trimmed"] = True
environment.context_class = _DirectCalls
environment.filters["when"] = time_tag
environment.filters["sentence"] = capitalised
environment.globals.update(
    _=_,
    gettext=_prose,
    ngettext=ngettext,
    pgettext=pgettext,
    joined=joined,
    all_of=all_of,
    any_of=any_of,
    capitalised=capitalised,
    lowered=lowered,
    language=current_language,
    game_screens=game_screens,
    region=region,
    each=each,
    remembered=remembered,
    static=static,
    icon=icon,
    icons_of=icons_of,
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
