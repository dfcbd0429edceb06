"""A draft: picking and passing in secret, or picking in turns from a face-up pool."""

from collections.abc import Iterator

from gamenight.engine import Command, Highlight, Kind, Offer, Play, Prompt, Reason, Sound, _
from gamenight.games.any_game.pack.entries import Draft, Method
from gamenight.games.any_game.rules.decks import card_field, names_of, take, to_hand
from gamenight.games.any_game.state import Drafting, State


def _rules(state: State) -> Draft:
    assert state.pack.draft_rules is not None
    return state.pack.draft_rules


def _cards_each(state: State, seats: list[int]) -> int:
    """Fewer, if the deck is running out."""
    return (
        min(_rules(state).cards, len(state.decks[state.pack.drafted_deck].draw) // len(seats)) if seats else 0
    )


def start(state: State, play: Play) -> None:
    if not state.pack.draft_rules:
        return
    if not _cards_each(state, seats := state.active):
        play.log(_("The deck has too few cards for a draft"))
        return
    first = seats.index(state.turn.seat) if state.turn and state.turn.seat in seats else 0
    state.drafting = Drafting(seats=seats[first:] + seats[:first])
    _next_round(state, state.drafting, play)


def _still_in(state: State, draft: Drafting) -> list[int]:
    return [seat for seat in draft.seats if not state.players[seat].is_out]


def _why_it_ends(still_in: list[int], all_picked: bool) -> str:
    if not still_in:
        return _("Everyone in the draft sits out")
    return _("Every card has been picked") if all_picked else _("No picks are left")


def _next_round(state: State, draft: Drafting, play: Play, all_picked: bool = True) -> None:
    seats = _still_in(state, draft)
    rules, piles, each = _rules(state), state.decks[state.pack.drafted_deck], _cards_each(state, seats)
    if draft.round >= rules.rounds or not each:
        state.drafting = None
        title = _("The draft is over")
        play.log(
            _why_it_ends(seats, all_picked),
            highlight=Highlight(name="draft", icon="draft", title=title, sound=Sound.GAIN),
        )
        return
    play.rests_on(seats)
    draft.round, draft.number = draft.round + 1, state.next_number()
    play.log(_("Round {number} of the draft begins", number=draft.round))
    if rules.method is Method.PASS:
        draft.packs = {seat: state.pack.in_order(take(piles, each, play)) for seat in seats}
        return
    draft.pool = state.pack.in_order(take(piles, each * len(seats), play))
    first = (draft.round - 1) % len(seats)
    order = seats[first:] + seats[:first]
    # There and back again, so that whoever picks last picks first next.
    draft.pickers = [seat for lap in range(each) for seat in (order[::-1] if lap % 2 else order)]


def passers(state: State, draft: Drafting) -> list[int]:
    """The seats among which the cards go round."""
    return [seat for seat in _still_in(state, draft) if seat in draft.packs]


def receiver(state: State, draft: Drafting, seat: int) -> int:
    """Who gets this seat's cards next. They go the other way in every second round."""
    seats = passers(state, draft)
    return seats[(seats.index(seat) + (1 if draft.round % 2 else -1)) % len(seats)]


def _keep(state: State, seat: int, card: str) -> None:
    if _rules(state).is_open:
        state.players[seat].played.append(card)
    else:
        to_hand(state, seat, [card])


def _pass_on(state: State, draft: Drafting, play: Play) -> None:
    play.show((sorted(draft.picks.items()), sorted(draft.packs.items())))
    play.close_undo()
    for seat in [seat for seat in draft.seats if seat in draft.picks]:
        _keep(state, seat, card := draft.picks.pop(seat))
        if _rules(state).is_open:
            play.log(_("{player} picks {card}", player=play.names[seat], card=names_of(state, [card])))
    for seat in state.sitting_out:
        if cards := draft.packs.pop(seat, None):
            state.decks[state.pack.drafted_deck].draw += cards
            play.log(
                _(
                    "{player} sits out, so the cards left to pick from go under the deck",
                    player=play.names[seat],
                )
            )
    if any(draft.packs.values()):
        draft.packs = {receiver(state, draft, seat): draft.packs[seat] for seat in passers(state, draft)}
        draft.number = state.next_number()
        play.log(_("The cards are passed on"))
    else:
        _next_round(state, draft, play, all_picked=len(draft.packs) == len(draft.seats))


def _next_picker(state: State, draft: Drafting, play: Play) -> None:
    while draft.pickers and state.players[draft.pickers[0]].is_out:
        draft.pickers.pop(0)
    if draft.pickers:
        return
    if left_over := draft.pool:
        play.log(_("Left over and discarded: {cards}", cards=names_of(state, left_over)))
        state.decks[state.pack.drafted_deck].discards[:0], draft.pool = left_over, []
    _next_round(state, draft, play, all_picked=not left_over)


def go_on(state: State, play: Play) -> None:
    """Whoever sits out loses nothing until the draft would have to wait for them."""
    if (draft := state.drafting) is None:
        return
    if not draft.packs:
        _next_picker(state, draft, play)
    elif not awaited(state):
        _pass_on(state, draft, play)


class Pick(Command[State]):
    verb = "pick"

    card: str

    def apply(self, state: State, play: Play) -> None:
        draft, player, name = state.drafting, play.names[play.seat], names_of(state, [self.card])
        assert draft is not None
        if draft.pickers:
            draft.pool.remove(self.card)
            _keep(state, draft.pickers.pop(0), self.card)
            draft.number = state.next_number()
            play.log(_("{player} picks {card}", player=player, card=name))
        else:
            draft.packs[play.seat].remove(self.card)
            draft.picks[play.seat] = self.card
            play.log(_("{player} has picked", player=player))
            play.log(_("You pick {card}", card=name), to=[play.seat])
        go_on(state, play)


class StartDraft(Command[State]):
    verb = "start_draft"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{player} starts another draft", player=play.names[play.seat]))
        start(state, play)


def awaited(state: State) -> list[int]:
    if (draft := state.drafting) is None:
        return []
    return draft.pickers[:1] or [seat for seat in passers(state, draft) if seat not in draft.picks]


def prompts(state: State) -> Iterator[Prompt]:
    if draft := state.drafting:
        for seat in awaited(state):
            offer = Offer(
                Pick, _("Pick"), [card_field(state, draft.pool or draft.packs[seat])], str(draft.number)
            )
            ticket = f"pick-{draft.number}-{seat}"
            yield Prompt((seat,), _("pick a card"), [offer], bool(draft.pool), ticket, topic="draft")


def rarer_offers(state: State) -> Iterator[Offer]:
    if state.pack.draft_rules and not state.drafting:
        too_few = Reason("too_few_cards", _("The deck has too few cards. Shuffle its discards in."))
        yield Offer(
            StartDraft,
            _("Start another draft"),
            blocked=None if _cards_each(state, state.active) else too_few,
        )
