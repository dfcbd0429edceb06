"""What a game says of its own result, or else the little that the platform can see of it."""

from typing import NamedTuple

from gamenight.engine import HOST, HasResults, HasRoles, Result, SeatResult, _
from gamenight.engine.referee import Referee
from gamenight.tables.info import Caption


class Ending(NamedTuple):
    """A moment that gives a result, or changes the one that stood."""

    moment: int
    move: str
    result: Result
    is_correction: bool


def result_of(referee: Referee) -> Result | None:
    if game := HasResults.of(referee.game):
        return game.result_of(referee.state)
    if referee.outcome is None:
        return None
    return Result(_("Finished"), tuple(_seat_result(referee, seat) for seat in referee.names if seat != HOST))


def _seat_result(referee: Referee, seat: int) -> SeatResult:
    game = HasRoles.of(referee.game)
    role = game.role(referee.state, seat) if game else None
    labels = {each.value: each.label for each in game.roles} if game else {}
    return SeatResult(seat, None, role, labels.get(role or "", ""))


def ending_at(moment: int, move: str, before: Result | None, after: Result | None) -> Ending | None:
    return Ending(moment, move, after, before is not None) if after and after != before else None


def caption_of(referee: Referee) -> Caption:
    if result := result_of(referee):
        winners = tuple(each.seat for each in result.seats if each.won)
        beat_others = winners if len(winners) < len(result.seats) else ()
        return Caption.model_construct(quest=result.quest, result=result.words, winners=beat_others)
    game = HasResults.of(referee.game)
    return Caption.model_construct(quest=game.quest_of(referee.state) if game else "")
