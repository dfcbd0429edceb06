"""What a phone without a seat sees: how to join, or how to ask for a seat."""

from typing import NamedTuple

from gamenight.engine import _, likeness, name_of
from gamenight.web.presenters.context import Regular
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
        return self.context.has_room

    @property
    def regular(self) -> Regular | None:
        """Who can join in one tap. Somebody whose name has a seat already asks for that."""
        regular, names = self.key.regular, [likeness(seat.name) for seat in self.report.seats]
        return regular if regular and likeness(regular.name) not in names else None

    @property
    def regular_label(self) -> str:
        assert self.regular is not None
        if self._must_ask:
            return _("Ask to join as {player}", player=self.regular.name)
        return _("Join as {player}", player=self.regular.name)

    @property
    def _must_ask(self) -> bool:
        return self.report.approve_newcomers or not self.in_lobby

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
            words = _("This game has started, but you can still ask to join.")
            return None if self.in_lobby else Notice("late", words)
        if self.in_lobby:
            return Notice("shut", _("This table is full. If one of the seats is yours, ask for it."))
        return Notice("shut", _("This game has started. If one of the seats is yours, ask for it."))

    @property
    def join_button(self) -> JoinButton:
        if not self._must_ask:
            return JoinButton(_("Take a seat"), is_primary=not self.regular)
        if self.key.asking and self.key.asking.name:
            return JoinButton(_("Ask under this name instead"), is_primary=False)
        return JoinButton(_("Ask to join"), is_primary=not self.regular)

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
