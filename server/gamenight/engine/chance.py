"""All of a game's luck, from one secret seed."""

import hashlib
import secrets
from random import Random

from pydantic import BaseModel, Field


class Chance(BaseModel):
    """Each deck and roller has its own stream, so a private draw never shifts a public die.

    The counters are part of the saved game: going back and playing on gives the same luck again.
    """

    seed: str
    used: dict[str, int] = Field(default_factory=dict)

    def next(self, stream: str) -> Random:
        self.used[stream] = count = self.used.get(stream, 0) + 1
        return Random(f"{self.seed}/{stream}/{count}")


def new_seed(fixed: int | None = None) -> str:
    """128 bits: secret, or following from the number that a host asked for."""
    return secrets.token_hex(16) if fixed is None else hashlib.sha256(hex(fixed).encode()).hexdigest()[:32]
