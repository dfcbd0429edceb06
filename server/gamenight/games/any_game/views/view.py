"""What everyone may know, and what one seat may know besides. Each is built field by field."""

from collections import Counter
from dataclasses import dataclass

from gamenight.engine import CardFace, Timer, _
from gamenight.games.any_game.pack import entries
from gamenight.games.any_game.pack.entries import Asks, Owner, Symbol
from gamenight.games.any_game.rules import choices, dice, drafts, ending, roles, scores
from gamenight.games.any_game.state import Glimpse, State


@dataclass(frozen=True)
class CardView:
    """A card or a role, with how many of it lie together."""

    id: str
    name: str
    text: str
    photo: str
    corner: str = ""
    symbol: str = ""
    colour: str = ""
    copies: int = 1

    @property
    def face(self) -> CardFace:
        return CardFace(self.name, self.photo, self.text, icon=self.symbol)

    @property
    def is_plain(self) -> bool:
        """Its corner and its symbol say it all, as a playing card's do."""
        return bool(self.corner and self.symbol) and not (self.text or self.photo)

    @property
    def style(self) -> str:
        return f"{self.colour}-ink{' suited' if self.is_plain else ''}"


Cards = tuple[CardView, ...]


@dataclass(frozen=True)
class CounterView:
    id: str
    name: str
    value: int
    least: int
    most: int
    is_secret: bool


@dataclass(frozen=True)
class PlayerView:
    seat: int
    name: str
    is_out: bool
    is_awaited: bool
    has_answered: bool
    """In the secret choice or the pick that is under way."""
    has_won: bool
    team: int
    entered: tuple[bool, ...]
    scores: tuple[int | None, ...] | None
    total: int | None
    """None, as are the scores, while they are hidden."""
    penalties: tuple[int | None, ...]
    """What each missed row adds to the total, where the lowest wins."""
    is_leading: bool
    counters: tuple[CounterView, ...]
    hand: int
    played: Cards
    role: CardView | None
    side: str


@dataclass(frozen=True)
class PadView:
    rows: tuple[str, ...]
    has_categories: bool
    rounds: int
    lowest_wins: bool
    is_hidden: bool
    is_all_there_is: bool
    penalty_rule: str
    """Empty until somebody has missed a row."""

    @property
    def has_an_end(self) -> bool:
        return self.has_categories or self.rounds > 0


@dataclass(frozen=True)
class SpaceView:
    name: str
    reminder: str


@dataclass(frozen=True)
class DeckView:
    id: str
    name: str
    left: int
    discards: int
    top_discard: CardView | None
    row: Cards


@dataclass(frozen=True)
class AnswerView:
    label: str
    count: int
    seats: tuple[int, ...]


@dataclass(frozen=True)
class ChoiceView:
    name: str
    asks: Asks
    is_anonymous: bool
    answers: tuple[AnswerView, ...] = ()


@dataclass(frozen=True)
class DraftView:
    round: int
    rounds: int
    picks_left: int
    """For each seat in this round, or from a pool for all of them."""
    pool: Cards


@dataclass(frozen=True)
class DieView:
    id: str
    name: str
    count: int
    has_pips: bool
    faces: tuple[str, ...]
    total: int | None
    rolled_by: int | None


@dataclass(frozen=True)
class TurnView:
    seat: int
    count: int


@dataclass(frozen=True)
class TableView:
    players: tuple[PlayerView, ...]
    """In the order of play."""
    pad: PadView | None
    counters: tuple[CounterView, ...]
    track: tuple[SpaceView, ...]
    space: int
    lap: int
    decks: tuple[DeckView, ...]
    roles: Cards
    """Those that were dealt."""
    choosing: ChoiceView | None
    chosen: ChoiceView | None
    draft: DraftView | None
    dice: tuple[DieView, ...]
    turn: TurnView | None
    timer: Timer | None
    verdict: str | None


@dataclass(frozen=True)
class Known:
    seat: int
    role: str | None


@dataclass(frozen=True)
class GlimpseView:
    title: str
    cards: Cards


@dataclass(frozen=True)
class OwnView:
    seat: int
    hand: Cards
    scores: tuple[int | None, ...]
    total: int
    counters: tuple[CounterView, ...]
    role: CardView | None
    side: str
    knows: tuple[Known, ...]
    glimpse: GlimpseView | None
    answer: str | None
    pack: Cards
    pick: CardView | None
    passes_to: int | None


