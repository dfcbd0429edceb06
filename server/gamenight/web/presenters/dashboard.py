"""The host's screen, around the game's own part."""

from typing import NamedTuple

from gamenight.engine import Control, HasBoxSteps, Kind, OfferReport, Offers
from gamenight.tables.kits import is_named_by_table
from gamenight.web.presenters.context import Dialog, RenderContext
from gamenight.web.presenters.lobby import (
    SEAT_VERBS,
    Naming,
    OptionControl,
    Request,
    Seating,
    option_controls,
    requests_among,
)
from gamenight.web.presenters.prompt import PromptLine
from gamenight.web.presenters.seats import SeatList
from gamenight.web.presenters.table_box import TableBox
from gamenight.web.presenters.table_screen import TableScreen

_MOST_LINKS_IN_FULL = 2


class TopBar(NamedTuple):
    code: str
    name: str
    fixed_shuffle: bool
    in_lobby: bool
    has_pack: bool
    setup_address: str
    """Of Set up my box, for a game that has it."""


class Calls(NamedTuple):
    """What calls for the host's attention."""

    requests: tuple[Request, ...]
    awaiting_phones: tuple[str, ...]
    in_lobby: bool
    moved_to: str | None
    come_back: OfferReport | None
    take_back_rewind: OfferReport | None
    resume_night: OfferReport | None


class LaptopSeat(NamedTuple):
    seat: int
    name: str
    is_awaited: bool
    """Its prompt can only be answered on its own screen."""


class LaptopSeats(NamedTuple):
    code: str
    seats: tuple[LaptopSeat, ...]

    @property
    def are_many(self) -> bool:
        return len(self.seats) > _MOST_LINKS_IN_FULL


class Invite(NamedTuple):
    code: str
    address: str | None
    last_address: str
    hide: OfferReport | None
    requests: tuple[Request, ...]


class Rewind(NamedTuple):
    offer: OfferReport | None
    take_back: OfferReport | None


class Housekeeping(NamedTuple):
    code: str
    next_game: OfferReport | None
    rename: OfferReport | None
    archive: OfferReport | None
    end_night: OfferReport | None


class Dialogs(NamedTuple):
    """Only the open one has anything in it."""

    seating: Seating | None = None
    requests: tuple[Request, ...] = ()
    context: RenderContext | None = None
    """With `seating`, for the code to join by."""
    corrections: Offers | None = None
    rewind: Rewind | None = None
    box: TableBox | None = None
    housekeeping: Housekeeping | None = None


class Dashboard(TableScreen):
    @property
    def top_bar(self) -> TopBar:
        report = self.report
        setup = f"/setup/{self.game.id}" if HasBoxSteps.of(self.game) else ""
        return TopBar(
            self.code, self.name, report.fixed_shuffle, self.in_lobby, report.pack is not None, setup
        )

    @property
    def calls(self) -> Calls:
        offers, moved_to = self.report.offers, self.context.moved_to
        # Once it needs a question, play has gone on, and it belongs in the Rewind dialog alone.
        take_back = offers.get("take_back_rewind")
        return Calls(
            requests=requests_among(offers),
            awaiting_phones=() if moved_to else self.report.awaiting_phones,
            in_lobby=self.in_lobby,
            moved_to=moved_to,
            come_back=offers.get("come_back"),
            take_back_rewind=take_back if take_back and not take_back.confirm else None,
            resume_night=offers.get("resume_night"),
        )

    @property
    def seating(self) -> Seating:
        report, offers = self.report, self.report.offers.only(*SEAT_VERBS)
        return Seating(self.code, report.game, report.seats, self.context.connected, offers, report.asked_for)

    @property
    def approval(self) -> OfferReport | None:
        return self.report.offers.get("approve_newcomers")

    @property
    def start(self) -> OfferReport | None:
        return self.report.offers.get("start")

    @property
    def options(self) -> tuple[OptionControl, ...]:
        return option_controls(self.report.settings, self.report.offers, self.game.brief_options, self.game)

    @property
    def naming(self) -> Naming | None:
        offer = self.report.offers.get("rename_table") if is_named_by_table(self.game) else None
        return Naming(offer, "" if self.name == self.game.title else self.name) if offer else None

    @property
    def prompt(self) -> PromptLine:
        return self.prompt_line()

    @property
    def laptop_seats(self) -> LaptopSeats:
        awaited = [] if self.report.laptop_offers else [each.seats for each in self.report.awaited]
        seats = [seat for seat in self.report.seats if seat.control is Control.LAPTOP]
        return LaptopSeats(self.code, tuple(LaptopSeat(s.seat, s.name, (s.seat,) in awaited) for s in seats))

    @property
    def undo(self) -> OfferReport | None:
        return self.report.offers.get("undo")

    @property
    def drawn(self) -> Offers:
        verbs = self.screens.drawn
        return self.report.offers.only(*verbs).plus(self.report.laptop_offers.only(*verbs))

    @property
    def flow(self) -> Offers:
        """The moves that the game does not draw, which get generic forms."""
        verbs = self.screens.drawn
        return self.report.offers.but(*verbs).only(Kind.FLOW).plus(self.report.laptop_offers.but(*verbs))

    @property
    def seats(self) -> SeatList:
        return self.seat_list()

    @property
    def invite(self) -> Invite:
        offers, address = self.report.offers, self.report.invitation
        requests = requests_among(offers) if self.key.dialog == Dialog.INVITE else ()
        return Invite(
            self.code, address, self.context.last_invitation, offers.get("hide_invitation"), requests
        )

    @property
    def forms(self) -> Offers | None:
        if self.key.dialog != Dialog.FORMS:
            return None
        report = self.report
        return self.forms_among(report.offers.plus(report.laptop_offers).plus(self.context.corrections))

    @property
    def dialogs(self) -> Dialogs:
        offers, pack = self.report.offers, self.report.pack
        match self.key.dialog:
            case Dialog.SEATS if not self.in_lobby:
                return Dialogs(seating=self.seating, requests=requests_among(offers), context=self.context)
            case Dialog.CORRECTIONS:
                corrections = offers.only(Kind.CORRECT, Kind.TRACK).but("correct_entry", *self.screens.drawn)
                return Dialogs(corrections=corrections)
            case Dialog.REWIND:
                return Dialogs(rewind=Rewind(offers.get("rewind"), offers.get("take_back_rewind")))
            case Dialog.BOX if pack:
                return Dialogs(box=TableBox(self.game.id, pack, offers.only("correct_entry", "update_pack")))
            case Dialog.TABLE:
                archive = offers.get("archive") or offers.get("unarchive")
                table = Housekeeping(
                    self.code,
                    offers.get("next_game"),
                    offers.get("rename_table"),
                    archive,
                    offers.get("end_night"),
                )
                return Dialogs(housekeeping=table)
        return Dialogs()
