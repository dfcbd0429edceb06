"""Pairs each screen's template with its presenter."""

from collections.abc import Callable
from functools import cache

from gamenight.web.presenters.context import RenderContext, Screen
from gamenight.web.presenters.dashboard import Dashboard
from gamenight.web.presenters.door import Door
from gamenight.web.presenters.phone import Phone
from gamenight.web.presenters.table_screen import TableScreen
from gamenight.web.presenters.tv import Tv
from gamenight.web.presenters.watch import Watch
from gamenight.web.rendering.regions import Macro, Region, Renderer
from gamenight.web.rendering.templates import macros

_PRESENTERS: dict[str, Callable[[RenderContext], TableScreen]] = {
    Screen.DOOR: Door,
    Screen.PHONE: Phone,
    Screen.DASHBOARD: Dashboard,
    Screen.TV: Tv,
    Screen.WATCH: Watch,
}


@cache
def screen_macro(screen: str) -> Macro:
    """The root region, which takes an id and a `RenderContext`."""
    macro, presenter = macros(f"table/{screen}.html").screen, _PRESENTERS[screen]
    return lambda id, context: str(macro(id, presenter(context)))


def render_screen(renderer: Renderer, context: RenderContext, shown: Region | None) -> Region:
    """After most moves, only the few regions in the template's `news` are looked at."""
    kind, earlier = context.screen_key.screen, shown.key[0] if shown and shown.key else None
    presenter = _PRESENTERS[kind](context)
    templates = macros(f"table/{kind}.html")
    if shown and isinstance(earlier, TableScreen) and presenter.has_the_frame_of(earlier):
        only_counters = presenter.has_all_but_the_counters_of(earlier)
        screen = renderer.amend(shown, templates.news, presenter, only_counters)
    else:
        screen = renderer.render(templates.screen, "screen", presenter, was=shown)
    screen.key = (presenter,)
    return screen
