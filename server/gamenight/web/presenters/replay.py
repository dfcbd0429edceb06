"""A step of a replay on the game's own screens, and the timeline that moves through the steps."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from gamenight.engine import Kind, Offers, _
from gamenight.engine.messages import translated
from gamenight.tables.history.logbook import LineReport
from gamenight.tables.history.replay import ReplayStep
from gamenight.tables.info import TableInfo
from gamenight.web.presenters.context import RenderContext, Screen, ScreenKey
from gamenight.web.presenters.prompt import PromptLine
from gamenight.web.presenters.seats import SeatList
from gamenight.web.presenters.table_screen import TableScreen
from gamenight.web.presenters.tv import LINES_SHOWN
from gamenight.web.rendering.regions import Region, Renderer
from gamenight.web.rendering.templates import macros


class Replay(TableScreen):
    @property
    def prompt(self) -> PromptLine:
        return self.prompt_line(links=False)

    @property
    def seats(self) -> SeatList:
        return SeatList(self.game.id, self.report.seats, None, self.report.seat)

    @property
    def log(self) -> tuple[LineReport, ...]:
        return self.report.log[-LINES_SHOWN:]

    @property
    def flow(self) -> Offers:
        return self._undrawn.only(Kind.FLOW)

    @property
    def is_seated(self) -> bool:
        """A late guest is not, in the steps before they came."""
        return self.report.seat is not None


def render_step(context: RenderContext) -> Region:
    macro = getattr(macros("table/replay_screens.html"), context.screen_key.screen)
    return Renderer().render(macro, "screen", Replay(context))


class Viewpoint(NamedTuple):
    label: str
    query: str
    is_chosen: bool


class Timeline(NamedTuple):
    code: str
    key: ScreenKey
    step: ReplayStep
    chapters: Sequence[tuple[int, str]]
    query: str
    """That of this page, without its step."""
    info: TableInfo
    own_seat: int | None
    is_host: bool
    public_screen: Screen
    """The one on which this device shows what everyone saw."""

    @property
    def chapter_starts(self) -> list[tuple[int, str]]:
        return [(at, translated(name)) for at, name in self.chapters]

    @property
    def way_back(self) -> str:
        if self.public_screen is Screen.TV or self.key.borrowed:
            return f"/t/{self.code}/{'host' if self.is_host else 'tv'}"
        return f"/t/{self.code}"

    @property
    def viewpoints(self) -> list[Viewpoint]:
        viewer, names = self.key.viewer, self.info.names
        screen = {"screen": self.public_screen.value}
        queries: dict[int | None, dict[str, object]] = {None: {**screen}}
        queries |= {seat: {"of": seat, **screen} for seat in self.info.opened_seats}
        if viewer and self.key.borrowed:
            queries[viewer] = {"seat": viewer}
        if self.own_seat:
            queries[self.own_seat] = {}
        return [
            Viewpoint(
                names[seat] if seat else _("The table"),
                urlencode(query),
                seat == viewer,
            )
            for seat, query in queries.items()
        ]
