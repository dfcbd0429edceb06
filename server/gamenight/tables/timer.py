"""Keeps the time of a game's `Timer`, with the table and outside the game's state."""

from gamenight.engine import HasTimer
from gamenight.engine.referee import Referee
from gamenight.tables.info import Countdown


def followed(countdown: Countdown | None, referee: Referee | None, now: float) -> Countdown | None:
    """The countdown after a change to the table."""
    game = HasTimer.of(referee.game) if referee else None
    if not (referee and game and (timer := game.timer(referee.state))):
        return None
    goes_on = countdown and (countdown.number, countdown.seconds) == (timer.number, timer.seconds)
    if countdown and goes_on and countdown.is_running == timer.is_running:
        return countdown
    left = countdown.left_at(now) if countdown and goes_on else timer.seconds
    return Countdown(
        number=timer.number, seconds=timer.seconds, left=left, since=now if timer.is_running else None
    )
