"""What "Set up my box" asks for. A game lists its steps, and the platform leads through them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gamenight.engine.entries import Origin
from gamenight.engine.keys import EntryKey
from gamenight.engine.packs import Pack


class BoxCard(NamedTuple):
    """One card, space or token to take out of the box. The pack need not have its entry yet."""

    key: EntryKey
    name: str
    is_done: bool
    blank: Mapping[str, str] | None = None
    """The cells that take the place of invented or missing values. Even a photo alone saves them.

    A tap whose cell is empty here starts with nothing chosen. With None, the entry's own values stand.
    """
    copies: tuple[EntryKey, ...] = ()
    """Entries for the same card, which get the same photo and values."""
    is_spare: bool = False
    """A free place beyond what its step needs. Progress leaves it out."""


class BoxStep(NamedTuple):
    """Cards of one kind that are entered alike."""

    id: str
    title: str
    advice: str
    """What to take out of the box, and what the app gains by it."""
    cards: Sequence[BoxCard]
    taps: tuple[str, ...] = ()
    """The fields that are rows of buttons: small numbers, flags and words."""
    typed: tuple[str, ...] = ()
    """The fields that are typed. Beside a photo they are optional."""
    takes_photo: bool = True
    takes_any_card: bool = False
    """The app does not know these cards' names, so whichever comes to hand fills the next free place."""

    @property
    def done(self) -> int:
        return sum(card.is_done for card in self.cards)

    @property
    def total(self) -> int:
        return sum(not card.is_spare for card in self.cards)

    @property
    def takes_more(self) -> bool:
        return any(card.is_spare for card in self.cards)


def to_photograph(pack: Pack, kind: str, ids: Iterable[str] | None = None) -> list[BoxCard]:
    """Cards that the app knows already, and that only lack their picture."""
    keys = [EntryKey(kind, id) for id in (pack.of_kind(kind) if ids is None else ids)]
    return [BoxCard(key, pack.label(key), bool(pack.entry(key).photo)) for key in keys]


def to_read_off(
    pack: Pack, kind: str, blank: Mapping[str, str], ids: Iterable[str] | None = None
) -> list[BoxCard]:
    """Entries that are stand-ins until the host's values have replaced those in `blank`."""
    cards = []
    for id in pack.of_kind(kind) if ids is None else ids:
        is_invented = pack.entry(key := EntryKey(kind, id)).origin is Origin.STAND_IN
        cards.append(BoxCard(key, pack.label(key), not is_invented, blank if is_invented else None))
    return cards


class RealDeck(NamedTuple):
    """A deck that an option leaves on the table. The lobby preselects that while the app's is invented."""

    kind: str
    option: str
    value: object
    why: str

    def is_mostly_stand_ins(self, pack: Pack) -> bool:
        entries = pack.of_kind(self.kind).values()
        return 2 * sum(entry.origin is Origin.STAND_IN for entry in entries) > len(entries)
