"""Going back: a seat's undo, and the host's rewind."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import HOST, Choice, InDialog, Offer, Reason, _, expanded, one
from gamenight.engine.referee import Played, Referee
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.history.logbook import EVERYONE
from gamenight.tables.history.timeline import Moment, Move, Timeline
from gamenight.tables.info import Rewound, TableInfo

_DEPENDED_ON = _("A later move depends on this one. The host can rewind.")


class Undo(TableCommand):
    """Go back to just before a seat's last move, then play every later move again."""

    verb = "undo"

    async def apply(self, change: Change) -> None:
        undone = change.timeline.last_of(change.seat)
        assert undone is not None
        move, name = undone.move, change.info.names[change.seat]
        await change.go_to(undone.parent)
        for later in change.timeline.moments:
            if later.number > undone.number:
                _play_again(change, later.move)
        if move.headline:
            change.announce(_("{player} takes back “{move}”", player=name, move=move.headline))
        elif move.witnesses:
            change.log(_("{player} takes back the last move", player=name), to=move.witnesses)


def _play_again(change: Change, move: Move) -> None:
    try:
        referee, played = _replayed(change, move)
    except (Illegal, Malformed):
        _drop(change, move, _DEPENDED_ON)
        return
    if played.preconditions != move.preconditions and (move.preconditions or move.counted is not None):
        _drop(change, move, _DEPENDED_ON)
    elif played.revealed != move.revealed:
        _drop(change, move, _("Undoing this would change what has been revealed. The host can rewind."))
    else:
        counted = None if move.counted is None else dict(played.counted)
        news = {"opened": played.opened, "counted": counted, "asks": played.asks}
        change.advance(move.model_copy(update=news | {"ended": referee.outcome is not None}), referee)


def _replayed(change: Change, move: Move) -> tuple[Referee, Played]:
    """Its prompts and figures keep their numbers if they are the same ones, and otherwise get new numbers."""
    if move.counted is None:
        referee = change.copy_of_game(counting_on=False)
        return referee, referee.perform(move.seat, move.key, move.values, force=move.forced)
    referee = change.copy_of_game()
    counts = referee.counts
    referee.count_from({series: before for series, (before, _after) in move.counted.items()})
    played = referee.perform(move.seat, move.key, move.values, force=move.forced)
    if (played.counted, played.asks) != (move.counted, move.asks):
        referee = change.copy_of_game()
        played = referee.perform(move.seat, move.key, move.values, force=move.forced)
    referee.count_past(counts)
    return referee, played


def _drop(change: Change, move: Move, otherwise: str) -> None:
    """A later move does not come out as it did. It goes too, or else the undo is refused."""
    if move.headline is None and change.seat not in move.witnesses:
        # Refusing would tell the undoer that somebody acted in secret.
        change.log(_("An undo has cancelled your “{move}”", move=move.label), to=(move.seat,))
    elif move.by_bot and not move.revealed:
        # A bot answers at once, and would otherwise leave no time to undo.
        if move.headline:
            change.log(_("“{move}” is taken back", move=move.headline))
    else:
        raise Illegal("undo_too_late", otherwise)


class Rewind(TableCommand):
    verb = "rewind"
    before: str

    async def apply(self, change: Change) -> None:
        moment = next(moment for moment in change.timeline.public if moment.move.id == self.before)
        info = change.info
        info.rewound = Rewound(head=info.head, id=info.next_move_id(EVERYONE))
        change.rewinding = True
        await change.go_to(moment.parent)
        change.announce(_("The host rewinds to before “{move}”", move=moment.move.headline))


class TakeBackRewind(TableCommand):
    verb = "take_back_rewind"

    async def apply(self, change: Change) -> None:
        info = change.info
        rewound = info.rewound
        assert rewound is not None
        # Moves made since the rewind are set aside in their turn, so this too must be reversible.
        info.rewound = Rewound(head=info.head, id=info.next_move_id(EVERYONE)) if rewound.played_on else None
        change.rewinding = True
        await change.go_to(rewound.head)
        change.announce(_("The host takes back the rewind"))


def offers(info: TableInfo, timeline: Timeline, viewer: int) -> Iterator[Offer]:
    return expanded(offer_groups(info, timeline, viewer))


def offer_groups(info: TableInfo, timeline: Timeline, viewer: int) -> Iterator[Offer | InDialog]:
    if last := timeline.last_of(viewer):
        words = last.move.label if last.move.seat == viewer else last.move.headline
        yield _undo(last.move.id, words, id(words), _why_not_undo(last, timeline))
    if viewer != HOST:
        return
    if timeline.public:
        yield InDialog(lambda: [_rewind(timeline)])
    if rewound := info.rewound:
        warning = _("Set aside the moves made since the rewind?") if rewound.played_on else None
        yield Offer(TakeBackRewind, _("Take back the rewind"), about=rewound.id, confirm=warning)


@lru_cache(maxsize=512, typed=True)
def _undo(move_id: str, words: str | None, _identity: int, why_not: Reason | None) -> Offer:
    """Words that are equal in English can still be different messages, so they count by identity."""
    return Offer(Undo, _("Undo “{move}”", move=words), about=move_id, blocked=why_not)


def _rewind(timeline: Timeline) -> Offer:
    moves = [Choice(moment.move.id, moment.move.headline or "") for moment in reversed(timeline.public)]
    question = _("Rewind the table? Everyone is told, and you can take it back.")
    return Offer(Rewind, _("Rewind"), [one("before", _("Go back to before"), moves)], confirm=question)


def _why_not_undo(own: Moment, timeline: Timeline) -> Reason | None:
    """Judged from the seat's own move and the public ones, and from nothing else."""
    if own.move.revealed:
        return Reason("revealed", _("That move revealed something, so only the host can rewind it."))
    for later in reversed(timeline.public):
        if later.number <= own.number:
            break
        move = later.move
        builds_on_it = move.answered in own.move.opened or move.ended != own.move.ended
        if (
            move.closes_undo
            or (own.move.closes_undo and move.revealed)
            or own.move.answered in move.sealed
            or (builds_on_it and (move.revealed or not move.by_bot))
        ):
            return Reason(
                "moved_on", _("Play has moved on: “{move}”. The host can rewind.", move=move.headline)
            )
    return None
