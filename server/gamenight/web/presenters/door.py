"""What a phone without a seat sees: how to join, or how to ask for a seat."""

from typing import NamedTuple

from gamenight import limits
from gamenight.engine import _, name_of
from gamenight.web.presenters.table_screen import TableScreen


class Notice(NamedTuple):
    id: str
    words: str


class JoinButton(NamedTuple):
    label: str
    is_primary: bool = True


class Door(TableScreen):
    @property
    def has_room(self) -> bool:
        return self.in_lobby and len(self.report.seats) < min(self.game.max_seats, limits.SEATS)

    @property
    def has_own_name(self) -> bool:
        return self.report.name != self.game.title

    @property
    def request(self) -> str:
        """What this phone has asked for. Its number follows."""
        if not (asking := self.key.asking):
            return ""
        if asking.seat:
            player = name_of(asking.seat, self.report.seats)
            return _("You asked for the seat of {player}. Tell the host to approve phone", player=player)
        return _("You asked to join as {player}. Tell the host to approve phone", player=asking.name)

    @property
    def notice(self) -> Notice | None:
        if self.key.refused:
            return Notice("refused", self._refusal())
        if self.key.lost_seat:
            words = _(
                "This phone has no seat here now. "
                "If one is yours, ask for it below and the host can give it to you."
            )
            return Notice("lost", words)
        if self.has_room:
            return None
        if self.in_lobby:
            return Notice("shut", _("This table is full. If one of the seats is yours, ask for it."))
        return Notice("shut", _("This game has started. If one of the seats is yours, ask for it."))

    @property
    def join_button(self) -> JoinButton:
        if not self.report.approve_newcomers:
            return JoinButton(_("Take a seat"))
        if self.key.asking and self.key.asking.name:
            return JoinButton(_("Ask under this name instead"), is_primary=False)
        return JoinButton(_("Ask to join"))

    def _refusal(self) -> str:
        if self.has_room:
            return _("The host did not give you a seat. If one should be yours, talk to them and ask again.")
        if self.in_lobby:
            return _(
                "The host did not give you a seat, and the table is full. "
                "If one of the seats is yours, talk to them and ask for it."
            )
        return _(
            "The host did not give you a seat, and the game has started. "
            "If one of the seats is yours, talk to them and ask for it."
        )
