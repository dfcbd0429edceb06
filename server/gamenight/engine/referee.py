"""Runs one game: lists its offers, applies its commands and resolves its steps."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Self

from pydantic import BaseModel, Field

from gamenight.engine import correcting
from gamenight.engine.chance import Chance
from gamenight.engine.features import HasLateGuests, HasPack
from gamenight.engine.fields import Values, check_values
from gamenight.engine.game import AnyGame, Impossible, Options, require
from gamenight.engine.log import Line
from gamenight.engine.messages import Reason, _
from gamenight.engine.offers import Command, InDialog, Kind, Offer, OfferList, S
from gamenight.engine.packs import Pack, Packed
from gamenight.engine.play import HOST, Names, Play, Player
from gamenight.engine.refusals import Illegal
from gamenight.engine.steps import AnyStep, Fork, Prompt, Step
from gamenight.engine.validation import message_of

_MOST_STEPS = 100_000

Stack = list[Step[Any]]


class Saved(BaseModel, Generic[S]):
    """All of a game in progress, except its log."""

    state: S
    stack: list[AnyStep]
    chance: Chance
    asked: dict[str, int] = Field(default_factory=dict)
    names: dict[int, str] = Field(default_factory=dict)
    """What the seats were called, so that the game hears of a renaming since."""


class Snapshot(NamedTuple):
    format: int
    json: bytes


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
        referee = cls(game, _saved_type(game)(state=state, stack=play.take_queued(), chance=chance), names)
        referee.count_past(counts or {})
        referee._settle(play)
        return referee, play.lines

    @classmethod
    def load(cls, game: AnyGame, snapshot: Snapshot, names: Names, pack: Pack | None = None) -> Self:
        if snapshot.format > game.format:
            raise Illegal(
                "newer_release", _("This table was saved by a newer Game Night. Upgrade to open it.")
            )
        data = snapshot.json
        for format in range(snapshot.format, game.format):
            data = json.dumps(game.upgrade(json.loads(data), format)).encode()
        saved = _saved_type(game).model_validate_json(data)
        if isinstance(saved.state, Packed):
            saved.state.use(pack or game.built_in_pack())
        return cls(game, saved, names)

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
            answers = [offer for prompt in self.prompts if seat in prompt.seats for offer in prompt.offers]
            own = self.game.offers if self.game.is_variant else self.game.offer_groups
            groups = [*answers, *self._held_up(own(self.state, seat, self.names))]
            if seat == HOST and (pack := self.pack):
                # It must not hold this referee, or only the garbage collector could free the two.
                groups.append(InDialog(partial(correcting.ready_offers, pack, self._in_sight())))
            self._offers[seat] = OfferList(groups)
        return self._offers[seat]

    def corrections(self, seat: int, keys: Iterable[str] | None = None) -> Iterator[Offer]:
        """A very large box has more corrections than `offers` lists. With `keys`, just the ones so named."""
        if seat != HOST or not self.pack:
            return iter(())
        in_sight = self._in_sight()
        if keys is None:
            return correcting.remaining_offers(self.pack, in_sight)
        named = (key.partition(":") for key in keys)
        entries = [entry for verb, _colon, entry in named if verb == correcting.CorrectEntry.verb]
        return correcting.offers_for(self.pack, in_sight, entries)

    def _held_up(self, groups: Iterable[Offer | InDialog]) -> Iterable[Offer | InDialog]:
        first = next((prompt for prompt, lane in self._waiting() if lane[-1].interrupts), None)
        if first is None:
            return groups
        if len(first.seats) == 1:
            sentence = _("First {player} must {task}.", player=self.names[first.seats[0]], task=first.task)
        else:
            sentence = _("First somebody must {task}.", task=first.task)
        reason = Reason("interrupted", sentence)

        def held(offer: Offer) -> Offer:
            return replace(offer, blocked=reason, forceable=False) if offer.action.waits else offer

        def held_later(group: InDialog) -> InDialog:
            return InDialog(lambda: map(held, group.build()))

        return [held(group) if isinstance(group, Offer) else held_later(group) for group in groups]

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
        stack = root = self.saved.stack
        fork = root[-1] if root and isinstance(root[-1], Fork) else None
        if offer.ticket:
            stack = self._lane_of(offer.ticket)
            stack.pop()
            if fork:
                fork.answered.append(offer.ticket)
        play = Play(seat, self.names, self.saved.chance)
        pack = self.pack
        command.apply(self.state, play)
        if isinstance(command, correcting.CorrectEntry):
            self._tell_of_pack(pack, play)
        if self._queue(stack, play) or offer.ticket or self.game.is_variant:
            play.concerned = None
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
            checked,
            offer.describe(checked),
            play.lines,
            _digest(play.revealed),
            offer.ticket,
            tuple(prompt.ticket for prompt, _lane in opened),
            sealed,
            play.closes_undo,
            tuple(play.luck),
            _digest(play.preconditions),
            counted,
            _digest([prompt.task + step.model_dump_json() for prompt, step in opened]),
            play.concerned,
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

    def _go_on(self, play: Play) -> list[Line]:
        self._queue(self.saved.stack, play)
        self._settle(play)
        return play.lines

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
        tasks = [[(prompt.ticket, prompt.task) for prompt in each.prompts] for each in (self, original)]
        if tasks[0] == tasks[1]:
            self.generation = original.generation
            self._offers = {seat: kept for seat, kept in original._offers.items() if seat not in concerned}
            self._views[HOST] = self.game.view_after(original.view(HOST), self.state, concerned - {HOST})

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


def _digest(things: list[str]) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()[:16] if things else ""


def _lanes(stack: Stack) -> Iterator[Stack]:
    """Every stack whose top step is live. A fork whose lanes are all empty is such a step."""
    if stack and isinstance(fork := stack[-1], Fork) and any(fork.lanes):
        for lane in fork.lanes:
            yield from _lanes(lane)
    elif stack:
        yield stack


def _saved_type(game: AnyGame) -> type[Saved[Any]]:
    return Saved[game.state_type]  # type: ignore[name-defined]
