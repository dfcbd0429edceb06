"""Seats at any time: renaming, handing over, and asking for one back."""

from collections.abc import Iterator

from gamenight import limits
from gamenight.engine import HOST, Choice, Control, Offer, one
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.info import NAME, Claim, Seat, TableInfo
from gamenight.tables.seats import lobby

_HANDS = {Control.PHONE: "a new phone", Control.LAPTOP: "the laptop", Control.BOT: "a bot"}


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
    if seat.awaits_a_phone:
        change.announce(f"The host frees the seat of {seat.name} for a new phone to ask for")
    else:
        change.announce(f"The host hands the seat of {seat.name} to {_HANDS[control]}")


class RenameSeat(TableCommand):
    verb = "rename_seat"
    seat: int
    name: str

    async def apply(self, change: Change) -> None:
        seat = change.info.seat(self.seat)
        change.info.check_name_is_free(self.name, but=seat)
        if seat.name != self.name:
            change.log(f"{seat.name} is now called {self.name}")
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
    for seat in info.seats:
        about, given = str(seat.number), {"seat": seat.number}
        if viewer in (HOST, seat.number):
            new_name = NAME._replace(default=seat.name)
            yield Offer(RenameSeat, f"Rename {seat.name}", [new_name], about=about, given=given)
        if viewer == HOST:
            hands = [
                Choice(c.value, label)
                for c, label in _HANDS.items()
                if c is not seat.control or seat.token_hash
            ]
            field = one("to", "Hand over to", hands)
            question = f"Hand over the seat of {seat.name}? Its secrets go with it, and the table is told."
            yield Offer(
                HandOver, f"Hand over {seat.name}", [field], about=about, given=given, confirm=question
            )
    for claim in info.claims if viewer == HOST else ():
        about = claim.token_hash[:12]
        if claim.seat is None:
            label = f"Phone {claim.tag} asks to join as {claim.name}"
        else:
            label = f"Phone {claim.tag} asks for the seat of {info.seat(claim.seat).name}"
        yield Offer(ApproveClaim, label, about=about, given={"claim": claim})
        yield Offer(RefuseClaim, f"Refuse phone {claim.tag}", about=about, given={"claim": claim})
