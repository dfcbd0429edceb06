"""What a frame holds beside its moment. One is saved for whoever sees something of a commit."""

from collections.abc import Mapping

from pydantic import BaseModel, TypeAdapter

from gamenight.engine import Control
from gamenight.store.frames import FrameRow
from gamenight.tables.history.figures import StoredChapter
from gamenight.tables.info import TableInfo

CHAPTER: TypeAdapter[str] = TypeAdapter(StoredChapter)


class Details(BaseModel):
    seats: list[tuple[int, str, Control]]
    lines: dict[int, int]
    """By audience: the ordinal of its last log line."""


def frame_of(
    info: TableInfo, moment: int, lines: Mapping[int, int], seen_at: float | None, new_chapter: str = ""
) -> FrameRow:
    seats = [(seat.number, seat.name, seat.control) for seat in info.seats]
    details = Details.model_construct(seats=seats, lines=dict(lines)).model_dump_json()
    return FrameRow(
        moment, seen_at, details, CHAPTER.dump_json(new_chapter).decode() if new_chapter else None
    )
