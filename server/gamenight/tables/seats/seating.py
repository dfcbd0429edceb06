"""Seats at any time: renaming, handing over, and asking for one back."""

from collections.abc import Iterator

from gamenight import limits
from gamenight.engine import HOST, Choice, Control, InDialog, Offer, _, expanded, one
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.info import NAME, Claim, Seat, TableInfo
from gamenight.tables.seats import lobby

_RECEIVERS = {Control.PHONE: _("a new phone"), Control.LAPTOP: _("the laptop"), Control.BOT: _("a bot")}


def ask_for_seat(change: Change, seat: int, token_hash: str, replacing: str | None) -> None:
    change.info.seat(seat)
    _add_claim(change.info, Claim(seat=seat, token_hash=token_hash), replacing)


def ask_to_join(change: Change, name: str, token_hash: str, replacing: str | None) -> None:
    lobby.check_can_join(change.info, change.game, name)
    _add_claim(change.info, Claim(seat=None, name=name, token_hash=token_hash), replacing)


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


class HandOver(TableCommand):
    verb = "hand_over"
    seat: int
    to: Control

    async def apply(self, change: Change) -> None:
        _hand_over(change, change.info.seat(self.seat), self.to)


class ApproveClaim(TableCommand):
    verb = "approve_claim"
    claim: Claim

    async def apply(self, change: Change) -> None:
        info = change.info
        info.claims.remove(self.claim)
        if self.claim.seat is None:
            lobby.add_seat(change, self.claim.name or "", Control.PHONE, self.claim.token_hash)
            return
        info.turn_down([claim for claim in info.claims if claim.seat == self.claim.seat])
        _hand_over(change, info.seat(self.claim.seat), Control.PHONE, self.claim.token_hash)


class RefuseClaim(TableCommand):
    verb = "refuse_claim"
    claim: Claim

    async def apply(self, change: Change) -> None:
        change.info.turn_down([self.claim])


def offers(info: TableInfo, viewer: int) -> Iterator[Offer]:
    return expanded(offer_groups(info, viewer))


def offer_groups(info: TableInfo, viewer: int) -> Iterator[Offer | InDialog]:
    """The lobby shows each seat's offers on the page."""
    if info.head is None:
        yield from _for_seats(info, viewer)
    else:
        yield InDialog(lambda: _for_seats(info, viewer))
    if viewer == HOST:
        yield from _for_claims(info)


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


def _for_claims(info: TableInfo) -> Iterator[Offer]:
    for claim in info.claims:
        about, given = claim.token_hash[:12], {"claim": claim}
        if claim.seat is None:
            label = _("Phone {number} asks to join as {player}", number=claim.tag, player=claim.name)
        else:
            player = info.seat(claim.seat).name
            label = _("Phone {number} asks for the seat of {player}", number=claim.tag, player=player)
        yield Offer(ApproveClaim, label, about=about, given=given)
        yield Offer(RefuseClaim, _("Refuse phone {number}", number=claim.tag), about=about, given=given)
