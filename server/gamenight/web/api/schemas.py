"""The JSON API's bodies and answers."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, Json, StrictInt, TypeAdapter

from gamenight import engine, limits
from gamenight.engine import Control, Kind, OfferReport
from gamenight.engine.messages import translated
from gamenight.games import GAMES
from gamenight.languages.catalogues import DEFAULT, current_language
from gamenight.tables.history.logbook import LineReport
from gamenight.tables.history.replay import ReplayStep
from gamenight.tables.info import Status
from gamenight.tables.listings import Listing
from gamenight.tables.reports.viewers import Report


class NewTable(BaseModel):
    game: str = Field(examples=list(GAMES))
    options: dict[str, Any] | None = Field(default=None, examples=[{}])
    name: str | None = None
    seed: StrictInt | None = Field(default=None, description="Fixes the shuffle, which the table is told.")
    approve_newcomers: bool = Field(default=False, description="A seat is then asked for with a claim.")


class NewSeat(BaseModel):
    name: str


class NewClaim(BaseModel):
    seat: StrictInt | None = None
    name: str | None = Field(
        default=None, description="In place of a seat: a newcomer's, who asks for a new one."
    )


class SentCommand(BaseModel):
    id: str = Field(min_length=1, max_length=limits.COMMAND_ID_LENGTH, description="New for each tap.")
    offer: str = Field(max_length=500, description="An offer's key.")
    values: dict[str, Any] | None = None


class TableMade(BaseModel):
    code: str


class SeatTaken(BaseModel):
    seat: int
    token: str


class ClaimMade(BaseModel):
    seat: int | None = Field(description="Null for a newcomer.")
    token: str


class Done(BaseModel):
    ok: bool = True


class Error(BaseModel):
    error: str = Field(description="A stable code.")
    message: str = Field(description="A sentence for a person.")


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Refused, with the reason"}
}


class ChoiceOut(BaseModel):
    value: str
    label: str


class SuggestionOut(BaseModel):
    offer: str = Field(description="With `values`, it can be sent as a command.")
    values: dict[str, Any]
    label: str


class TimerOut(BaseModel):
    seconds: int = Field(description="Its whole length.")
    left: float = Field(description="Seconds.")
    running: bool


class FieldOut(BaseModel):
    """`one` and `many` have choices; all but `one` have bounds. Absent parts are left out."""

    name: str
    type: str
    label: str
    choices: list[ChoiceOut] = Field(default_factory=list, exclude_if=lambda choices: not choices)
    min: int | None = Field(default=None, exclude_if=lambda bound: bound is None)
    max: int | None = Field(default=None, exclude_if=lambda bound: bound is None)

    @classmethod
    def of(cls, field: engine.Field) -> Self:
        least, most = (None, None) if field.type == "one" else (field.min, field.max)
        choices = [ChoiceOut(value=choice.value, label=translated(choice.label)) for choice in field.choices]
        return cls(
            name=field.name,
            type=field.type,
            label=translated(field.label),
            choices=choices,
            min=least,
            max=most,
        )


class OfferOut(BaseModel):
    key: str
    command: str
    kind: Kind
    label: str
    fields: list[FieldOut]

    @classmethod
    def of(cls, offer: OfferReport) -> Self:
        # A program that fills every field has no photo to name.
        fields = [FieldOut.of(field) for field in offer.fields if not field.is_photo]
        return cls(
            key=offer.key, command=offer.verb, kind=offer.kind, label=translated(offer.label), fields=fields
        )


class BlockedOut(BaseModel):
    key: str
    command: str
    kind: Kind
    label: str
    reason: str = Field(description="A sentence for a person.")
    code: str | None = Field(default=None, description="A stable code for the reason.")


class SeatOut(BaseModel):
    seat: int
    name: str
    role: str | None
    control: Control


class AwaitedOut(BaseModel):
    seats: tuple[int, ...] = Field(description="0 is the host.")
    task: str
    topic: str = Field(default="", description="A stable code for the task.")


class LineOut(BaseModel):
    text: str
    event: Json[Any] | None = Field(default=None, exclude_if=lambda event: event is None)

    @classmethod
    def of(cls, line: LineReport) -> Self:
        return cls(text=translated(line.text), event=line.shown_event)


class TableOut(BaseModel):
    game: str
    name: str
    status: Status
    fixed_shuffle: bool
    approve_newcomers: bool = False
    options: dict[str, Any] = Field(description="As the game was started.")
    seat: int | None = Field(description="Whose view this is.")
    seats: list[SeatOut]
    view: Any = Field(description="The game's own view; null in the lobby.")
    awaited: list[AwaitedOut]
    offers: list[OfferOut]
    blocked: list[BlockedOut]
    log: list[LineOut]
    moved_to: str | None = Field(description="The code of the next game's table, where the same tokens work.")

    @classmethod
    def of(cls, report: Report, moved_to: str | None) -> Self:
        return cls(
            game=report.game,
            name=translated(report.name),
            status=report.status,
            fixed_shuffle=report.fixed_shuffle,
            approve_newcomers=report.approve_newcomers,
            options=report.options,
            seat=report.seat,
            seats=[SeatOut(**seat._asdict()) for seat in report.seats],
            view=_in_language(report.view),
            awaited=[
                AwaitedOut(seats=seats, task=translated(task), topic=topic)
                for seats, task, topic in report.awaited
            ],
            offers=[OfferOut.of(offer) for offer in report.offers if not offer.blocked],
            blocked=[
                BlockedOut(
                    key=o.key,
                    command=o.verb,
                    kind=o.kind,
                    label=translated(o.label),
                    reason=translated(o.blocked),
                    code=o.reason_code,
                )
                for o in report.offers
                if o.blocked
            ],
            log=[*map(LineOut.of, report.log)],
            moved_to=moved_to,
        )


class ReplayOut(BaseModel):
    at: int
    last: int = Field(description="Steps count from 0 to this.")
    view: Any
    log: list[LineOut]

    @classmethod
    def of(cls, step: ReplayStep) -> Self:
        return cls(
            at=step.at,
            last=step.last,
            view=_in_language(step.report.view),
            log=[*map(LineOut.of, step.report.log)],
        )


class ListingOut(BaseModel):
    code: str
    game: str
    name: str
    status: Status
    players: list[str]
    archived: bool

    @classmethod
    def of(cls, listing: Listing) -> Self:
        info = listing.info
        return cls(
            code=listing.code,
            game=info.game,
            name=translated(info.shown_name),
            status=Status(listing.status),
            players=[seat.name for seat in info.seats],
            archived=info.archived,
        )


class GameOut(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: str
    title: str
    min_seats: int
    max_seats: int


def takes(body: type[BaseModel] | None, **more: object) -> dict[str, Any]:
    """Describes a body that the route reads for itself, after checking who sent it."""
    schema = body.model_json_schema() if body else {"type": "object"}
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}, **more}


_ANYTHING: TypeAdapter[Any] = TypeAdapter(Any)


def _in_language(view: object) -> object:
    return view if current_language() == DEFAULT else _translated(_ANYTHING.dump_python(view))


def _translated(part: object) -> object:
    """Keys are codes, and stay."""
    match part:
        case str():
            return translated(part)
        case dict():
            return {key: _translated(value) for key, value in part.items()}
        case list() | tuple() | set() | frozenset():
            return [*map(_translated, part)]
    return part
