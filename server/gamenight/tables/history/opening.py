"""After the end, a seat can let everyone watch the replay as it saw it."""

from collections.abc import Iterator

from gamenight.engine import HOST, Control, Offer, _
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.info import TableInfo


class OpenSecrets(TableCommand):
    verb = "open_secrets"
    seat: int

    async def apply(self, change: Change) -> None:
        change.info.opened_seats.append(self.seat)
        change.log(_("The secrets of {player} are open to the replay", player=change.info.names[self.seat]))


def offers(info: TableInfo, viewer: int) -> Iterator[Offer]:
    """The host decides for the bots."""
    for seat in info.seats:
        if seat.number in info.opened_seats:
            continue
        if viewer == seat.number:
            label = _("Open my secrets to the replay")
            question = _("Let everyone watch the game as you saw it? They will see all your secrets.")
        elif viewer == HOST and seat.control is Control.BOT:
            label = _("Open the secrets of {player} to the replay", player=seat.name)
            question = _("Let everyone watch the game as {player} saw it?", player=seat.name)
        else:
            continue
        yield Offer(OpenSecrets, label, about=str(seat.number), given={"seat": seat.number}, confirm=question)
