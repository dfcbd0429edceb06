"""A game's own part of each screen, as the platform's templates call for it."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

from gamenight.engine import Offers, Presenter, Primer, SeatReport
from gamenight.tables.reports.viewers import Awaited

Seats = Sequence[SeatReport]


class GameScreens(Protocol):
    """`phone`, `dashboard` and `tv` are regions, and `counters` amends one. The rest is as in `Presenter`."""

    drawn: tuple[str, ...]
    scripts: tuple[str, ...]
    styles: tuple[str, ...]
    tv_styles: tuple[str, ...]
    hints: Mapping[str, str]
    events_kept: int

    def primer(self, role: str | None) -> Primer | None: ...
    def headline(self, view: Any, seats: Seats) -> str: ...
    def phone(self, id: str, view: Any, offers: Offers, seats: Seats) -> str: ...
    def dashboard(self, id: str, view: Any, offers: Offers, seats: Seats) -> str: ...
    def tv(self, id: str, view: Any, seats: Seats) -> str: ...
    def counters(self, id: str, screen: str, *inputs: Any) -> str: ...
    def keeps_counters_apart(self, view: Any) -> bool: ...
    def note_for(self, awaited: Awaited) -> str: ...
    def calls_everyone(self, awaited: Awaited) -> bool: ...


class PresentedScreens:
    def __init__(self, presenter: Presenter[Any], macros: Any) -> None:
        self._presenter, self._macros = presenter, macros
        self.drawn, self.events_kept = presenter.drawn, presenter.events_kept
        self.scripts, self.styles = presenter.scripts, presenter.styles
        self.tv_styles, self.hints = presenter.tv_styles, presenter.hints

    def primer(self, role: str | None) -> Primer | None:
        return self._presenter.primer(role)

    def headline(self, view: Any, seats: Seats) -> str:
        return self._presenter.headline(view, seats)

    def phone(self, id: str, view: Any, offers: Offers, seats: Seats) -> str:
        return str(self._macros.phone(id, self._presenter.phone(view, offers, seats)))

    def dashboard(self, id: str, view: Any, offers: Offers, seats: Seats) -> str:
        return str(self._macros.dashboard(id, self._presenter.dashboard(view, offers, seats)))

    def tv(self, id: str, view: Any, seats: Seats) -> str:
        return str(self._macros.tv(id, self._presenter.tv(view, seats)))

    def counters(self, id: str, screen: str, *inputs: Any) -> str:
        """The inputs are those of the method that is named after the screen."""
        return str(getattr(self._macros, f"{screen}_counters")(getattr(self._presenter, screen)(*inputs)))

    def keeps_counters_apart(self, view: Any) -> bool:
        return self._presenter.keeps_counters_apart(view)

    def note_for(self, awaited: Awaited) -> str:
        return self._presenter.notes.get(awaited.topic, "")

    def calls_everyone(self, awaited: Awaited) -> bool:
        return awaited.topic in self._presenter.calls


class TemplateScreens:
    """For a game without a presenter, whose `screens.html` decides everything. Release 0.1 had only these.

    Its prompts have no topics, so it names them by their tasks.
    """

    def __init__(self, macros: Any) -> None:
        self._macros = macros
        self.drawn, self.events_kept = macros.drawn, getattr(macros, "events_kept", Presenter.events_kept)
        self.scripts, self.styles = getattr(macros, "scripts", ()), getattr(macros, "styles", ())
        self.headline, self.phone = macros.headline, macros.phone
        self.dashboard, self.tv = macros.dashboard, macros.tv
        self.tv_styles, self.hints = Presenter.tv_styles, Presenter.hints

    def primer(self, role: str | None) -> Primer | None:
        return None

    def counters(self, id: str, screen: str, *inputs: Any) -> str:
        return ""

    def keeps_counters_apart(self, view: Any) -> bool:
        return False

    def note_for(self, awaited: Awaited) -> str:
        return note_for(awaited.task, getattr(self._macros, "topics", ()))

    def calls_everyone(self, awaited: Awaited) -> bool:
        return awaited.task in getattr(self._macros, "calls", ())


@lru_cache(maxsize=1024)
def note_for(task: str, topics: tuple[tuple[str, str], ...]) -> str:
    """The note of the first topic whose pattern the task starts with."""
    return next((note for pattern, note in topics if re.match(pattern, task)), "")
