"""What each part of the table shows, with the offers that sit on it. A part that is not in use is None."""

from typing import NamedTuple

from gamenight.engine import OfferReport, Offers, Timer, _, joined, ngettext
from gamenight.games.any_game.pack.entries import Asks
from gamenight.games.any_game.rules.face_up import DISCARDS, ROW
from gamenight.games.any_game.views.people import Lying, People, Person, lifts_cards, lying
from gamenight.games.any_game.views.view import Cards, CardView, DieView, TableView, View

_MOST_SPACES_SHOWN = 12


class Space(NamedTuple):
    number: int
    name: str
    has_marker: bool
    is_passed: bool


class Track(NamedTuple):
    spaces: tuple[Space, ...]
    """Of a long track, those around the marker."""
    lap: int
    reminder: str
    advance: OfferReport | None


def track(table: TableView, offers: Offers, most: int = _MOST_SPACES_SHOWN) -> Track | None:
    if not table.track or table.verdict is not None:
        return None
    first = max(0, min(table.space - most // 3, len(table.track) - most))
    spaces = [
        Space(n + 1, each.name, n == table.space, n < table.space) for n, each in enumerate(table.track)
    ]
    return Track(
        tuple(spaces[first : first + most]),
        table.lap,
        table.track[table.space].reminder,
        offers.get("advance"),
    )


class Clock(NamedTuple):
    timer: Timer
    toggle: OfferReport | None
    again: OfferReport | None


def clock(table: TableView, offers: Offers) -> Clock | None:
    toggle = offers.get("pause_timer") or offers.get("start_timer")
    return Clock(table.timer, toggle, offers.get("set_timer")) if table.timer else None


class Deck(NamedTuple):
    id: str
    name: str
    left: int
    discards: int
    top_discard: Lying | None
    row: tuple[Lying, ...]
    draw: OfferReport | None
    turn_over: OfferReport | None
    forms: str
    """Those behind its button More."""


def decks(table: TableView, offers: Offers) -> tuple[Deck, ...]:
    lifts, verbs = lifts_cards(offers), ("deal", "draw", "look_at_top", "shuffle", "gather")
    return tuple(
        Deck(
            deck.id,
            deck.name,
            deck.left,
            deck.discards,
            lying((deck.top_discard,), lifts, DISCARDS)[0] if deck.top_discard else None,
            lying(deck.row, lifts, ROW),
            offers.get("draw", deck.id),
            offers.get("turn_over", deck.id),
            " ".join([*(f"{verb}:{deck.id}" for verb in verbs), "start_draft"]),
        )
        for deck in table.decks
        if table.verdict is None
    )


class Dice(NamedTuple):
    die: DieView
    rolled_by: str
    roll: OfferReport | None


def dice(table: TableView, offers: Offers, people: People) -> tuple[Dice, ...]:
    def name(seat: int | None) -> str:
        return people[seat].name if seat else ""

    return tuple(
        Dice(d, name(d.rolled_by), offers.get("roll_dice", d.id)) for d in table.dice if table.verdict is None
    )


class Answer(NamedTuple):
    value: str
    label: str
    person: Person | None


class Choosing(NamedTuple):
    name: str
    progress: str
    own_answer: str | None
    vote: OfferReport | None
    answers: tuple[Answer, ...]
    bid: OfferReport | None
    asks_for_a_card: bool
    close: OfferReport | None


def choosing(view: View, offers: Offers, people: People) -> Choosing | None:
    if not (choice := view.table.choosing):
        return None
    vote, waiting = offers.get("vote"), sum(player.is_awaited for player in view.table.players)
    answers = [
        Answer(each.value, each.label, people[int(each.value)] if choice.asks is Asks.PLAYER else None)
        for each in (vote.fields[0].choices if vote else ())
    ]
    progress = [ngettext("{count} to go", "{count} to go", waiting)]
    if choice.is_anonymous:
        progress.append(_("Anonymous"))
    return Choosing(
        choice.name,
        joined(progress, " · "),
        view.own.answer if view.own else None,
        vote,
        tuple(answers),
        offers.get("bid"),
        bool(offers.get("choose_card")),
        offers.get("close_choice"),
    )


class Tally(NamedTuple):
    label: str
    votes: range
    """One for each, unless they are named."""
    voters: tuple[Person, ...]
    figure: int
    is_top: bool


class Chosen(NamedTuple):
    name: str
    tallies: tuple[Tally, ...]


def chosen(table: TableView, people: People) -> Chosen | None:
    if not (choice := table.chosen) or table.verdict is not None:
        return None
    first = choice.answers[0]
    return Chosen(
        choice.name,
        tuple(
            Tally(
                each.label,
                range(each.count - len(each.seats)),
                tuple(people[seat] for seat in each.seats),
                each.count,
                each is first
                if choice.asks is Asks.BID
                else choice.asks is not Asks.CARD and each.count == first.count,
            )
            for each in choice.answers
        ),
    )


class Draft(NamedTuple):
    title: str
    note: str
    cards: tuple[Lying, ...]
    picked: CardView | None
    backs: range
    """For those who may not see the cards."""
    pick: OfferReport | None


def draft(view: View, offers: Offers, people: People) -> Draft | None:
    if not (shown := view.table.draft):
        return None
    own, pick = view.own, offers.get("pick")
    cards = shown.pool or (own.pack if own else ())
    notes = [ngettext("{count} pick left", "{count} picks left", shown.picks_left)]
    if own and own.passes_to and shown.picks_left > 1:
        notes.append(_("The rest go to {player}", player=people[own.passes_to].name))
    rounds = _("Draft, round {number} of {rounds}", number=shown.round, rounds=shown.rounds)
    picked = own.pick if own else None
    backs = range(0 if cards or picked else min(shown.picks_left, 12))
    return Draft(
        rounds if shown.rounds > 1 else _("The draft"),
        joined(notes, " · "),
        lying(cards, pick),
        picked,
        backs,
        pick,
    )


class OwnRole(NamedTuple):
    card: CardView
    side: str
    knows: tuple[tuple[Person, str | None], ...]
    reveal: OfferReport | None
    can_show: bool


def own_role(view: View, offers: Offers, people: People) -> OwnRole | None:
    if not ((own := view.own) and own.role) or view.table.verdict is not None:
        return None
    knows = tuple((people[each.seat], each.role) for each in own.knows)
    return OwnRole(own.role, own.side, knows, offers.get("reveal_role"), bool(offers.get("show_role")))


class Glimpse(NamedTuple):
    title: str
    cards: Cards
    put_away: OfferReport | None


def glimpse(view: View, offers: Offers) -> Glimpse | None:
    seen = view.own.glimpse if view.own else None
    return Glimpse(seen.title, seen.cards, offers.get("put_away")) if seen else None


class Passing(NamedTuple):
    """What else can be done with the chosen card: each offer, the field that its buttons fill, and those."""

    offer: OfferReport
    field: str
    answers: tuple[Answer, ...]


class CardActions(NamedTuple):
    direct: tuple[tuple[OfferReport, bool], ...]
    """Each with whether it is the likeliest."""
    more: tuple[Passing, ...]


def card_actions(offers: Offers, people: People) -> CardActions | None:
    likeliest = ("choose_card" if offers.get("choose_card") else "play_card", "take_card")
    verbs = ("discard", "discard_face_up", *likeliest)
    direct = [(offer, verb in likeliest) for verb in verbs if (offer := offers.get(verb))]
    more = [
        Passing(
            offer,
            field.name,
            tuple(
                Answer(c.value, c.label, people[int(c.value)] if field.name == "to" else None)
                for c in field.choices
            ),
        )
        for offer in offers.only("give_card", "show_card", "put_back", "hand_card")
        for field in offer.fields[1:]
    ]
    return CardActions(tuple(direct), tuple(more)) if direct or more else None
