"""All that one viewer gets of a table. Pages, pushes and the JSON API are made from this and nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gamenight.engine import HOST, Control, Field, Offer, Offers, SeatReport
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee
from gamenight.games import find_game
from gamenight.tables import admin, overrides, saved_quests
from gamenight.tables.history import going_back
from gamenight.tables.history.logbook import LineReport, Logbook
from gamenight.tables.history.timeline import Timeline
from gamenight.tables.info import Status, TableInfo
from gamenight.tables.packs import update
from gamenight.tables.seats import lobby, newcomers, seating


class Awaited(NamedTuple):
    seats: tuple[int, ...]
    task: str
    topic: str = ""


class SettingReport(NamedTuple):
    field: Field
    explanation: str
    value: str


@dataclass(frozen=True, slots=True)
class Report:
    game: str
    name: str
    status: Status
    fixed_shuffle: bool
    options: dict[str, Any]
    settings: tuple[SettingReport, ...]
    seat: int | None
    seats: tuple[SeatReport, ...]
    view: Any
    offers: Offers
    laptop_offers: Offers
    """For the host: the face-up prompts of seats that have no phone."""
    awaited: tuple[Awaited, ...]
    log: tuple[LineReport, ...]
    pack: Pack | None = None
    awaiting_phones: tuple[str, ...] = ()
    """The names of the seats that no phone holds or has asked for."""
    asked_for: tuple[int, ...] = ()
    """For the host: the seats that a phone is asking for."""
    approve_newcomers: bool = False
    invitation: str | None = None
    """For the host: the address that a friend at home is given."""

    @property
    def own_seat(self) -> SeatReport:
        return next(seat for seat in self.seats if seat.seat == self.seat)


class Reports:
    """The table between two commits. Each viewer's part is worked out when first asked for, and once."""

    def __init__(
        self,
        info: TableInfo,
        referee: Referee | None,
        timeline: Timeline,
        logbook: Logbook,
        shelf: Sequence[str] = (),
        earlier: "Reports | None" = None,
    ) -> None:
        self.info = info
        self.referee = referee
        self._game = find_game(info.game)
        self._timeline = timeline
        self._logbook = logbook
        self._shelf = shelf
        self._offers: dict[int, list[Offer]] = {}
        self._reports: dict[int | None, Report] = {}
        self._latest: dict[int, Offers] = earlier._latest if earlier else {}
        self._housekeeping: dict[int, list[Offer]] = {}
        self._apart_from_play: dict[str, Any] = info.model_dump(exclude={"head", "marks"})
        if earlier and earlier._apart_from_play == self._apart_from_play:
            self._housekeeping = earlier._housekeeping

    def to(self, viewer: int | None) -> Report:
        """For a seat, for the HOST, or with None for anyone."""
        if viewer not in self._reports:
            self._reports[viewer] = self._report(viewer)
        return self._reports[viewer]

    def offers(self, viewer: int) -> list[Offer]:
        if viewer not in self._offers:
            self._offers[viewer] = self._list_offers(viewer)
        return self._offers[viewer]

    def corrections(self, viewer: int | None, keys: Iterable[str] | None = None) -> Iterator[Offer]:
        """See `Referee.corrections`."""
        return self.referee.corrections(viewer, keys) if self.referee and viewer is not None else iter(())

    def _list_offers(self, viewer: int) -> list[Offer]:
        info, referee = self.info, self.referee
        offers: list[Offer] = []
        if referee and viewer == HOST:
            offers += [*overrides.offers(referee), *update.offers(referee)]
        offers += referee.offers(viewer) if referee else lobby.offers(info, self._game, viewer)
        if referee:
            offers += saved_quests.offers(referee, viewer, self._shelf)
        offers += going_back.offers(info, self._timeline, viewer)
        offers += newcomers.offers(info) if viewer == HOST else ()
        if viewer not in self._housekeeping:
            self._housekeeping[viewer] = [*seating.offers(info, viewer)]
            self._housekeeping[viewer] += admin.offers(info) if viewer == HOST else ()
        return offers + self._housekeeping[viewer]

    def _report(self, viewer: int | None) -> Report:
        info, referee = self.info, self.referee
        prompts = referee.awaited if referee else []
        asked_for = tuple(claim.seat for claim in info.claims if claim.seat) if viewer == HOST else ()
        return Report(
            game=info.game,
            name=info.name,
            status=Status.of(referee),
            fixed_shuffle=info.fixed_shuffle,
            options=info.options,
            settings=() if referee else self._settings,
            seat=viewer or None,
            seats=self._seats,
            view=referee.view(viewer) if referee else None,
            offers=Offers() if viewer is None else self._reported_offers(viewer),
            laptop_offers=self._laptop_offers() if viewer == HOST else Offers(),
            awaited=tuple(Awaited(p.seats, p.task, p.topic) for p in prompts),
            log=self._logbook.read_by(viewer),
            pack=referee.pack if referee else None,
            awaiting_phones=tuple(
                s.name for s in info.seats if s.awaits_a_phone and s.number not in asked_for
            ),
            asked_for=asked_for,
            approve_newcomers=info.approve_newcomers,
            invitation=info.invitation if viewer == HOST else None,
        )

    def _reported_offers(self, viewer: int) -> Offers:
        """Most commands leave most offers as they were, so what was sifted from them still holds."""
        offers = Offers.of(self.offers(viewer))
        if offers != self._latest.get(viewer):
            self._latest[viewer] = offers
        return self._latest[viewer]

    @cached_property
    def _seats(self) -> tuple[SeatReport, ...]:
        seats, game = self.info.seats, self._game
        if referee := self.referee:
            return tuple(
                SeatReport(s.number, s.name, game.role(referee.state, s.number), s.control) for s in seats
            )
        given = game.default_roles(self.info.players) if len(seats) >= game.min_seats else {}
        single = {role.value for role in game.roles if role.places == 1}
        shown = {seat: role for seat, role in given.items() if role in single}
        return tuple(SeatReport(s.number, s.name, s.role, s.control, shown.get(s.number)) for s in seats)

    @cached_property
    def _settings(self) -> tuple[SettingReport, ...]:
        options = self._game.read_options(self.info.options)
        values = options.model_dump(mode="json")
        return tuple(
            SettingReport(field, explanation, str(value).lower() if isinstance(value, bool) else str(value))
            for field, explanation in self._game.settings(options)
            for value in [values[field.name]]
        )

    def _laptop_offers(self) -> Offers:
        on_laptop = {seat.number for seat in self.info.seats if seat.control is Control.LAPTOP}
        return Offers(
            offer
            for prompt in (self.referee.prompts if self.referee else [])
            if prompt.face_up and HOST not in prompt.seats
            for seat in sorted(on_laptop.intersection(prompt.seats))
            for offer in Offers.of(prompt.offers, acting_for=seat)
        )
