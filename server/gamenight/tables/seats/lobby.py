"""Before the game: joining, options, roles and the start."""

import asyncio
from collections.abc import Iterator, Sequence

from gamenight import limits
from gamenight.engine import (
    HOST,
    Choice,
    Control,
    HasRoles,
    Offer,
    Reason,
    Role,
    _,
    likeness,
    ngettext,
    one,
    pgettext,
)
from gamenight.engine.game import AnyGame
from gamenight.engine.messages import translated
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal
from gamenight.tables import drawn_quests, kits
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.history.logbook import EVERYONE
from gamenight.tables.history.timeline import Move
from gamenight.tables.info import BY_NAME, NAME, Arrival, Seat, TableInfo
from gamenight.tables.seats import options

NO_ROLE = "any"


def why_nobody_can_join(info: TableInfo, game: AnyGame) -> Illegal | None:
    if info.head is not None:
        return Illegal(
            "already_started", _("This game has started. If one of its seats is yours, ask for it back.")
        )
    if len(info.seats) >= (most := min(game.max_seats, limits.SEATS)):
        message = ngettext(
            "This table is full: {game} has {count} seats.",
            "This table is full: {game} has {count} seats.",
            most,
            game=game.title,
        )
        return Illegal("table_full", message)
    return None


def check_can_join(info: TableInfo, game: AnyGame, name: str) -> None:
    info.check_name_is_free(name)
    if refusal := why_nobody_can_join(info, game):
        raise refusal


def add_seat(
    change: Change, name: str, control: Control, token_hash: str | None = None, arrival: Arrival = BY_NAME
) -> int:
    info = change.info
    check_can_join(info, change.game, name)
    seat = new_seat(change, name, control, token_hash, arrival)
    info.rewound = None
    if info.is_demo and info.has_company:
        info.is_demo = False
        change.arrivals = {each.number: BY_NAME for each in info.seats} | change.arrivals
    change.log(joining(name, control))
    if why_nobody_can_join(info, change.game):
        info.turn_down([claim for claim in info.claims if claim.name])
    return seat.number


def new_seat(change: Change, name: str, control: Control, token_hash: str | None, arrival: Arrival) -> Seat:
    info = change.info
    info.seats_ever += 1
    info.seats.append(seat := Seat(number=info.seats_ever, name=name, control=control, token_hash=token_hash))
    welcome(change, seat, arrival)
    return seat


def welcome(change: Change, seat: Seat, arrival: Arrival) -> None:
    """Somebody new has this seat, and with it the name."""
    info = change.info
    change.arrivals[seat.number] = arrival
    info.turn_down([claim for claim in info.claims if likeness(claim.name or "") == likeness(seat.name)])


def joining(name: str, control: Control) -> str:
    match control:
        case Control.PHONE:
            return _("{player} joins", player=name)
        case Control.LAPTOP:
            return _("{player} joins on the laptop", player=name)
        case Control.BOT:
            return _("{player} joins as a bot", player=name)


def bot_name(number: int) -> str:
    """A seat has one name for everyone, so it is in the language of whoever adds the bot."""
    return translated(_("Bot {number}", number=number))


class AddSeat(TableCommand):
    verb = "add_seat"
    name: str

    async def apply(self, change: Change) -> None:
        add_seat(change, self.name, Control.LAPTOP)


class AddBot(TableCommand):
    verb = "add_bot"

    async def apply(self, change: Change) -> None:
        taken = {likeness(seat.name) for seat in change.info.seats}
        names = map(bot_name, range(1, limits.SEATS + 2))
        add_seat(change, next(name for name in names if likeness(name) not in taken), Control.BOT)


class RemoveSeat(TableCommand):
    verb = "remove_seat"
    seat: int

    async def apply(self, change: Change) -> None:
        info = change.info
        leaving = info.seat(self.seat)
        info.seats.remove(leaving)
        info.turn_down([claim for claim in info.claims if claim.seat == self.seat])
        info.rewound = None
        change.log(_("The host removes {player}", player=leaving.name))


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
        chosen, name = game.read_options(info.options), drawn_quests.chosen(game, info.options)
        quest = await drawn_quests.text_of(change.store, game, name) if name else None
        pack, faults = await asyncio.to_thread(change.box.open, game)
        pack = await asyncio.to_thread(kits.chosen, game, chosen, quest) or pack
        kits.name_the_table(info, game)
        if pack:
            await asyncio.to_thread(change.pin, pack)
        # Laying a quest can take a while, which other tables must not wait for.
        with drawn_quests.spoiling_nothing(name):
            referee, lines = await asyncio.to_thread(
                Referee.start,
                game,
                chosen,
                info.players,
                info.names,
                info.seed,
                change.pack,
                info.counts,
                quest,
            )
        headline = _("The host starts the game")
        change.log(headline)
        change.lines += lines
        for fault in faults:
            change.announce(fault)
        info.turn_down([claim for claim in info.claims if claim.seat is None])
        info.rewound, info.rewound_seats, info.night_is_over = None, [], False
        for seat in info.seats:
            seat.came_late = False
        change.advance(Move(id=info.next_move_id(EVERYONE), seat=HOST, headline=headline), referee)


def offers(info: TableInfo, game: AnyGame, viewer: int, drawn: Sequence[str] = ()) -> Iterator[Offer]:
    """`drawn` has the names of the editor's quests."""
    if viewer == HOST:
        yield Offer(Start, _("Start the game"), blocked=_why_not_start(info, game, drawn))
        yield from options.offers(info, game, drawn)
        refusal = why_nobody_can_join(info, game)
        full = Reason(refusal.code, refusal.message) if refusal else None
        yield Offer(AddSeat, _("Add a seat with no phone"), [NAME], blocked=full)
        yield Offer(AddBot, _("Add a bot"), blocked=full)
        for seat in info.seats:
            label = _("Remove {player}", player=seat.name)
            yield Offer(RemoveSeat, label, about=str(seat.number), given={"seat": seat.number})
    if (with_roles := HasRoles.of(game)) and with_roles.roles:
        yield from _role_offers(info, with_roles.roles, viewer)


def _role_offers(info: TableInfo, roles: Sequence[Role], viewer: int) -> Iterator[Offer]:
    for seat in info.seats:
        if viewer in (HOST, seat.number):
            held = [other.role for other in info.seats if other is not seat]
            free = [Choice(role.value, role.label) for role in roles if held.count(role.value) < role.places]
            field = one(
                "role",
                _("Role"),
                [Choice(NO_ROLE, pgettext("role", "Any")), *free],
                default=seat.role or NO_ROLE,
            )
            label = _("Role of {player}", player=seat.name)
            yield Offer(ChooseRole, label, [field], about=str(seat.number), given={"seat": seat.number})


def _why_not_start(info: TableInfo, game: AnyGame, drawn: Sequence[str]) -> Reason | None:
    if (short := game.min_seats - len(info.seats)) > 0:
        sentence = ngettext("Waiting for {count} more player.", "Waiting for {count} more players.", short)
        return Reason("too_few_seats", sentence)
    if (extra := len(info.seats) - game.max_seats) > 0:
        sentence = ngettext(
            "{game} has {count} seats: remove {extra}.",
            "{game} has {count} seats: remove {extra}.",
            game.max_seats,
            game=game.title,
            extra=extra,
        )
        return Reason("too_many_seats", sentence)
    if (name := drawn_quests.chosen(game, info.options)) and name not in drawn:
        return drawn_quests.gone(name, game)
    return None
