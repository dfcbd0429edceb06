"""What everyone may know, built field by field."""

from collections import Counter

from gamenight.games.any_game.pack import entries
from gamenight.games.any_game.pack.entries import Owner, Symbol
from gamenight.games.any_game.rules import choices, dice, drafts, ending, roles, scores
from gamenight.games.any_game.state import State
from gamenight.games.any_game.views.view import (
    AnswerView,
    Cards,
    CardView,
    ChoiceView,
    CounterView,
    DeckView,
    DieView,
    DraftView,
    PadView,
    PlayerView,
    SpaceView,
    TableView,
    TurnView,
)


def card_view(state: State, id: str, copies: int = 1) -> CardView:
    card = state.pack.cards[id]
    symbol = "" if card.symbol is Symbol.NONE else card.symbol.value
    return CardView(id, card.name, card.text, card.photo, card.corner, symbol, card.colour.value, copies)


def card_views(state: State, ids: list[str]) -> Cards:
    return tuple(card_view(state, id, copies) for id, copies in Counter(ids).items())


def role_view(state: State, id: str, copies: int = 1) -> CardView:
    role = state.pack.roles[id]
    return CardView(id, role.name, role.text, role.photo, symbol="roles", colour="purple", copies=copies)


def counter_views(
    counters: list[entries.Counter], values: dict[str, int], *owners: Owner
) -> tuple[CounterView, ...]:
    return tuple(
        CounterView(each.id, each.name, values[each.id], each.least, each.most, each.owner is Owner.SECRET)
        for each in counters
        if each.owner in owners
    )


def _players(state: State) -> tuple[PlayerView, ...]:
    rows, counters, is_hidden, is_over = (
        state.rows,
        state.all_counters,
        state.hides_scores,
        bool(state.ending),
    )
    winners, leaders = ending.winners(state), [] if is_hidden else ending.leaders(state)
    awaited = {*choices.awaited(state), *drafts.awaited(state)}
    answered = {
        *(state.choosing.answers if state.choosing else ()),
        *(state.drafting.picks if state.drafting else ()),
    }

    def of(seat: int) -> PlayerView:
        player = state.players[seat]
        role = player.role if player.shows_role or is_over else None
        return PlayerView(
            seat=seat,
            name=player.name,
            is_out=player.is_out,
            is_awaited=not is_over and seat in awaited,
            has_answered=not is_over and seat in answered - awaited,
            has_won=seat in winners,
            team=player.team,
            entered=tuple(row in player.scores for row in rows),
            scores=None if is_hidden else tuple(map(player.scores.get, rows)),
            total=state.total_of(seat) if rows and not is_hidden else None,
            penalties=tuple(map(state.penalties_of(seat).get, rows)),
            is_leading=seat in leaders,
            counters=counter_views(counters, player.counters, Owner.PLAYER),
            hand=len(player.hand),
            played=card_views(state, player.played),
            role=role_view(state, role) if role else None,
            side=state.pack.roles[role].side if role else "",
        )

    return tuple(map(of, state.order))


def _pad(state: State) -> PadView | None:
    if not (pad := state.pack.pad):
        return None
    rows = tuple(scores.row_name(state, row) for row in state.rows)
    return PadView(
        rows,
        bool(state.categories),
        pad.rounds,
        pad.lowest_wins,
        state.hides_scores,
        state.pack.is_for_scoring,
        scores.penalty_rule(state) if any(map(state.missed_rows, state.players)) else "",
    )


def _deck(state: State, id: str) -> DeckView:
    piles = state.decks[id]
    top = card_view(state, piles.discards[0]) if piles.discards else None
    return DeckView(
        id, state.pack.decks[id].name, len(piles.draw), len(piles.discards), top, card_views(state, piles.row)
    )


def _choice(state: State, id: str, answers: tuple[AnswerView, ...] = ()) -> ChoiceView:
    entry = state.pack.choices[id]
    return ChoiceView(entry.name, entry.asks, entry.is_anonymous, answers)


def _chosen(state: State) -> ChoiceView | None:
    if not (chosen := state.chosen):
        return None
    answers = [
        AnswerView(choices.label_of(state, chosen.choice, each.value), each.count, tuple(each.seats))
        for each in chosen.answers
    ]
    return _choice(state, chosen.choice, tuple(answers))


def _draft(state: State) -> DraftView | None:
    if not ((draft := state.drafting) and (rules := state.pack.draft_rules)) or state.ending:
        return None
    left = len(draft.pickers) or max(map(len, draft.packs.values()))
    return DraftView(draft.round, rules.rounds, left, card_views(state, draft.pool))


def _die(state: State, die: entries.Die) -> DieView:
    faces = rolled.faces if (rolled := state.rolls.get(die.id)) else []
    has_pips = die.sides == 6 and not die.faces
    return DieView(
        die.id,
        die.name,
        die.count,
        has_pips,
        tuple(faces),
        dice.total_of(faces),
        rolled.seat if rolled else None,
    )


def table_view(state: State) -> TableView:
    dealt, is_on = Counter(roles.in_play(state.pack, len(state.dealt_to))), state.ending is None
    return TableView(
        players=_players(state),
        pad=_pad(state),
        counters=counter_views(state.all_counters, state.counters, Owner.TABLE),
        track=tuple(SpaceView(space.name, space.reminder) for space in state.pack.spaces.values()),
        space=state.space,
        lap=state.lap,
        decks=tuple(_deck(state, id) for id in state.pack.decks),
        roles=tuple(role_view(state, id, dealt[id]) for id in state.pack.roles if id in dealt),
        choosing=_choice(state, state.choosing.choice) if state.choosing and is_on else None,
        chosen=_chosen(state),
        draft=_draft(state),
        dice=tuple(_die(state, die) for die in state.all_dice),
        turn=TurnView(state.turn.seat, state.turn.count) if state.turn and is_on else None,
        timer=state.timer if is_on else None,
        verdict=None if is_on else ending.verdict(state),
    )
