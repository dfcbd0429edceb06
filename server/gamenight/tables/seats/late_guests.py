"""Joining during play: in a place that the game offers, or in a bot's."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight import limits
from gamenight.engine import HOST, Choice, Control, HasLateGuests, Offer, Reason, _, capitalised, one
from gamenight.engine.referee import Referee
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.history.logbook import EVERYONE
from gamenight.tables.history.timeline import Move
from gamenight.tables.info import BY_NAME, NAME, Arrival, TableInfo
from gamenight.tables.seats import lobby

NO_ROOM = Reason("already_started", _("This game has started, and has no room for another player."))


class WayIn(NamedTuple):
    id: str
    label: str
    place: str | None = None
    """The game's own, or else the seat of a `bot`."""
    bot: int = 0


def ways_in(info: TableInfo, referee: Referee) -> list[WayIn]:
    if referee.outcome is not None:
        return []
    game = HasLateGuests.of(referee.game) if len(info.seats) < limits.SEATS else None
    places = game.guest_places(referee.state, referee.names) if game else ()
    bots = [seat for seat in info.seats if seat.control is Control.BOT]
    return [
        *(WayIn(f"place-{place.id}", place.label, place.id) for place in places),
        *(WayIn(f"bot-{s.number}", _("in place of {bot}", bot=s.name), bot=s.number) for s in bots),
    ]


def admit(
    change: Change, way: WayIn, name: str, token_hash: str | None = None, arrival: Arrival = BY_NAME
) -> None:
    """Without a token, the guest plays on the laptop."""
    info, control = change.info, Control.PHONE if token_hash else Control.LAPTOP
    info.check_name_is_free(name)
    if way.place is None:
        seat = info.seat(way.bot)
        change.announce(_("{player} takes the place of {bot}", player=name, bot=seat.name))
        seat.name, seat.control, seat.token_hash, seat.person = name, control, token_hash, None
        lobby.welcome(change, seat, arrival)
        return
    seat = lobby.new_seat(change, name, control, token_hash, arrival)
    seat.came_late = True
    referee, headline = change.copy_of_game(), lobby.joining(name, control)
    change.announce(headline)
    change.lines += referee.admit(seat.number, way.place)
    change.add(Move(id=info.next_move_id(EVERYONE), seat=HOST, headline=headline, closes_undo=True), referee)


class AddLateSeat(TableCommand):
    verb = "add_late_seat"
    name: str
    way: str

    async def apply(self, change: Change) -> None:
        way = next(way for way in ways_in(change.info, change.copy_of_game()) if way.id == self.way)
        admit(change, way, self.name)


def offers(info: TableInfo, referee: Referee) -> Iterator[Offer]:
    if ways := ways_in(info, referee):
        choices = [Choice(way.id, capitalised(way.label)) for way in ways]
        yield Offer(AddLateSeat, _("Add a late guest with no phone"), [NAME, one("way", _("Joins"), choices)])
