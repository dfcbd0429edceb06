"""The list of who sits at a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from gamenight.engine import Avatar, Control, HasRoles, SeatReport, _
from gamenight.games import GAMES


class RolePill(NamedTuple):
    value: str
    label: str
    is_default: bool
    """Nobody has chosen it."""

    @classmethod
    def of(cls, game: str, seat: SeatReport) -> Self | None:
        role, roles = seat.role or seat.default_role, HasRoles.of(GAMES[game])
        if not role:
            return None
        labels = {each.value: each.label for each in roles.roles} if roles else {}
        return cls(role, labels.get(role, ""), is_default=not seat.role)


class Presence(NamedTuple):
    icon: str
    label: str
    style: str = ""

    @classmethod
    def of(cls, seat: SeatReport, connected: frozenset[int]) -> Self:
        if seat.control is Control.BOT:
            return cls("bot", _("Bot"))
        if seat.control is Control.LAPTOP:
            return cls("laptop", _("On the laptop"))
        if seat.seat in connected:
            return cls("phone", _("Connected"), "on")
        return cls("phone", _("Not connected"), "off")


class SeatLine(NamedTuple):
    name: str
    is_you: bool
    role: RolePill | None
    presence: Presence | None
    avatar: Avatar | None = None


@dataclass(frozen=True)
class SeatList:
    game: str
    seats: Sequence[SeatReport]
    connected: frozenset[int] | None
    """None in a replay."""
    you: int | None = None
    places: int = 0
    """Free seats are shown up to this number."""

    @property
    def lines(self) -> list[SeatLine]:
        return [
            SeatLine(
                seat.name,
                seat.seat == self.you,
                RolePill.of(self.game, seat),
                None if self.connected is None else Presence.of(seat, self.connected),
                seat.avatar,
            )
            for seat in self.seats
        ]

    @property
    def free(self) -> range:
        return range(self.places - len(self.seats))


def roles_hint(game: str) -> str:
    roles = HasRoles.of(GAMES[game])
    return roles.roles_hint if roles else ""
