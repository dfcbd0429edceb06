"""Seats, requests and options as the host arranges them, and the options as players read them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import (
    About,
    Avatar,
    Choice,
    Control,
    Field,
    HasQuestOption,
    OfferReport,
    Offers,
    SeatReport,
    _,
    drawn_quest_name,
)
from gamenight.games import GAMES
from gamenight.tables.reports.viewers import SettingReport
from gamenight.web.presenters.seats import Presence, RolePill, roles_hint

SEAT_VERBS = (
    "rename_seat",
    "hand_over",
    "remove_seat",
    "choose_role",
    "add_seat",
    "add_bot",
    "add_late_seat",
)
_MOST_QUESTS_UNSEARCHED = 6


class Request(NamedTuple):
    """A phone that asks for a seat."""

    words: str
    approvals: tuple[tuple[str, OfferReport], ...]
    """Each with its button's label."""
    refuse: OfferReport


def requests_among(offers: Offers) -> tuple[Request, ...]:
    requests = []
    for refuse in offers.only("refuse_claim"):
        ways = [offer for offer in offers.only("approve_claim") if offer.data.claim == refuse.about]
        labels = [_("Approve: {way}", way=each.data.way) if each.data.way else _("Approve") for each in ways]
        requests.append(Request(ways[0].data.request, tuple(zip(labels, ways, strict=True)), refuse))
    return tuple(requests)


class HandOverButton(NamedTuple):
    to: Control
    label: str


_HAND_OVER = {
    Control.PHONE: _("Free it for a new phone"),
    Control.LAPTOP: _("Hand to the laptop"),
    Control.BOT: _("Hand to a bot"),
}


class SeatControls(NamedTuple):
    seat: int
    name: str
    role: RolePill | None
    presence: Presence
    rename: OfferReport | None
    choose_role: OfferReport | None
    hand_over: OfferReport | None
    hand_over_buttons: list[HandOverButton]
    remove: OfferReport | None
    is_asked_for: bool
    looking_is_announced: bool
    avatar: Avatar | None


@dataclass(frozen=True)
class Seating:
    code: str
    game: str
    seats: Sequence[SeatReport]
    connected: frozenset[int]
    offers: Offers
    asked_for: Sequence[int]

    @property
    def taken(self) -> list[SeatControls]:
        return [self._controls(seat) for seat in self.seats]

    @property
    def free(self) -> range:
        return range(GAMES[self.game].min_seats - len(self.seats))

    @property
    def roles_hint(self) -> str:
        return roles_hint(self.game)

    @property
    def add_seat(self) -> OfferReport | None:
        offer = self.offers.get("add_seat")
        return offer if offer and not offer.blocked else None

    @property
    def add_bot(self) -> OfferReport | None:
        return self.offers.get("add_bot")

    @property
    def add_late_seat(self) -> OfferReport | None:
        return self.offers.get("add_late_seat")

    def _controls(self, seat: SeatReport) -> SeatControls:
        hand_over, is_asked_for = self.offers.get("hand_over", seat.seat), seat.seat in self.asked_for
        takers = [Control(choice.value) for choice in hand_over.fields[0].choices] if hand_over else []
        if is_asked_for and Control.PHONE in takers:
            takers.remove(Control.PHONE)
        return SeatControls(
            seat=seat.seat,
            name=seat.name,
            role=RolePill.of(self.game, seat),
            presence=Presence.of(seat, self.connected),
            rename=self.offers.get("rename_seat", seat.seat),
            choose_role=self.offers.get("choose_role", seat.seat),
            hand_over=hand_over,
            hand_over_buttons=[HandOverButton(taker, _HAND_OVER[taker]) for taker in takers],
            remove=self.offers.get("remove_seat", seat.seat),
            is_asked_for=is_asked_for,
            looking_is_announced=seat.control is not Control.LAPTOP,
            avatar=seat.avatar,
        )


class OptionControl(NamedTuple):
    setting: SettingReport
    offer: OfferReport
    is_brief: bool = False
    """Only the choice that is made is explained."""
    kits_address: str = ""
    """Of the kit editor, for the option that chooses a kit."""

    @property
    def buttons(self) -> list[Choice]:
        return [choice for choice in self.setting.field.choices if not drawn_quest_name(choice.value)]

    @property
    def quests(self) -> list[Choice]:
        return [choice for choice in self.setting.field.choices if drawn_quest_name(choice.value)]

    @property
    def has_many_quests(self) -> bool:
        return len(self.quests) > _MOST_QUESTS_UNSEARCHED

    @property
    def explanation(self) -> str:
        return _chosen(self.setting).explanation if self.is_brief else self.setting.explanation

    @property
    def has_notes(self) -> bool:
        return not self.is_brief and any(choice.note for choice in self.buttons)

    @property
    def typed(self) -> Field | None:
        """The field of an option that is not chosen with buttons."""
        if self.setting.field.type == "one":
            return None
        return self.offer.fields[0]._replace(default=self.setting.value)


def option_controls(
    settings: Iterable[SettingReport], offers: Offers, are_brief: bool = False, game: About | None = None
) -> tuple[OptionControl, ...]:
    verb = "choose_option" if offers.only("choose_option") else "set_option"
    found = [(setting, offers.get(verb, setting.field.name)) for setting in settings]
    return tuple(
        OptionControl(setting, offer, are_brief, _kits_address(game, setting.field.name))
        for setting, offer in found
        if offer
    )


def _kits_address(game: About | None, option: str) -> str:
    taking = HasQuestOption.of(game) if game and game.has_kits else None
    return f"/games/{game.id}/kits" if game and taking and taking.quest_option == option else ""


class Naming(NamedTuple):
    """For a game that the records call by its table's name."""

    offer: OfferReport
    name: str
    """Empty until the host has given one."""


class ChosenOption(NamedTuple):
    label: str
    value: str
    explanation: str


def chosen_options(settings: Iterable[SettingReport]) -> tuple[ChosenOption, ...]:
    return tuple(map(_chosen, settings))


def _chosen(setting: SettingReport) -> ChosenOption:
    for choice in setting.field.choices:
        if choice.value == setting.value:
            return ChosenOption(setting.field.label, choice.label, choice.note or setting.explanation)
    return ChosenOption(setting.field.label, setting.value, setting.explanation)
