"""What some dragons' numbers add up to."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from gamenight.games.draco_magi.pack.faces import Face, Numbers


class Sum(NamedTuple):
    dragons: int
    known: int
    """Those whose numbers have been entered. The others add nothing, and the totals say so."""
    numbers: Numbers

    @classmethod
    def of(cls, faces: Sequence[Face]) -> Self:
        known = [face.known_numbers for face in faces if face.known_numbers]
        numbers = Numbers(
            breath=sum(each.breath for each in known),
            shield=sum(each.shield for each in known),
            melee=sum(each.melee for each in known),
        )
        return cls(len(faces), len(known), numbers)

    @property
    def is_partial(self) -> bool:
        return self.known < self.dragons

    @property
    def totals(self) -> list[str]:
        if self.is_partial:
            return [f"{number}+?" if self.known else "?" for number in self.numbers]
        return [str(number) for number in self.numbers]
