"""A countdown as the rules know it. They have no clock, so the platform keeps the time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timer:
    number: int
    """A new one starts the countdown afresh."""
    seconds: int
    is_running: bool
