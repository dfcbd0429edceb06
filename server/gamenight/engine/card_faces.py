"""A card as every game shows it: large on a tap, and on the TV when it is played."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from gamenight.engine.entries import Entry, Origin
from gamenight.engine.log import CardShown


class CardFace(NamedTuple):
    name: str
    photo: str = ""
    text: str = ""
    numbers: tuple[str, ...] = ()
    """Each in a few words, such as "Shield 3"."""
    icon: str = ""
    """A symbol in the game's icon file, for a card with no photo."""
    origin: Origin | None = None

    @classmethod
    def of(cls, entry: Entry, text: str = "", numbers: Iterable[str] = (), icon: str = "") -> Self:
        return cls(entry.name, entry.photo, text, tuple(numbers), icon, entry.origin)

    @property
    def shown(self) -> CardShown:
        """The event for the log line that plays it."""
        return CardShown(
            title=self.name,
            icon=self.icon,
            photo=self.photo,
            text=self.text,
            numbers=self.numbers,
            is_stand_in=self.origin is Origin.STAND_IN,
        )


def all_stand_ins(origins: Iterable[Origin | None]) -> bool:
    """Such a set gets one line that says so, in place of a badge on each of its cards."""
    return set(origins) == {Origin.STAND_IN}
