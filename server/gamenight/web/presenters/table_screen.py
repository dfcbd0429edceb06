"""What the door, the phone, the dashboard and the TV have in common."""

from dataclasses import fields
from operator import attrgetter

from gamenight.engine import Offers
from gamenight.games import GAMES
from gamenight.tables.history.logbook import LineReport
from gamenight.tables.info import Status
from gamenight.tables.reports.viewers import Report
from gamenight.web.presenters.context import Dialog, RenderContext, Screen
from gamenight.web.presenters.prompt import PromptLine
from gamenight.web.presenters.seats import SeatList
from gamenight.web.rendering.templates import game_screens

_NEWS = ("view", "log", "offers", "awaited", "generation")
_all_but_news = attrgetter(*(field.name for field in fields(Report) if field.name not in _NEWS))


class TableScreen:
    def __init__(self, context: RenderContext) -> None:
        self.context = context
        self.code, self.key, self.report = context.code, context.screen_key, context.report
        self.game = GAMES[self.report.game]
        self.name = self.report.name
        self.screens = game_screens(self.report.game)
        self.in_lobby = self.report.status is Status.LOBBY
        self.is_over = self.report.status is Status.OVER

    def has_the_frame_of(self, earlier: "TableScreen") -> bool:
        """Around the game's own part, nothing can have changed then but the prompt, the log and Undo."""
        now, then = self.report, earlier.report
        return (
            now.status is Status.PLAYING
            and self.key.screen not in (Screen.DOOR, Screen.WATCH)
            and not self.key.dialog
            and _all_but_news(now) == _all_but_news(then)
            and self.context._replace(report=then) == earlier.context
            and (now.offers is then.offers or self._undrawn == earlier._undrawn)
        )

    def has_all_but_the_counters_of(self, earlier: "TableScreen") -> bool:
        """Asked of a screen that has its frame: whether the game's own part need only be amended too."""
        return (
            self.report.generation is earlier.report.generation
            and self.drawn == earlier.drawn
            and self.screens.keeps_counters_apart(self.report.view)
        )

    @property
    def drawn(self) -> Offers:
        """The offers that the game's own templates draw."""
        return self.report.offers.only(*self.screens.drawn)

    @property
    def _undrawn(self) -> Offers:
        return self.report.offers.but("undo", "choose_role", *self.screens.drawn)

    @property
    def events(self) -> tuple[LineReport, ...]:
        """A screen that shows or sounds the big moments gets them also from the middle of a long move."""
        log, kept = self.report.log, self.screens.events_kept
        earlier = () if self.key.screen is Screen.PHONE else log[:-kept]
        return (*(line for line in earlier if line.is_highlight), *log[-kept:])

    def prompt_line(self, in_lobby: str = "", *, links: bool = True) -> PromptLine:
        report = self.report
        otherwise = in_lobby if self.in_lobby else self.screens.headline(report.view, report.seats)
        screens = self.screens if links else None
        return PromptLine(report.awaited, self.key.viewer, report.seats, otherwise, screens, self.code)

    def seat_list(self, *, with_free_seats: bool = False) -> SeatList:
        places = self.game.min_seats if with_free_seats else 0
        return SeatList(self.game.id, self.report.seats, self.context.connected, self.report.seat, places)

    def forms_among(self, offers: Offers) -> Offers | None:
        """Those that a `data-form` button has asked for, while their dialog is open."""
        return offers.named(self.key.forms) if self.key.dialog == Dialog.FORMS else None
