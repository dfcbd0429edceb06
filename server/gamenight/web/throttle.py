"""Rate limits: commands per sender, and wrong guesses per address."""

import time
from collections.abc import Callable, Hashable

from gamenight import limits
from gamenight.engine import _
from gamenight.engine.refusals import TooFast

_MINUTE = 60


class Throttle:
    def __init__(self, enabled: bool = True, clock: Callable[[], float] = time.monotonic) -> None:
        self._enabled = enabled
        self._clock = clock
        self._allowance: dict[Hashable, tuple[float, float]] = {}
        self._guesses: dict[str, dict[int, float]] = {}
        self._swept_at = clock()

    def spend_command(self, sender: Hashable) -> None:
        if not self._enabled:
            return
        now = self._now()
        left, then = self._allowance.get(sender, (limits.COMMAND_BURST, now))
        left = min(limits.COMMAND_BURST, left + (now - then) * limits.COMMANDS_A_SECOND)
        if left < 1:
            message = _(
                "Too fast: the limit is {rate} commands a second, in bursts of {burst}.",
                rate=limits.COMMANDS_A_SECOND,
                burst=limits.COMMAND_BURST,
            )
            raise TooFast("too_fast", message)
        self._allowance[sender] = (left - 1, now)

    def wrong_guess(self, address: str, guess: str) -> None:
        """Only distinct guesses count, so a phone that keeps retrying an old token locks nobody out."""
        if self._enabled:
            self.check_guesses(address)
            self._guesses.setdefault(address, {}).setdefault(hash(guess), self._clock())

    def is_locked(self, address: str) -> bool:
        since = self._now() - _MINUTE
        if address in self._guesses:
            self._guesses[address] = {guess: at for guess, at in self._guesses[address].items() if at > since}
        return len(self._guesses.get(address, ())) >= limits.WRONG_GUESSES_A_MINUTE

    def check_guesses(self, address: str) -> None:
        if self.is_locked(address):
            message = _(
                "Too many tries: the limit is {limit} wrong codes, keys or tokens a minute. Wait a minute.",
                limit=limits.WRONG_GUESSES_A_MINUTE,
            )
            raise TooFast("too_many_guesses", message)

    def _now(self) -> float:
        """The time, forgetting on the way whoever has been quiet for a minute."""
        now = self._clock()
        if now - self._swept_at > _MINUTE:
            self._swept_at, since = now, now - _MINUTE
            self._allowance = {who: left for who, left in self._allowance.items() if left[1] > since}
            self._guesses = {
                who: at for who, at in self._guesses.items() if max(at.values(), default=0) > since
            }
        return now