@dataclass(frozen=True)
class View:
    table: TableView
    own: OwnView | None


def _card(state: State, id: str, copies: int = 1) -> CardView:
    card = state.pack.cards[id]
    symbol = "" if card.symbol is Symbol.NONE else card.symbol.value
    return CardView(id, card.name, card.text, card.photo, card.corner, symbol, card.colour.value, copies)


def _cards(state: State, ids: list[str]) -> Cards:
    return tuple(_card(state, id, copies) for id, copies in Counter(ids).items())


def _role(state: State, id: str, copies: int = 1) -> CardView:
    role = state.pack.roles[id]
    return CardView(id, role.name, role.text, role.photo, symbol="roles", colour="purple", copies=copies)


def _counters(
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
            counters=_counters(counters, player.counters, Owner.PLAYER),
            hand=len(player.hand),
            played=_cards(state, player.played),
            role=_role(state, role) if role else None,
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
    top = _card(state, piles.discards[0]) if piles.discards else None
    return DeckView(
        id, state.pack.decks[id].name, len(piles.draw), len(piles.discards), top, _cards(state, piles.row)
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
    return DraftView(draft.round, rules.rounds, left, _cards(state, draft.pool))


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
        counters=_counters(state.all_counters, state.counters, Owner.TABLE),
        track=tuple(SpaceView(space.name, space.reminder) for space in state.pack.spaces.values()),
        space=state.space,
        lap=state.lap,
        decks=tuple(_deck(state, id) for id in state.pack.decks),
        roles=tuple(_role(state, id, dealt[id]) for id in state.pack.roles if id in dealt),
        choosing=_choice(state, state.choosing.choice) if state.choosing and is_on else None,
        chosen=_chosen(state),
        draft=_draft(state),
        dice=tuple(_die(state, die) for die in state.all_dice),
        turn=TurnView(state.turn.seat, state.turn.count) if state.turn and is_on else None,
        timer=state.timer if is_on else None,
        verdict=None if is_on else ending.verdict(state),
    )


def _glimpse(state: State, glimpse: Glimpse) -> GlimpseView:
    if glimpse.source == "top":
        return GlimpseView(
            _("The top of the deck, first card first"), tuple(_card(state, id) for id in glimpse.ids)
        )
    name = state.players[glimpse.seat].name
    if glimpse.source == "role":
        return GlimpseView(_("The role of {player}", player=name), (_role(state, glimpse.ids[0]),))
    title = (
        _("{player} gives you", player=name)
        if glimpse.source == "gift"
        else _("{player} shows you", player=name)
    )
    return GlimpseView(title, _cards(state, glimpse.ids))


def _knows(state: State, seat: int) -> tuple[Known, ...]:
    """Where a role learns of just one other, the players that it learns of can have no other."""
    if (own := state.players[seat].role) is None:
        return ()
    role = state.pack.roles[own]
    is_told = (
        role.learns_roles
        or len({*state.pack.referred_to(role, "learns"), *[own] * role.know_each_other}) == 1
    )
    known = {other: state.players[other].role for other in roles.known_to(state, seat)}
    return tuple(
        Known(other, state.pack.roles[id].name if is_told and id else None) for other, id in known.items()
    )


def own_view(state: State, seat: int) -> OwnView:
    player, choosing = state.players[seat], state.choosing
    draft = state.drafting if state.drafting and seat in state.drafting.packs else None
    passers = drafts.passers(state, draft) if draft else []
    return OwnView(
        seat=seat,
        hand=_cards(state, player.hand),
        scores=tuple(map(player.scores.get, state.rows)),
        total=state.total_of(seat),
        counters=_counters(state.all_counters, player.counters, Owner.PLAYER, Owner.SECRET),
        role=_role(state, player.role) if player.role else None,
        side=ending.side_of(state, seat),
        knows=_knows(state, seat),
        glimpse=_glimpse(state, player.glimpse) if player.glimpse and not state.ending else None,
        answer=choices.label_of(state, choosing.choice, choosing.answers[seat])
        if choosing and seat in choosing.answers
        else None,
        pack=_cards(state, draft.packs[seat]) if draft else (),
        pick=_card(state, draft.picks[seat]) if draft and seat in draft.picks else None,
        passes_to=drafts.receiver(state, draft, seat)
        if draft and seat in passers and len(passers) > 1
        else None,
    )
