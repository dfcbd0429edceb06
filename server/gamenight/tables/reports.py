"""All that one viewer gets of a table. Pages, pushes and the JSON API are made from this and nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, cast

from gamenight.engine import HOST, Field, Kind, Offer
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee
from gamenight.games import find_game
from gamenight.tables import evening, history, lobby, newcomers, overrides, seating, shelf, updating
from gamenight.tables.logbook import LineReport, Logbook
from gamenight.tables.sitting import Control, Sitting, Status
from gamenight.tables.timeline import Timeline


class OfferReport(NamedTuple):
    key: str
    verb: str
    about: str
    kind: Kind
    label: str
    fields: tuple[Field, ...]
    blocked: str | None
    confirm: str | None
    acting_for: int | None
    """The seat with no phone that the host would send this for."""


def _reported(offer: Offer, acting_for: int | None) -> OfferReport:
    if acting_for is None and offer.report is not None:
        return cast(OfferReport, offer.report)
    o = offer
    report = OfferReport(
        o.key, o.verb, o.about, o.kind, o.label, tuple(o.fields), o.blocked, o.confirm, acting_for
    )
    if acting_for is None and not offer.ticket:
        offer.report = report
    return report


class Offers(tuple[OfferReport, ...]):
    @classmethod
    def of(cls, offers: Iterable[Offer], acting_for: int | None = None) -> "Offers":
        return cls([_reported(offer, acting_for) for offer in offers])

    def get(self, verb: str, about: object = None) -> OfferReport | None:
        return self._first.get((verb, None if about is None else str(about)))

    def on(self, thing: object) -> "Offers":
        """Those about this thing, or about a part of it such as "3-health"."""
        return Offers(self._by_thing.get(str(thing), ()))

    @cached_property
    def _first(self) -> dict[tuple[str, str | None], OfferReport]:
        return {(o.verb, about): o for o in reversed(self) for about in (None, o.about)}

    @cached_property
    def _by_thing(self) -> dict[str, list[OfferReport]]:
        things = defaultdict(list)
        for offer in self:
            things[offer.about.partition("-")[0]].append(offer)
        return things

    def named(self, names: Iterable[str]) -> "Offers":
        """Each name is "verb:about", or a bare verb."""
        parts = [name.partition(":") for name in names]
        return Offers(filter(None, [self.get(verb, about or None) for verb, _, about in parts]))

    def only(self, *verbs_or_kinds: str) -> "Offers":
        return self._sifted(verbs_or_kinds, True)

    def but(self, *verbs_or_kinds: str) -> "Offers":
        return self._sifted(verbs_or_kinds, False)

    def _sifted(self, words: tuple[str, ...], wanted: bool) -> "Offers":
        if (found := self._parts.get((words, wanted))) is None:
            named = frozenset(words)
            found = Offers([o for o in self if (o.verb in named or o.kind in named) is wanted])
            self._parts[words, wanted] = found
        return found

    @cached_property
    def _parts(self) -> dict[tuple[tuple[str, ...], bool], "Offers"]:
        return {}

    def plus(self, others: "Offers") -> "Offers":
        return Offers((*self, *others)) if others else self


class SeatReport(NamedTuple):
    seat: int
    name: str
    role: str | None
    control: Control
    default_role: str | None = None
    """In the lobby: a role for one player alone, which it gets unless somebody chooses otherwise."""


class Awaited(NamedTuple):
    seats: tuple[int, ...]
    task: str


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
        sitting: Sitting,
        referee: Referee | None,
        timeline: Timeline,
        logbook: Logbook,
        shelf: Sequence[str] = (),
        earlier: "Reports | None" = None,
    ) -> None:
        self.sitting = sitting
        self.referee = referee
        self._game = find_game(sitting.game)
        self._timeline = timeline
        self._logbook = logbook
        self._shelf = shelf
        self._offers: dict[int, list[Offer]] = {}
        self._reports: dict[int | None, Report] = {}
        self._latest: dict[int, Offers] = earlier._latest if earlier else {}
        self._housekeeping: dict[int, list[Offer]] = {}
        self._apart_from_play: dict[str, Any] = sitting.model_dump(exclude={"head", "marks"})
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
        sitting, referee = self.sitting, self.referee
        offers: list[Offer] = []
        if referee and viewer == HOST:
            offers += [*overrides.offers(referee), *updating.offers(referee)]
        offers += referee.offers(viewer) if referee else lobby.offers(sitting, self._game, viewer)
        if referee:
            offers += shelf.offers(referee, viewer, self._shelf)
        offers += history.offers(sitting, self._timeline, viewer)
        offers += newcomers.offers(sitting) if viewer == HOST else ()
        if viewer not in self._housekeeping:
            self._housekeeping[viewer] = [*seating.offers(sitting, viewer)]
            self._housekeeping[viewer] += evening.offers(sitting) if viewer == HOST else ()
        return offers + self._housekeeping[viewer]

    def _report(self, viewer: int | None) -> Report:
        sitting, referee = self.sitting, self.referee
        prompts = referee.awaited if referee else []
        asked_for = tuple(claim.seat for claim in sitting.claims if claim.seat) if viewer == HOST else ()
        return Report(
            game=sitting.game,
            name=sitting.name,
            status=Status.of(referee),
            fixed_shuffle=sitting.fixed_shuffle,
            options=sitting.options,
            settings=() if referee else self._settings,
            seat=viewer or None,
            seats=self._seats,
            view=referee.view(viewer) if referee else None,
            offers=Offers() if viewer is None else self._reported_offers(viewer),
            laptop_offers=self._laptop_offers() if viewer == HOST else Offers(),
            awaited=tuple(Awaited(p.seats, p.task) for p in prompts),
            log=self._logbook.read_by(viewer),
            pack=referee.pack if referee else None,
            awaiting_phones=tuple(
                s.name for s in sitting.seats if s.awaits_a_phone and s.number not in asked_for
            ),
            asked_for=asked_for,
            approve_newcomers=sitting.approve_newcomers,
            invitation=sitting.invitation if viewer == HOST else None,
        )

    def _reported_offers(self, viewer: int) -> Offers:
        """Most commands leave most offers as they were, so what was sifted from them still holds."""
        offers = Offers.of(self.offers(viewer))
        if offers != self._latest.get(viewer):
            self._latest[viewer] = offers
        return self._latest[viewer]

    @cached_property
    def _seats(self) -> tuple[SeatReport, ...]:
        seats, game = self.sitting.seats, self._game
        if referee := self.referee:
            return tuple(
                SeatReport(s.number, s.name, game.role(referee.state, s.number), s.control) for s in seats
            )
        given = game.default_roles(self.sitting.players) if len(seats) >= game.min_seats else {}
        single = {role.value for role in game.roles if role.places == 1}
        shown = {seat: role for seat, role in given.items() if role in single}
        return tuple(SeatReport(s.number, s.name, s.role, s.control, shown.get(s.number)) for s in seats)

    @cached_property
    def _settings(self) -> tuple[SettingReport, ...]:
        options = self._game.read_options(self.sitting.options)
        values = options.model_dump(mode="json")
        return tuple(
            SettingReport(field, explanation, str(value).lower() if isinstance(value, bool) else str(value))
            for field, explanation in self._game.settings(options)
            for value in [values[field.name]]
        )

    def _laptop_offers(self) -> Offers:
        on_laptop = {seat.number for seat in self.sitting.seats if seat.control is Control.LAPTOP}
        return Offers(
            offer
            for prompt in (self.referee.prompts if self.referee else [])
            if prompt.face_up and HOST not in prompt.seats
            for seat in sorted(on_laptop.intersection(prompt.seats))
            for offer in Offers.of(prompt.offers, acting_for=seat)
        )
