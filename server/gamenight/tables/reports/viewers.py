"""All that one viewer gets of a table. Pages, pushes and the JSON API are made from this and nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from gamenight.engine import HOST, Control, Field, HasRoles, InDialog, Offer, Offers, SeatReport
from gamenight.engine.offers import OfferList
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee
from gamenight.games import find_game
from gamenight.tables import admin, overrides, saved_quests
from gamenight.tables.history import going_back, opening
from gamenight.tables.history.logbook import LineReport, Logbook
from gamenight.tables.history.timeline import Timeline
from gamenight.tables.info import Status, TableInfo
from gamenight.tables.packs import update
from gamenight.tables.seats import late_guests, lobby, newcomers, options, seating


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
    opened_seats: tuple[int, ...] = ()
    night_is_over: bool = False
    generation: object = field(default=None, compare=False)
    """See `Referee.generation`. It is never sent."""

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
        quest_names: Sequence[str] = (),
        earlier: "Reports | None" = None,
        drawn_quests: Sequence[str] = (),
    ) -> None:
        self.info = info
        self.referee = referee
        self._game = find_game(info.game)
        self.timeline = timeline
        self.logbook = logbook
        self._quest_names = quest_names
        self._drawn_quests = drawn_quests
        self._offers: dict[int, OfferList] = {}
        self._table_offers: dict[int, OfferList] = {}
        self._whole: dict[int | None, Report] = {}
        self._outside_dialogs: dict[int | None, Report] = {}
        self._earlier_offers: dict[tuple[int, bool], Offers] = earlier._latest if earlier else {}
        self._latest: dict[tuple[int, bool], Offers] = {}

    def to(self, viewer: int | None) -> Report:
        """For a seat, for the HOST, or with None for anyone."""
        if viewer not in self._whole:
            self._whole[viewer] = self._report(viewer, with_dialogs=True)
        return self._whole[viewer]

    def outside_dialogs(self, viewer: int | None) -> Report:
        """For a screen with no fetched dialog open: the offers that only those show are not built."""
        if self._game.presenter is None:
            # Its templates may draw any offer anywhere.
            return self.to(viewer)
        if viewer not in self._outside_dialogs:
            self._outside_dialogs[viewer] = self._report(viewer, with_dialogs=False)
        return self._outside_dialogs[viewer]

    @cached_property
    def has_room(self) -> bool:
        """For a newcomer."""
        if self.referee:
            return bool(late_guests.ways_in(self.info, self.referee))
        return lobby.why_nobody_can_join(self.info, self._game) is None

    def offers(self, viewer: int) -> list[Offer]:
        return self._offer_list(viewer).all

    def find_offer(self, viewer: int, key: str) -> Offer:
        """Raises `Illegal` unless the viewer may send it."""
        return self._offer_list(viewer).find(key, self.corrections(viewer, [key]))

    def corrections(self, viewer: int | None, keys: Iterable[str] | None = None) -> Iterator[Offer]:
        """See `Referee.corrections`."""
        return self.referee.corrections(viewer, keys) if self.referee and viewer is not None else iter(())

    def _offer_list(self, viewer: int) -> OfferList:
        if viewer not in self._offers:
            self._offers[viewer] = OfferList(self._offer_groups(viewer))
        return self._offers[viewer]

    def _offer_groups(self, viewer: int) -> Iterator[Offer | InDialog]:
        if referee := self.referee:
            if viewer == HOST:
                yield InDialog(lambda: [*overrides.offers(referee), *update.offers(referee)])
            yield from referee.offer_groups(viewer)
        yield from self._beside_the_game(viewer).groups

    def _beside_the_game(self, viewer: int) -> OfferList:
        if viewer not in self._table_offers:
            self._table_offers[viewer] = OfferList(self._table_groups(viewer))
        return self._table_offers[viewer]

    def _table_groups(self, viewer: int) -> Iterator[Offer | InDialog]:
        info, referee = self.info, self.referee
        if referee is None:
            yield from lobby.offers(info, self._game, viewer, self._drawn_quests)
        else:
            yield from saved_quests.offer_groups(referee, viewer, self._quest_names)
            if referee.outcome is not None and self._game.has_secrets:
                yield InDialog(lambda: opening.offers(info, viewer))
        yield from going_back.offer_groups(info, self.timeline, viewer)
        if viewer == HOST:
            yield from newcomers.offers(info)
        yield from seating.offer_groups(info, viewer, referee)
        if viewer == HOST:
            yield from admin.offer_groups(info)

    def _report(self, viewer: int | None, *, with_dialogs: bool) -> Report:
        info, referee = self.info, self.referee
        asked_for = tuple(claim.seat for claim in info.claims if claim.seat) if viewer == HOST else ()
        return Report(
            game=info.game,
            name=info.shown_name,
            status=Status.of(referee),
            fixed_shuffle=info.fixed_shuffle,
            options=info.options,
            settings=() if referee else self._settings,
            seat=viewer or None,
            seats=self._seats,
            view=referee.view(viewer) if referee else None,
            offers=Offers() if viewer is None else self._reported_offers(viewer, with_dialogs),
            laptop_offers=self._laptop_offers() if viewer == HOST else Offers(),
            awaited=self._awaited,
            log=self.logbook.read_by(viewer),
            pack=referee.pack if referee else None,
            awaiting_phones=tuple(
                s.name for s in info.seats if s.awaits_a_phone and s.number not in asked_for
            ),
            asked_for=asked_for,
            approve_newcomers=info.approve_newcomers,
            invitation=info.invitation if viewer == HOST else None,
            opened_seats=tuple(info.opened_seats),
            night_is_over=info.night_is_over,
            generation=referee.generation if referee else None,
        )

    def _reported_offers(self, viewer: int, with_dialogs: bool) -> Offers:
        """Most commands leave most offers as they were, so what was picked out of them still holds."""
        if with_dialogs:
            offers = Offers.of(self.offers(viewer))
        else:
            games = self.referee.offer_list(viewer).reports_outside_dialogs if self.referee else []
            offers = Offers(games + [offer.report for offer in self._beside_the_game(viewer).outside_dialogs])
        earlier = self._earlier_offers.pop((viewer, with_dialogs), None)
        self._latest[viewer, with_dialogs] = kept = earlier if earlier and earlier == offers else offers
        return kept

    @cached_property
    def _awaited(self) -> tuple[Awaited, ...]:
        return tuple(Awaited(p.seats, p.task, p.topic) for p in self.referee.awaited) if self.referee else ()

    @cached_property
    def _seats(self) -> tuple[SeatReport, ...]:
        roles, defaults = self._roles()
        return tuple(
            SeatReport(s.number, s.name, roles.get(s.number), s.control, defaults.get(s.number), s.avatar)
            for s in self.info.seats
        )

    def _roles(self) -> tuple[dict[int, str | None], dict[int, str]]:
        """By seat: its role, and in the lobby the one that it gets unless somebody chooses otherwise."""
        seats, game = self.info.seats, HasRoles.of(self._game)
        if game is None:
            return {}, {}
        if referee := self.referee:
            return {seat.number: game.role(referee.state, seat.number) for seat in seats}, {}
        given = game.default_roles(self.info.players) if len(seats) >= self._game.min_seats else {}
        single = {role.value for role in game.roles if role.places == 1}
        defaults = {seat: role for seat, role in given.items() if role in single}
        return {seat.number: seat.role for seat in seats}, defaults

    @cached_property
    def _settings(self) -> tuple[SettingReport, ...]:
        values = self._game.read_options(self.info.options).model_dump(mode="json")
        return tuple(
            SettingReport(blank, explanation, str(value).lower() if isinstance(value, bool) else str(value))
            for blank, explanation in options.settings(self.info, self._game, self._drawn_quests)
            for value in [values[blank.name]]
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
