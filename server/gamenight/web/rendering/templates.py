"""The Jinja environment."""

import asyncio
import re
import threading
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup
from starlette.responses import HTMLResponse

from gamenight import limits
from gamenight.engine import (
    OfferReport,
    _,
    all_of,
    any_of,
    capitalised,
    joined,
    lowered,
    name_of,
    ngettext,
    pgettext,
)
from gamenight.engine.messages import catalogue
from gamenight.games import GAMES, plugin_folders
from gamenight.languages.catalogues import current_language, is_model_translated, own_languages
from gamenight.languages.scripts import script_messages
from gamenight.resources import TEMPLATES, folder
from gamenight.web.guide import guide_to
from gamenight.web.rendering.compiled import CompiledTemplates
from gamenight.web.rendering.compiler import Compiler
from gamenight.web.rendering.direction import isolated
from gamenight.web.rendering.game_screens import GameScreens, PresentedScreens, TemplateScreens
from gamenight.web.rendering.markup import (
    aimed,
    aims,
    enlarges,
    has_a_long_word,
    has_room_for_lists,
    icon,
    input_for,
    is_long,
    keyboard,
    option_tags,
    photo,
    sends,
    stored,
    takes,
)
from gamenight.web.rendering.regions import Macro, amend, each, region
from gamenight.web.rendering.times import month_tag, time_tag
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


loader = FileSystemLoader([TEMPLATES, *plugin_folders("templates")])
environment = Environment(
    loader=loader,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    bytecode_cache=CompiledTemplates(),
    extensions=["jinja2.ext.i18n", _Unindented],
)
environment.policies["ext.i18n.trimmed"] = True
environment.code_generator_class = Compiler
environment.filters["when"] = time_tag
environment.filters["month"] = month_tag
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
    own_languages=own_languages,
    is_model_translated=is_model_translated,
    game_screens=game_screens,
    region=region,
    each=each,
    amend=amend,
    remembered=remembered,
    static=static,
    icon=icon,
    icons_of=icons_of,
    photo=photo,
    enlarges=enlarges,
    sends=sends,
    aims=aims,
    aimed=aimed,
    takes=takes,
    keyboard=keyboard,
    input_for=input_for,
    is_long=is_long,
    has_a_long_word=has_a_long_word,
    has_room_for_lists=has_room_for_lists,
    stored=stored,
    seat_name=name_of,
    script_messages=script_messages,
    option_tags=option_tags,
    folder=folder,
    guide_to=guide_to,
    screens_of=screens_of,
    games=GAMES,
    limits=limits,
)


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
