"""The players as the screens show them: a tile for each."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gamenight.engine import Avatar, OfferReport, Offers, SeatReport, Subject, _
from gamenight.games.any_game.rules.counters import TABLE
from gamenight.games.any_game.rules.face_up import value_of
from gamenight.games.any_game.rules.scores import team_name
from gamenight.games.any_game.views.view import (
    Cards,
    CardView,
    CounterView,
    PlayerView,
    TableView,
)

_MOST_BACKS = 8


class Person(NamedTuple):
    seat: int
    name: str
    avatar: Avatar | None


People = Mapping[int, Person]


def people_of(seats: Sequence[SeatReport]) -> People:
    return {seat.seat: Person(seat.seat, seat.name, seat.avatar) for seat in seats}


class Lying(NamedTuple):
    """A card on a screen."""

    card: CardView
    value: str = ""
    """By which it is chosen, if it can be."""


def lying(cards: Cards, can_be_chosen: object, place: str | int | None = None) -> tuple[Lying, ...]:
    if not can_be_chosen:
        return tuple(map(Lying, cards))
    return tuple(Lying(card, card.id if place is None else value_of(place, card.id)) for card in cards)


def lifts_cards(offers: Offers) -> bool:
    """Whether this viewer can do anything with a face-up card."""
    return bool(offers.only("take_card", "hand_card"))


class Gauge(NamedTuple):
    counter: CounterView
    adjust: OfferReport | None


def gauges(counters: Sequence[CounterView], offers: Offers, seat: int = TABLE) -> tuple[Gauge, ...]:
    return tuple(Gauge(each, offers.get("adjust", Subject(each.id, seat))) for each in counters)


class Tile(NamedTuple):
    person: Person
    status: str
    """A code for its look."""
    words: str
    total: int | None
    gauges: tuple[Gauge, ...]
    hand: int | None
    backs: range
    played: tuple[Lying, ...]
    role: str


def _status(table: TableView, player: PlayerView) -> tuple[str, str]:
    if player.has_won:
        return "won", _("Winner")
    if player.has_answered:
        return "ready", _("Ready")
    if player.is_awaited:
        return "awaited", _("Choosing")
    if player.is_out:
        return "out", _("Sitting out")
    if table.turn and table.turn.seat == player.seat and not table.draft:
        return "turn", _("To play")
    return "", team_name(player.team) if player.team else ""


def needs_tiles(table: TableView) -> bool:
    """Or else the score pad says all that there is to say of each player."""
    return not (table.pad and table.pad.is_all_there_is and not table.players[0].counters)


def tiles(table: TableView, offers: Offers, people: People, adjusts: bool = False) -> tuple[Tile, ...]:
    """Only the dashboard `adjusts` the counters from here."""
    return tuple(
        Tile(
            people[player.seat],
            *_status(table, player),
            total=player.total,
            gauges=gauges(player.counters, offers if adjusts else Offers(), player.seat),
            hand=player.hand if table.decks else None,
            backs=range(min(player.hand, _MOST_BACKS)),
            played=lying(player.played, lifts_cards(offers), player.seat),
            role=player.role.name if player.role else "",
        )
        for player in table.players
        if needs_tiles(table)
    )
