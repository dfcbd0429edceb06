"""Before the game: joining, options, roles and the start."""

import asyncio
from collections.abc import Iterator
from typing import Any

from gamenight import limits
from gamenight.engine import HOST, Choice, Control, Offer, likeness, one
from gamenight.engine.game import AnyGame
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.history.logbook import EVERYONE
from gamenight.tables.history.timeline import Move
from gamenight.tables.info import NAME, Seat, TableInfo

NO_ROLE = "any"


def why_nobody_can_join(info: TableInfo, game: AnyGame) -> Illegal | None:
    if info.head is not None:
        return Illegal(
            "already_started", "This game has started. If one of its seats is yours, ask for it back."
        )
    if len(info.seats) >= (most := min(game.max_seats, limits.SEATS)):
        return Illegal("table_full", f"This table is full: {game.title} has {most} seats.")
    return None


def check_can_join(info: TableInfo, game: AnyGame, name: str) -> None:
    info.check_name_is_free(name)
    if refusal := why_nobody_can_join(info, game):
        raise refusal


def add_seat(change: Change, name: str, control: Control, token_hash: str | None = None) -> int:
    info = change.info
    check_can_join(info, change.game, name)
    info.seats_ever += 1
    info.seats.append(Seat(number=info.seats_ever, name=name, control=control, token_hash=token_hash))
    info.rewound = None
    where = {Control.PHONE: "", Control.LAPTOP: " on the laptop", Control.BOT: " as a bot"}[control]
    change.log(f"{name} joins{where}")
    is_full = why_nobody_can_join(info, change.game) is not None
    info.turn_down([c for c in info.claims if c.name and (is_full or likeness(c.name) == likeness(name))])
    return info.seats_ever


class AddSeat(TableCommand):
    verb = "add_seat"
    name: str

    async def apply(self, change: Change) -> None:
        add_seat(change, self.name, Control.LAPTOP)


class AddBot(TableCommand):
    verb = "add_bot"

    async def apply(self, change: Change) -> None:
        taken = {likeness(seat.name) for seat in change.info.seats}
        count = next(n for n in range(1, limits.SEATS + 2) if f"bot {n}" not in taken)
        add_seat(change, f"Bot {count}", Control.BOT)


class RemoveSeat(TableCommand):
    verb = "remove_seat"
    seat: int

    async def apply(self, change: Change) -> None:
        info = change.info
        leaving = info.seat(self.seat)
        info.seats.remove(leaving)
        info.turn_down([claim for claim in info.claims if claim.seat == self.seat])
        info.rewound = None
        change.log(f"The host removes {leaving.name}")


class SetOption(TableCommand):
    verb = "set_option"
    option: str
    value: Any

    async def apply(self, change: Change) -> None:
        options = change.game.read_options({**change.info.options, self.option: self.value})
        change.info.options = options.model_dump(mode="json")
        change.info.rewound = None


class ChooseRole(TableCommand):
    verb = "choose_role"
    seat: int
    role: str

    async def apply(self, change: Change) -> None:
        change.info.seat(self.seat).role = None if self.role == NO_ROLE else self.role


class Start(TableCommand):
    verb = "start"

    async def apply(self, change: Change) -> None:
        info, game = change.info, change.game
        options = game.read_options(info.options)
        pack, faults = await asyncio.to_thread(change.box.open, game)
        if pack:
            await asyncio.to_thread(change.pin, pack)
        referee, lines = await change.work_out(
            lambda: Referee.start(
                game, options, info.players, info.names, info.seed, change.pack, info.counts
            )
        )
        headline = "The host starts the game"
        change.log(headline)
        change.lines += lines
        for fault in faults:
            change.announce(fault)
        info.turn_down([claim for claim in info.claims if claim.seat is None])
        info.rewound = None
        change.advance(Move(mark=info.next_mark(EVERYONE), seat=HOST, headline=headline), referee)


def offers(info: TableInfo, game: AnyGame, viewer: int) -> Iterator[Offer]:
    if viewer == HOST:
        yield Offer(Start, "Start the game", blocked=_why_not_start(info, game))
        for setting in game.settings(game.read_options(info.options)):
            name, field = setting.field.name, setting.field._replace(name="value")
            yield Offer(SetOption, field.label, [field], about=name, given={"option": name})
        full = why_nobody_can_join(info, game)
        yield Offer(AddSeat, "Add a seat with no phone", [NAME], blocked=full.message if full else None)
        yield Offer(AddBot, "Add a bot", blocked=full.message if full else None)
        for seat in info.seats:
            yield Offer(
                RemoveSeat, f"Remove {seat.name}", about=str(seat.number), given={"seat": seat.number}
            )
    for seat in info.seats:
        if game.roles and viewer in (HOST, seat.number):
            held = [other.role for other in info.seats if other is not seat]
            free = [
                Choice(role.value, role.label) for role in game.roles if held.count(role.value) < role.places
            ]
            field = one("role", "Role", [Choice(NO_ROLE, "Any"), *free], default=seat.role or NO_ROLE)
            label = f"Role of {seat.name}"
            yield Offer(ChooseRole, label, [field], about=str(seat.number), given={"seat": seat.number})


def _why_not_start(info: TableInfo, game: AnyGame) -> str | None:
    if (short := game.min_seats - len(info.seats)) > 0:
        return f"Waiting for {short} more player{'s' if short > 1 else ''}."
    if len(info.seats) > game.max_seats:
        return f"{game.title} has {game.max_seats} seats: remove {len(info.seats) - game.max_seats}."
    return None
