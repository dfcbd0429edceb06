"""Runs one game: applies its commands, and resolves its steps until somebody must answer.

It keeps each viewer's view and offers until the next command. `seat_offers` adds the engine's part of those
offers, and `snapshots` has what is saved.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from gamenight.engine import correcting, seat_offers
from gamenight.engine.chance import Chance
from gamenight.engine.features import HasLateGuests, HasPack
from gamenight.engine.fields import Values, check_values
from gamenight.engine.game import AnyGame, Impossible, Options, require
from gamenight.engine.log import Line
from gamenight.engine.messages import _
from gamenight.engine.offers import Command, InDialog, Kind, Offer, OfferList
from gamenight.engine.packs import Pack, Packed
from gamenight.engine.play import HOST, Names, Play, Player
from gamenight.engine.refusals import Illegal
from gamenight.engine.snapshots import Saved, Snapshot, read_snapshot, saved_type
from gamenight.engine.steps import Fork, Prompt, Step
from gamenight.engine.validation import message_of

_MOST_STEPS = 100_000

Stack = list[Step[Any]]


class Played(NamedTuple):
    """What a command did."""

    values: Values
    label: str
    lines: list[Line]
    revealed: str
    """A digest of all that it rolled, drew or showed; empty if nothing."""
    answered: str
    opened: tuple[str, ...]
    sealed: tuple[str, ...]
    """The answers in a fork that rejoined just before a reveal, which would not have come without them."""
    closes_undo: bool = False
    luck: tuple[tuple[int, int, float], ...] = ()
    preconditions: str = ""
    counted: Mapping[str, tuple[int, int]] = MappingProxyType({})
    """Each series that it took numbers from, with the count before and after."""
    asks: str = ""
    """A digest of the prompts that it opened."""
    concerned: frozenset[int] | None = None
    """The only viewers whose offers it can have changed, if it said so."""


class Referee:
    def __init__(self, game: AnyGame, saved: Saved[Any], names: Names) -> None:
        self.game = game
        self._packed = HasPack.of(game)
        self.saved = saved
        self.names = names
        self.generation = object()
        """Two referees share it if only commands that `concerns_only` some seats lie between them."""
        self._open: list[tuple[Prompt, Stack]] | None = None
        self._views: dict[int, Any] = {}
        self._offers: dict[int, OfferList] = {}
        self._revealed_in_fork: int | None = None
        for seat, old in saved.names.items():
            if names.get(seat, old) != old:
                game.seat_renamed(saved.state, seat, old, names[seat])
        saved.names = dict(names)

    @classmethod
    def start(
        cls,
        game: AnyGame,
        options: Options,
        players: Sequence[Player],
        names: Names,
        seed: str,
        pack: Pack | None = None,
        counts: Mapping[str, int] | None = None,
        quest: str | None = None,
    ) -> tuple[Self, list[Line]]:
        """Here and in `load`, a game that is given no pack gets its built-in one. `load` needs any kit."""
        chance = Chance(seed=seed)
        play = Play(HOST, names, chance, pack or game.default_pack(options), quest)
        state = game.setup(options, players, play)
        if isinstance(state, Packed):
            state.use(play.pack)
        referee = cls(game, saved_type(game)(state=state, stack=play.take_queued(), chance=chance), names)
        referee.count_past(counts or {})
        referee._settle(play)
        return referee, play.lines

    @classmethod
    def load(cls, game: AnyGame, snapshot: Snapshot, names: Names, pack: Pack | None = None) -> Self:
        return cls(game, read_snapshot(game, snapshot, pack), names)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.game.format, self.saved.model_dump_json().encode())

    @property
    def state(self) -> Any:
        return self.saved.state

    @property
    def pack(self) -> Pack | None:
        """With this table's corrections."""
        return self.state.pack if self._packed else None

    @property
    def counts(self) -> dict[str, int]:
        """The last number of each series: the prompts' tickets, and the game's own `counters`."""
        return self.saved.asked | {name: getattr(self.state, name) for name in self.game.counters}

    def count_from(self, counts: Mapping[str, int]) -> None:
        for series, count in counts.items():
            if series in self.game.counters:
                setattr(self.state, series, count)
            else:
                self.saved.asked[series] = count

    def count_past(self, counts: Mapping[str, int]) -> None:
        """Give none of these numbers again."""
        own = self.counts
        self.count_from({series: count for series, count in counts.items() if count > own.get(series, 0)})

    @property
    def outcome(self) -> str | None:
        return self.game.outcome(self.state)

    @property
    def prompts(self) -> list[Prompt]:
        return [prompt for prompt, _lane in self._waiting()]

    @property
    def awaited(self) -> list[Prompt]:
        return [prompt for prompt, _lane in self._waiting() if prompt.answerable]

    def view(self, seat: int | None) -> Any:
        """The host's is the public one."""
        if (viewer := seat or HOST) not in self._views:
            self._views[viewer] = (
                self.game.view_beside(self.view(HOST), self.state, seat)
                if seat and not self.game.is_variant
                else self.game.view(self.state, seat or None)
            )
        return self._views[viewer]

    def offers(self, seat: int) -> list[Offer]:
        """Legal and blocked alike."""
        return self.offer_list(seat).all

    def offers_outside_dialogs(self, seat: int) -> list[Offer]:
        return self.offer_list(seat).outside_dialogs

    def offer_groups(self, seat: int) -> list[Offer | InDialog]:
        return self.offer_list(seat).groups

    def offer_list(self, seat: int) -> OfferList:
        if seat not in self._offers:
            answers = seat_offers.answers(self.prompts, seat)
            own = self.game.offers if self.game.is_variant else self.game.offer_groups
            others = seat_offers.held_up(own(self.state, seat, self.names), self._interruption(), self.names)
            groups = [*answers, *others]
            if seat == HOST and (pack := self.pack):
                groups.append(seat_offers.ready_corrections(pack, self._in_sight()))
            self._offers[seat] = OfferList(groups)
        return self._offers[seat]

    def corrections(self, seat: int, keys: Iterable[str] | None = None) -> Iterator[Offer]:
        """A very large box has more corrections than `offers` lists. With `keys`, just the ones so named."""
        if seat != HOST or not self.pack:
            return iter(())
        return seat_offers.further_corrections(self.pack, self._in_sight(), keys)

    def can_go_on(self) -> bool:
        offers = (offer for seat in self.names for offer in self.offers_outside_dialogs(seat))
        return any(offer.kind is Kind.FLOW and not offer.blocked for offer in offers)

    def check(self) -> None:
        """A state that breaks an invariant, or that somebody could not be shown, must never be saved."""
        self.game.check(self.state, [seat for seat in self.names if seat != HOST])
        require(all(set(p.seats) <= set(self.names) for p in self.prompts), "a prompt for an unknown seat")
        for seat in self.names:
            self.view(seat)
            self.offer_groups(seat)

    def find_offer(self, seat: int, key: str, *, force: bool = False) -> Offer:
        return self.offer_list(seat).find(key, self.corrections(seat, [key]), force=force)

    def perform(
        self,
        seat: int,
        key: str,
        values: Mapping[str, object],
        *,
        force: bool = False,
        original: "Referee | None" = None,
    ) -> Played:
        """Change the game in place. After any error, throw this referee away.

        `original` is the referee that this one is a copy of. What it has worked out is not done again.
        """
        known = original if original and original.names == self.names else self
        offer = known.find_offer(seat, key, force=force)
        if offer.holds_state:
            offer = self.find_offer(seat, key, force=force)
        checked = check_values(offer.fields, values)
        command = offer.build(checked)
        assert isinstance(command, Command)

        self._revealed_in_fork = None
        open_before, counts = {prompt.ticket for prompt in known.prompts}, self.counts
        root = self.saved.stack
        fork = root[-1] if root and isinstance(root[-1], Fork) else None
        play = Play(seat, self.names, self.saved.chance)
        self._apply(command, play, offer.ticket, fork)
        try:
            self._settle(play, None if known is self else known)
        except Impossible as error:
            if isinstance(command, correcting.CorrectEntry):
                message = _("That does not fit the game as it stands: {problem}.", problem=message_of(error))
                raise Illegal("blocked", message) from error
            raise

        revealed_since = self._revealed_in_fork not in (None, len(play.revealed))
        sealed = tuple(fork.answered) if fork and revealed_since else ()
        opened = [(prompt, lane[-1]) for prompt, lane in self._waiting() if prompt.ticket not in open_before]
        counted = {s: (counts.get(s, 0), now) for s, now in self.counts.items() if now != counts.get(s, 0)}
        return Played(
            values=checked,
            label=offer.describe(checked),
            lines=play.lines,
            revealed=_digest(play.revealed),
            answered=offer.ticket,
            opened=tuple(prompt.ticket for prompt, _step in opened),
            sealed=sealed,
            closes_undo=play.closes_undo,
            luck=tuple(play.luck),
            preconditions=_digest(play.preconditions),
            counted=counted,
            asks=_digest([prompt.task + step.model_dump_json() for prompt, step in opened]),
            concerned=play.concerned,
        )

    def follow_pack(self, before: Pack, play: Play) -> list[Line]:
        """The state has been given another pack."""
        self._tell_of_pack(before, play)
        return self._go_on(play)

    def admit(self, seat: int, place: str) -> list[Line]:
        """A late guest, who is among the names already."""
        game, play = HasLateGuests.of(self.game), Play(HOST, self.names, self.saved.chance)
        assert game is not None
        game.admit_guest(self.state, seat, place, play)
        return self._go_on(play)

    def _apply(self, command: Command[Any], play: Play, ticket: str, fork: Fork | None) -> None:
        """Its steps take the place of the one whose prompt it answers, if any."""
        stack, pack = self.saved.stack, self.pack
        if ticket:
            stack = self._lane_of(ticket)
            stack.pop()
            if fork:
                fork.answered.append(ticket)
        command.apply(self.state, play)
        if isinstance(command, correcting.CorrectEntry):
            self._tell_of_pack(pack, play)
        if self._queue(stack, play) or ticket or self.game.is_variant:
            play.concerned = None

    def _go_on(self, play: Play) -> list[Line]:
        self._queue(self.saved.stack, play)
        self._settle(play)
        return play.lines

    def _interruption(self) -> Prompt | None:
        return next((prompt for prompt, lane in self._waiting() if lane[-1].interrupts), None)

    def _in_sight(self) -> frozenset[str]:
        return self._packed.in_sight(self.state) if self._packed else frozenset()

    def _tell_of_pack(self, before: Pack | None, play: Play) -> None:
        if self._packed:
            self._packed.follow_pack(self.state, before, play)

    def _lane_of(self, ticket: str) -> Stack:
        """A save that an earlier release's rules made may have prompts that are yet to get their tickets."""
        if lane := next((lane for lane in _lanes(self.saved.stack) if lane[-1].ticket == ticket), None):
            return lane
        return next(lane for prompt, lane in self._waiting() if prompt.ticket == ticket)

    def _queue(self, stack: Stack, play: Play) -> bool:
        """Whether the steps have changed."""
        if abandoned := play.abandoning:
            play.abandoning, stack = False, self.saved.stack
            stack[:] = [step for step in stack if step.lasting]
        stack.extend(queued := play.take_queued())
        return abandoned or bool(queued)

    def _settle(self, play: Play, original: "Referee | None" = None) -> None:
        """Resolve steps until every lane is waiting for somebody, or the game is over."""
        self._views, self._offers, self.generation = {}, {}, object()
        for _step in range(_MOST_STEPS):
            self._open = None
            unchanged = _prompts_of_others(original, play.concerned)
            if self.outcome is not None or not self._resolve_one(play, unchanged):
                if original and play.concerned:
                    self._keep(original, play.concerned)
                self.check()
                return
            play.concerned = None
        require(False, "steps that never end")

    def _keep(self, original: "Referee", concerned: frozenset[int]) -> None:
        """Takes over what a command for these seats alone has left as it was."""
        # One seat's prompt can hold up another's offers, with a reason that names its task.
        if _tasks(self) == _tasks(original):
            self.generation = original.generation
            self._offers = {seat: kept for seat, kept in original._offers.items() if seat not in concerned}
            public = self.game.view_after(original.view(HOST), self.state, concerned - {HOST})
            self._views[HOST] = public
            for seat in self.names.keys() - concerned - {HOST}:
                self._views[seat] = self.game.own_view_after(public, original.view(seat), self.state, seat)

    def _resolve_one(self, play: Play, unchanged: Mapping[str, Prompt]) -> bool:
        waiting = []
        for stack in _lanes(self.saved.stack):
            step = stack[-1]
            if prompt := unchanged.get(step.ticket) or step.prompt(self.state, self.names):
                waiting.append((prompt, stack))
                continue
            stack.pop()
            if isinstance(step, Fork) and stack is self.saved.stack and self._revealed_in_fork is None:
                self._revealed_in_fork = len(play.revealed)
            step.resolve(self.state, play)
            self._queue(stack, play)
            return True
        self._open = [
            (unchanged.get(stack[-1].ticket) or self._stamp(prompt, stack[-1]), stack)
            for prompt, stack in waiting
        ] + self._standing()
        return False

    def _waiting(self) -> list[tuple[Prompt, Stack]]:
        if self._open is None:
            self._open = [
                (self._stamp(prompt, stack[-1]), stack)
                for stack in (_lanes(self.saved.stack) if self.outcome is None else ())
                if (prompt := stack[-1].prompt(self.state, self.names))
            ] + self._standing()
        return self._open

    def _standing(self) -> list[tuple[Prompt, Stack]]:
        """Each stands in a lane that is never saved."""
        prompts = self.game.standing_prompts(self.state, self.names) if self.outcome is None else ()
        return [(prompt, [Step(ticket=prompt.ticket)]) for prompt in prompts]

    def _stamp(self, prompt: Prompt, step: Step[Any]) -> Prompt:
        """Give a prompt a ticket that no earlier one had.

        Tickets count per kind of step and per seat, so one seat's prompts never show in another's keys.
        """
        series = f"{step.saved_name().lower()}-{'+'.join(map(str, prompt.seats))}"
        if step.ticket.rpartition("-")[0] != series:
            self.saved.asked[series] = count = self.saved.asked.get(series, 0) + 1
            step.ticket = f"{series}-{count}"
        offers = [replace(offer, ticket=step.ticket) for offer in prompt.offers]
        return replace(prompt, ticket=step.ticket, offers=offers)


def _prompts_of_others(referee: Referee | None, seats: frozenset[int] | None) -> dict[str, Prompt]:
    if referee is None or seats is None:
        return {}
    return {prompt.ticket: prompt for prompt in referee.prompts if seats.isdisjoint(prompt.seats)}


def _tasks(referee: Referee) -> list[tuple[str, str]]:
    return [(prompt.ticket, prompt.task) for prompt in referee.prompts]


def _digest(things: list[str]) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()[:16] if things else ""


def _lanes(stack: Stack) -> Iterator[Stack]:
    """Every stack whose top step is live. A fork whose lanes are all empty is such a step."""
    if stack and isinstance(fork := stack[-1], Fork) and any(fork.lanes):
        for lane in fork.lanes:
            yield from _lanes(lane)
    elif stack:
        yield stack
