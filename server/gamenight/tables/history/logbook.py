"""The latest log lines of a table, kept per audience."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gamenight.engine.log import Line
from gamenight.engine.stored_text import recorded, wording_of
from gamenight.store.queries import LineRow
from gamenight.tables.history import events

EVERYONE = 0
SHOWN = 50


class LineReport(NamedTuple):
    """A line as its reader gets it: without its position, which counts everybody's private lines."""

    id: str
    text: str
    event: str | None
    private: bool
    event_wording: str | None = None
    is_highlight: bool = False

    @property
    def shown_event(self) -> str | None:
        """The event's JSON in the current language."""
        return self.event and events.translated_json(self.event, self.event_wording)


class Logbook:
    def __init__(self) -> None:
        self._read_by: dict[int, deque[LineReport]] = {EVERYONE: deque(maxlen=SHOWN)}
        self._ordinals: dict[int, int] = {}
        self._position = 0

    def add(self, rows: Iterable[LineRow]) -> None:
        for row in rows:
            self._position, self._ordinals[row.audience] = row.position, row.ordinal
            if row.audience not in self._read_by:
                self._read_by[row.audience] = self._read_by[EVERYONE].copy()
            line = LineReport(
                id=f"{row.audience}-{row.ordinal}",
                text=recorded(row.text, row.wording),
                event=row.event,
                private=row.audience != EVERYONE,
                event_wording=row.event_wording,
                is_highlight=bool(row.event and events.is_highlight(row.event)),
            )
            for lines in [self._read_by[row.audience]] if line.private else self._read_by.values():
                lines.append(line)

    def plus(self, rows: Iterable[LineRow]) -> "Logbook":
        longer = Logbook()
        longer._read_by = {audience: lines.copy() for audience, lines in self._read_by.items()}
        longer._ordinals, longer._position = self._ordinals.copy(), self._position
        longer.add(rows)
        return longer

    @property
    def public_lines(self) -> int:
        """How many there have been."""
        return self._ordinals.get(EVERYONE, 0)

    @property
    def counts(self) -> Mapping[int, int]:
        """The same for each audience."""
        return self._ordinals

    def numbered(self, lines: Iterable[Line]) -> list[LineRow]:
        """The rows that these lines would be if they came next."""
        ordinals = dict(self._ordinals)
        rows: list[LineRow] = []
        for line in lines:
            event = line.event.model_dump_json() if line.event else None
            wording = wording_of(line.text)
            event_wording = events.wording_of(line.event) if line.event else None
            for audience in [EVERYONE] if line.to is None else [seat for seat in line.to if seat != EVERYONE]:
                ordinals[audience] = ordinals.get(audience, 0) + 1
                position = self._position + len(rows) + 1
                rows.append(
                    LineRow(position, audience, ordinals[audience], line.text, event, wording, event_wording)
                )
        return rows

    def read_by(self, seat: int | None) -> tuple[LineReport, ...]:
        """Oldest first."""
        return tuple(self._read_by.get(seat or EVERYONE, self._read_by[EVERYONE]))
