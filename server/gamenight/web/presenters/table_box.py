"""The table's pack, entry by entry, for the host to correct."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import (
    Entry,
    EntryKey,
    HasBoxSteps,
    OfferReport,
    Offers,
    Origin,
    Pack,
    _,
    all_stand_ins,
    joined,
    ngettext,
)
from gamenight.engine.correcting import KEPT_READY
from gamenight.games import GAMES


class EntryLine(NamedTuple):
    entry: Entry
    label: str
    correct: OfferReport | None
    has_badge: bool = True

    @property
    def printed_values(self) -> str:
        """Of an entry that the rules print, and that therefore has no form."""
        entry = self.entry
        values = entry.with_messages(entry.values).items()
        shown = [getattr(getattr(entry, field), "label", value) for field, value in values]
        return joined("–" if value is None else value for value in shown if value != entry.name)


class KindList(NamedTuple):
    kind: str
    title: str
    summary: str
    lines: list[EntryLine]
    left_out: int
    """Of a very large box."""


@dataclass(frozen=True)
class TableBox:
    game: str
    pack: Pack
    offers: Offers

    @property
    def has_steps(self) -> bool:
        return HasBoxSteps.of(GAMES[self.game]) is not None

    @property
    def update(self) -> OfferReport | None:
        return self.offers.get("update_pack")

    @property
    def kinds(self) -> list[KindList]:
        return [self._list(kind, title) for kind, title in self.pack.kinds().items()]

    def _list(self, kind: str, title: str) -> KindList:
        entries, is_unlisted = list(self.pack.of_kind(kind).values()), kind in self.pack.unlisted
        lines = []
        for entry in entries if is_unlisted else entries[:KEPT_READY]:
            key = EntryKey(kind, entry.id)
            offer = self.offers.get("correct_entry", key)
            if offer or (entry.origin is Origin.PRINTED and not is_unlisted):
                lines.append(EntryLine(entry, self.pack.label(key), offer))
        # Counting those that nobody has seen would spoil the game.
        counted = [line.entry for line in lines] if is_unlisted else entries
        if all_stand_ins(entry.origin for entry in counted):
            lines = [line._replace(has_badge=False) for line in lines]
        return KindList(kind, title, _summary(counted, is_unlisted), lines, len(counted) - len(lines))


def _summary(entries: list[Entry], is_unlisted: bool) -> str:
    count, total = sum(entry.origin is Origin.STAND_IN for entry in entries), len(entries)
    if is_unlisted and count:
        return ngettext(
            "{count} stand-in of {total} seen so far",
            "{count} stand-ins of {total} seen so far",
            count,
            total=total,
        )
    if is_unlisted:
        return _("No stand-ins of {total} seen so far", total=total)
    if count:
        return ngettext("{count} stand-in of {total}", "{count} stand-ins of {total}", count, total=total)
    return _("No stand-ins of {total}", total=total) if total else _("Nothing entered yet")
