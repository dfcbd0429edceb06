"""Pairs each screen's template with its presenter."""

from collections.abc import Callable
from functools import cache

from gamenight.web.presenters.context import RenderContext, Screen
from gamenight.web.presenters.dashboard import Dashboard
from gamenight.web.presenters.door import Door
from gamenight.web.presenters.phone import Phone
from gamenight.web.presenters.tv import Tv
from gamenight.web.rendering.regions import Macro
from gamenight.web.rendering.templates import macros

_PRESENTERS: dict[str, Callable[[RenderContext], object]] = {
    Screen.DOOR: Door,
    Screen.PHONE: Phone,
    Screen.DASHBOARD: Dashboard,
    Screen.TV: Tv,
}


@cache
def screen_macro(screen: str) -> Macro:
    """The root region, which takes an id and a `RenderContext`."""
    macro, presenter = macros(f"table/{screen}.html").screen, _PRESENTERS[screen]
    return lambda id, context: str(macro(id, presenter(context)))
