"""Seats at any time: renaming, handing over, and asking for one back."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight import limits
from gamenight.engine import HOST, Choice, Control, InDialog, Offer, _, expanded, joined, one
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.info import BY_NAME, NAME, Arrival, Claim, Seat, TableInfo
from gamenight.tables.seats import late_guests, lobby
from gamenight.tables.seats.late_guests import WayIn

_RECEIVERS = {Control.PHONE: _("a new phone"), Control.LAPTOP: _("the laptop"), Control.BOT: _("a bot")}


def ask_for_seat(change: Change, seat: int, token_hash: str, replacing: str | None) -> None:
    change.info.seat(seat)
    _add_claim(change.info, Claim(seat=seat, token_hash=token_hash), replacing)


def ask_to_join(
    change: Change, name: str, token_hash: str, replacing: str | None, arrival: Arrival = BY_NAME
) -> None:
    if change.present is None:
        lobby.check_can_join(change.info, change.game, name)
    else:
        change.info.check_name_is_free(name)
        if not late_guests.ways_in(change.info, change.present.referee):
            raise Illegal(late_guests.NO_ROOM.code, late_guests.NO_ROOM.sentence)
    _add_claim(change.info, Claim(seat=None, name=name, token_hash=token_hash, arrival=arrival), replacing)


def _add_claim(info: TableInfo, claim: Claim, replacing: str | None) -> None:
    """The oldest request makes way for a new one, so that strangers cannot lock a player out."""
    others = [other for other in info.claims if other.token_hash != replacing]
    info.claims = [*others, claim][-limits.SEATS :]


def _hand_over(change: Change, seat: Seat, control: Control, token_hash: str | None = None) -> None:
    seat.control, seat.token_hash = control, token_hash
    change.announce(_handing_over(seat))


def _handing_over(seat: Seat) -> str:
    if seat.awaits_a_phone:
        return _("The host frees the seat of {player} for a new phone to ask for", player=seat.name)
    match seat.control:
        case Control.PHONE:
            return _("The host hands the seat of {player} to a new phone", player=seat.name)
        case Control.LAPTOP:
            return _("The host hands the seat of {player} to the laptop", player=seat.name)
        case Control.BOT:
            return _("The host hands the seat of {player} to a bot", player=seat.name)


class RenameSeat(TableCommand):
    verb = "rename_seat"
    seat: int
    name: str

    async def apply(self, change: Change) -> None:
        seat = change.info.seat(self.seat)
        change.info.check_name_is_free(self.name, but=seat)
        if seat.name != self.name:
            change.log(_("{player} is now called {name}", player=seat.name, name=self.name))
            seat.name = self.name
            change.arrivals[seat.number] = Arrival(seat.person)


class HandOver(TableCommand):
    verb = "hand_over"
    seat: int
    to: Control

    async def apply(self, change: Change) -> None:
        _hand_over(change, change.info.seat(self.seat), self.to)


class ApproveClaim(TableCommand):
    verb = "approve_claim"
    claim: Claim
    way: WayIn | None = None
    """For a newcomer during play."""

    async def apply(self, change: Change) -> None:
        info, claim = change.info, self.claim
        info.claims.remove(claim)
        if self.way:
            late_guests.admit(change, self.way, claim.name or "", claim.token_hash, claim.arrival)
        elif claim.seat is None:
            lobby.add_seat(change, claim.name or "", Control.PHONE, claim.token_hash, claim.arrival)
        else:
            info.turn_down([other for other in info.claims if other.seat == claim.seat])
            _hand_over(change, info.seat(claim.seat), Control.PHONE, claim.token_hash)


class RefuseClaim(TableCommand):
    verb = "refuse_claim"
    claim: Claim

    async def apply(self, change: Change) -> None:
        change.info.turn_down([self.claim])


def offers(info: TableInfo, viewer: int) -> Iterator[Offer]:
    return expanded(offer_groups(info, viewer))


def offer_groups(info: TableInfo, viewer: int, referee: Referee | None = None) -> Iterator[Offer | InDialog]:
    """The lobby shows each seat's offers on the page."""
    if info.head is None:
        yield from _for_seats(info, viewer)
    else:
        yield InDialog(lambda: _for_seats(info, viewer))
    if viewer == HOST:
        if referee:
            yield InDialog(lambda: late_guests.offers(info, referee))
        yield from _for_claims(info, referee)


def _for_seats(info: TableInfo, viewer: int) -> Iterator[Offer]:
    for seat in info.seats:
        if viewer in (HOST, seat.number):
            label, new_name = _("Rename {player}", player=seat.name), NAME._replace(default=seat.name)
            yield Offer(RenameSeat, label, [new_name], about=str(seat.number), given={"seat": seat.number})
        if viewer == HOST:
            yield _hand_over_offer(seat)


def _hand_over_offer(seat: Seat) -> Offer:
    receivers = [
        Choice(control.value, label)
        for control, label in _RECEIVERS.items()
        if control is not seat.control or seat.token_hash
    ]
    return Offer(
        HandOver,
        _("Hand over {player}", player=seat.name),
        [one("to", _("Hand over to"), receivers)],
        about=str(seat.number),
        given={"seat": seat.number},
        confirm=_(
            "Hand over the seat of {player}? Its secrets go with it, and the table is told.", player=seat.name
        ),
    )


class Approval(NamedTuple):
    """The `data` of an offer to approve. A newcomer during play has one such offer for each way in."""

    claim: str
    """The `about` of the offer to refuse."""
    request: str
    way: str = ""


def _for_claims(info: TableInfo, referee: Referee | None) -> Iterator[Offer]:
    for claim in info.claims:
        about, given = claim.token_hash[:12], {"claim": claim}
        if claim.seat is None:
            request = _("Phone {number} asks to join as {player}", number=claim.tag, player=claim.name)
        else:
            player = info.seat(claim.seat).name
            request = _("Phone {number} asks for the seat of {player}", number=claim.tag, player=player)
        ways = late_guests.ways_in(info, referee) if referee and claim.seat is None else None
        for way in ways or ():
            yield Offer(
                ApproveClaim,
                joined([request, way.label], ": "),
                about=f"{about}-{way.id}",
                given={**given, "way": way},
                data=Approval(about, request, way.label),
            )
        if not ways:
            blocked = None if ways is None else late_guests.NO_ROOM
            yield Offer(ApproveClaim, request, (), about, given, blocked, data=Approval(about, request))
        yield Offer(RefuseClaim, _("Refuse phone {number}", number=claim.tag), about=about, given=given)
