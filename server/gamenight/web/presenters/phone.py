"""A seat's screen, around the game's own part."""

from typing import NamedTuple

from gamenight.engine import Kind, OfferReport, Offers, Primer, _
from gamenight.tables.history.logbook import LineReport
from gamenight.web.presenters.context import Dialog
from gamenight.web.presenters.lobby import ChosenOption, chosen_options
from gamenight.web.presenters.prompt import PromptLine
from gamenight.web.presenters.seats import RolePill, SeatList, roles_hint
from gamenight.web.presenters.table_screen import TableScreen


class TopBar(NamedTuple):
    code: str
    name: str
    role: RolePill | None
    borrowed: bool
    fixed_shuffle: bool
    is_playing: bool


class Lobby(NamedTuple):
    game: str
    title: str
    seats: SeatList
    options: tuple[ChosenOption, ...]
    choose_role: OfferReport | None
    roles_hint: str
    primer: Primer | None


class Menu(NamedTuple):
    title: str
    seats: SeatList
    own_record: str = ""
    """Its address."""
    primer: Primer | None = None
    is_open: bool = False
    offers: Offers = Offers()
    log: tuple[LineReport, ...] = ()


class Phone(TableScreen):
    @property
    def top_bar(self) -> TopBar:
        me = self.report.own_seat
        role = RolePill.of(self.game.id, me) if me.role else None
        return TopBar(
            self.code, me.name, role, self.key.borrowed, self.report.fixed_shuffle, self._is_playing
        )

    @property
    def _is_playing(self) -> bool:
        return not (self.in_lobby or self.is_over)

    @property
    def primer(self) -> Primer | None:
        me = self.report.own_seat
        return self.screens.primer(me.role or me.default_role)

    @property
    def primer_name(self) -> str:
        """Under which a phone remembers having shown it. The lobby has room to show it anyway."""
        return f"primer-{self.report.own_seat.role or ''}" if self._is_playing else ""

    @property
    def prompt(self) -> PromptLine:
        return self.prompt_line(in_lobby=_("Waiting for the host to start"))

    @property
    def latest(self) -> tuple[LineReport, ...]:
        return self.report.log[-1:]

    @property
    def undo(self) -> OfferReport | None:
        return self.report.offers.get("undo")

    @property
    def lobby(self) -> Lobby:
        return Lobby(
            self.game.id,
            self.game.title,
            self.seat_list(with_free_seats=True),
            chosen_options(self.report.settings),
            self.report.offers.get("choose_role"),
            roles_hint(self.game.id),
            self.primer,
        )

    @property
    def flow(self) -> Offers:
        """The moves that the game does not draw, which get generic forms under the thumb."""
        return self._undrawn.only(Kind.FLOW)

    @property
    def menu(self) -> Menu:
        has_record = self.report.own_seat.avatar and not self.key.borrowed
        closed = Menu(self.name, self.seat_list(), f"/me?table={self.code}" if has_record else "")
        if self.key.dialog != Dialog.MENU:
            return closed
        return closed._replace(
            primer=self.primer, is_open=True, offers=self._undrawn.but(Kind.FLOW), log=self.report.log
        )

    @property
    def forms(self) -> Offers | None:
        return self.forms_among(self.report.offers)
