"""A secret choice: a vote, a bid or a card from everyone, turned over together."""

from collections.abc import Iterator

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Highlight,
    Offer,
    Play,
    Prompt,
    Reason,
    Sound,
    _,
    all_of,
    joined,
    listed,
    number,
    one,
    pgettext,
)
from gamenight.games.any_game.pack.entries import Asks
from gamenight.games.any_game.rules.decks import card_field, hand_to_choose_from
from gamenight.games.any_game.state import Answer, Choosing, Chosen, State


def _answers(state: State, choice: str) -> dict[str, str]:
    """The labels of a vote's answers, by value."""
    match (entry := state.pack.choices[choice]).asks:
        case Asks.PLAYER:
            return {str(seat): player.name for seat, player in state.players.items()}
        case Asks.YES_OR_NO:
            return {"yes": _("Yes"), "no": _("No")}
    return {str(place): answer for place, answer in enumerate(listed(entry.answers), 1)}


def can_be(state: State, choice: str, value: str) -> bool:
    match (entry := state.pack.choices[choice]).asks:
        case Asks.CARD:
            return value in state.pack.cards
        case Asks.BID:
            return value.isdecimal() and int(value) <= entry.highest_bid
    return value in _answers(state, choice)


def label_of(state: State, choice: str, value: str) -> str:
    match state.pack.choices[choice].asks:
        case Asks.CARD:
            return state.pack.cards[value].name
        case Asks.BID:
            return value
    return _answers(state, choice)[value]


def _can_answer(state: State, choice: str, seat: int) -> bool:
    player = state.players[seat]
    return not player.is_out and bool(player.hand or state.pack.choices[choice].asks is not Asks.CARD)


def awaited(state: State) -> list[int]:
    if (choosing := state.choosing) is None:
        return []
    return [s for s in choosing.seats if s not in choosing.answers and _can_answer(state, choosing.choice, s)]


def go_on(state: State, play: Play) -> None:
    if state.choosing and not awaited(state):
        _turn_over(state, play)


def _tally(state: State, choosing: Choosing) -> list[Answer]:
    """In an order that says nothing of who chose first, or of who chose what."""
    entry, given = state.pack.choices[choosing.choice], choosing.answers
    answers = [
        Answer(value=value, count=len(seats), seats=[] if entry.is_anonymous else seats)
        for value in sorted(set(given.values()))
        for seats in [sorted(seat for seat in given if given[seat] == value)]
    ]
    return sorted(
        answers, key=lambda answer: -(int(answer.value) if entry.asks is Asks.BID else answer.count)
    )


def _turn_over(state: State, play: Play) -> None:
    choosing, state.choosing = state.choosing, None
    assert choosing is not None
    entry, answers = state.pack.choices[choosing.choice], play.show(_tally(state, choosing))
    play.close_undo()
    if not answers:
        play.log(_("{choice} ends with no answers", choice=entry.name))
        return
    state.chosen, parts = Chosen(choice=choosing.choice, answers=answers), []
    for answer in answers:
        label, names = label_of(state, choosing.choice, answer.value), [play.names[s] for s in answer.seats]
        counted = _("{answer} × {count}", answer=label, count=answer.count)
        is_a_vote = entry.asks not in (Asks.BID, Asks.CARD)
        parts.append(
            _("{answer} ({players})", answer=counted if is_a_vote else label, players=all_of(names))
            if names
            else counted
        )
        if entry.asks is Asks.CARD:
            _lay_out(state, answer)
    moment = Highlight(
        name="choice",
        title=entry.name,
        icon="choices",
        sound=Sound.CARD,
        parts=tuple(parts),
        part_sound=Sound.STEP,
    )
    play.log(_("The choices are turned over"), highlight=moment)
    play.log(_("{choice}: {answers}", choice=entry.name, answers=joined(parts, "; ")))


def _lay_out(state: State, answer: Answer) -> None:
    """A card lies in front of whoever chose it, or else in its deck's row."""
    for seat in answer.seats:
        state.players[seat].played.append(answer.value)
    state.piles_of(answer.value).row += [answer.value] * (answer.count - len(answer.seats))


class CallChoice(Command[State]):
    verb = "call_choice"

    choice: str

    def apply(self, state: State, play: Play) -> None:
        seats = [seat for seat in state.active if _can_answer(state, self.choice, seat)]
        state.choosing, state.chosen = (
            Choosing(number=state.next_number(), choice=self.choice, seats=seats),
            None,
        )
        name = state.pack.choices[self.choice].name
        play.log(_("{player} calls a secret choice: {choice}", player=play.names[play.seat], choice=name))


def _answer(state: State, value: str, play: Play) -> None:
    assert state.choosing is not None
    state.choosing.answers[play.seat] = value
    play.log(_("{player} has chosen", player=play.names[play.seat]))
    play.log(_("You choose {answer}", answer=label_of(state, state.choosing.choice, value)), to=[play.seat])
    go_on(state, play)


class Vote(Command[State]):
    verb = "vote"

    choice: str

    def apply(self, state: State, play: Play) -> None:
        # Otherwise undoing a player's return would be refused only if the vote was for that player.
        play.rests_on(sorted(state.active))
        _answer(state, self.choice, play)


class Bid(Command[State]):
    verb = "bid"

    amount: int

    def apply(self, state: State, play: Play) -> None:
        _answer(state, str(self.amount), play)


class ChooseCard(Command[State]):
    verb = "choose_card"

    card: str

    def apply(self, state: State, play: Play) -> None:
        hand_to_choose_from(state, play).remove(self.card)
        _answer(state, self.card, play)


class CloseChoice(Command[State]):
    verb = "close_choice"

    def apply(self, state: State, play: Play) -> None:
        play.log(_("The host waits no longer"))
        _turn_over(state, play)


def _answering(state: State, choosing: Choosing, seat: int) -> Offer:
    entry, about = state.pack.choices[choosing.choice], str(choosing.number)
    if entry.asks is Asks.CARD:
        return Offer(ChooseCard, _("Choose"), [card_field(state, state.players[seat].hand)], about)
    if entry.asks is Asks.BID:
        return Offer(
            Bid, pgettext("verb", "Bid"), [number("amount", _("Your bid"), 0, entry.highest_bid)], about
        )
    out = {str(each) for each, player in state.players.items() if player.is_out and entry.asks is Asks.PLAYER}
    answers = [Choice(*each) for each in _answers(state, choosing.choice).items() if each[0] not in out]
    return Offer(Vote, pgettext("verb", "Vote"), [one("choice", _("Your vote"), answers)], about)


def prompts(state: State) -> Iterator[Prompt]:
    if choosing := state.choosing:
        for seat in awaited(state):
            offer, ticket = _answering(state, choosing, seat), f"choice-{choosing.number}-{seat}"
            yield Prompt((seat,), _("choose in secret"), [offer], ticket=ticket, topic="choice")


def offers(state: State, seat: int) -> Iterator[Offer]:
    if state.choosing:
        if seat == HOST:
            question = _("Turn over the choices that have been made, without the rest?")
            yield Offer(CloseChoice, _("Turn over now"), about=str(state.choosing.number), confirm=question)
        return
    for id, entry in state.pack.choices.items():
        can = any(_can_answer(state, id, each) for each in state.players)
        blocked = None if can else Reason("no_cards", _("Nobody has a card to choose."))
        yield Offer(CallChoice, _("Call: {choice}", choice=entry.name), (), id, {"choice": id}, blocked)
