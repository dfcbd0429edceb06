"""The latest log lines of a table, kept per audience."""

from collections import deque
from collections.abc import Iterable

from gamenight.engine.log import Line
from gamenight.store.queries import LineRow

EVERYONE = 0
SHOWN = 50


class Logbook:
    def __init__(self, rows: Iterable[LineRow] = ()) -> None:
        self._latest: dict[int, deque[LineRow]] = {}
        self._position = 0
        self.add(rows)

    def add(self, rows: Iterable[LineRow]) -> None:
        for row in rows:
            self._latest.setdefault(row.audience, deque(maxlen=SHOWN)).append(row)
            self._position = row.position

    def numbered(self, lines: Iterable[Line]) -> list[LineRow]:
        """The rows that these lines would be if they came next."""
        ordinals = {audience: rows[-1].ordinal for audience, rows in self._latest.items()}
        rows: list[LineRow] = []
        for line in lines:
            event = line.event.model_dump_json() if line.event else None
            for audience in [EVERYONE] if line.to is None else [seat for seat in line.to if seat != EVERYONE]:
                ordinals[audience] = ordinals.get(audience, 0) + 1
                position = self._position + len(rows) + 1
                rows.append(LineRow(position, audience, ordinals[audience], line.text, event))
        return rows

    def read_by(self, seat: int | None) -> tuple[LineRow, ...]:
        """Oldest first. A row's position counts every audience's lines: never send it to anybody."""
        public = self._latest.get(EVERYONE, ())
        if seat and seat in self._latest:
            return tuple(sorted([*public, *self._latest[seat]])[-SHOWN:])
        return tuple(public)
