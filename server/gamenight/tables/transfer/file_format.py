"""What an export holds. A field that is added has a default, so that older files still open."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, JsonValue, field_validator, model_validator
from pydantic_core import PydanticSerializationError, to_json

from gamenight import limits
from gamenight.engine import Control, StoredText, _
from gamenight.engine.log import Event, Line
from gamenight.tables.group.plays import PlayRecord
from gamenight.tables.history import events

VERSION = 1
LONGEST_LINE = 5 * limits.NOTE_LENGTH
SeatNumber = Annotated[int, Field(ge=1, le=1_000_000)]


def _can_be_stored(wording: object) -> object:
    """JSON can spell half a character, which the database cannot hold."""
    try:
        to_json(wording)
    except PydanticSerializationError as error:
        raise ValueError(_("not a message")) from error
    return wording


class ExportedSeat(BaseModel):
    seat: SeatNumber
    name: str
    control: Control
    role: str | None = None


class ExportedLine(BaseModel):
    text: str = Field(max_length=LONGEST_LINE)
    to: SeatNumber | None = None
    event: Event | None = None
    wording: StoredText | None = None
    """The message and values behind `text`."""
    event_wording: dict[str, JsonValue] | None = None

    _check_wording = field_validator("wording", "event_wording", mode="before")(_can_be_stored)

    @model_validator(mode="after")
    def _word_the_event(self) -> Self:
        if self.event and self.event_wording:
            self.event = events.with_wording(self.event, self.event_wording)
        return self

    @property
    def line(self) -> Line:
        """Where somebody has edited the English, that is what the line says."""
        text = self.wording if self.wording == self.text else self.text
        return Line(text, (self.to,) if self.to else None, self.event)


class ExportedGame(BaseModel):
    format: int = Field(ge=1)
    saved: dict[str, JsonValue]


class Header(BaseModel):
    format: Literal["gamenight-table"]
    version: int = Field(ge=1)


class Export(Header):
    game: str
    name: str
    named_after: StoredText | None = None
    """The name again, with its message, unless the host has typed it."""
    options: dict[str, JsonValue]
    chosen_options: list[str] = Field(
        default_factory=list, exclude_if=lambda names: not names, fail_fast=True
    )
    """For a game that preselects options: those that the host has set."""
    seed: str = Field(pattern="^[0-9a-f]{32}$")
    fixed_shuffle: bool
    seats: list[ExportedSeat] = Field(max_length=limits.SEATS)
    snapshot: ExportedGame | None
    log: list[ExportedLine] = Field(fail_fast=True)
    pack: dict[str, JsonValue] | None = None
    is_demo: bool = Field(default=False, exclude_if=lambda is_demo: not is_demo)
    plays: list[PlayRecord] = Field(
        default_factory=list, exclude_if=lambda plays: not plays, max_length=limits.PLAYS, fail_fast=True
    )
    pieces: list[str] = Field(default_factory=list, exclude_if=lambda pieces: not pieces, fail_fast=True)
    """Of a very long table: its pack and the rest of its log. Each is a compressed `Piece`."""

    _check_wording = field_validator("named_after", mode="before")(_can_be_stored)


class Piece(BaseModel):
    log: list[ExportedLine] = Field(default_factory=list, fail_fast=True)
    pack: dict[str, dict[str, JsonValue]] = Field(default_factory=dict)
