"""Everything about a table that is not the game: who sits where, and which moment is the present."""

from collections.abc import Collection
from enum import StrEnum
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from gamenight import limits
from gamenight.engine import HOST, Avatar, Control, Names, Player, _, likeness, text
from gamenight.engine.messages import translated
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal, Missing
from gamenight.engine.stored_text import RecordedText
from gamenight.games import GAMES

NAME = text("name", _("Name"))

_THE_HOST = _("The host")


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"

    @classmethod
    def of(cls, referee: Referee | None) -> "Status":
        return cls.LOBBY if referee is None else cls.PLAYING if referee.outcome is None else cls.OVER


class Seat(BaseModel):
    number: int
    name: str
    control: Control
    role: str | None = None
    token_hash: str | None = None
    person: int | None = None
    avatar: Avatar | None = None
    """That person's. It is brought up to date whenever the table opens."""
    came_late: bool = False

    @property
    def awaits_a_phone(self) -> bool:
        """As after an import, which brings no tokens."""
        return self.control is Control.PHONE and self.token_hash is None

    def give_way_to(self, others: Collection["Seat"]) -> None:
        """While this seat was rewound, another may have got its phone, its person or its name."""
        if any(other.token_hash == self.token_hash for other in others):
            self.token_hash = None
        if any(other.person == self.person for other in others):
            self.person, self.avatar = None, None
        taken = {likeness(other.name) for other in others}
        numbered = (f"{self.name[: limits.NAME_LENGTH - 3]} {n}" for n in range(2, len(others) + 2))
        self.name = next(name for name in (self.name, *numbered) if likeness(name) not in taken)


class Arrival(NamedTuple):
    """What a phone says of whose it is, beside a name."""

    person: int | None = None
    """Who has used this phone before."""
    is_namesake: bool = False
    """Not the person who is known by that name."""


BY_NAME = Arrival()


class Claim(BaseModel):
    """A phone that asks for a seat. Its token is worth nothing until the host approves."""

    seat: int | None
    token_hash: str
    name: str | None = None
    """In place of a seat: that of a newcomer, who asks for a new one."""
    arrival: Arrival = BY_NAME

    @property
    def tag(self) -> str:
        """Shown on the phone and on the dashboard, so that the host approves the right one."""
        return f"{int(self.token_hash[:8], 16) % 900 + 100}"


class Rewound(BaseModel):
    """What taking back the last rewind returns to."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    head: int | None
    id: str = Field(alias="mark")
    """The rewind's own move id."""
    played_on: bool = False


class HostReading(NamedTuple):
    """The last time that the table was told that the host looks at a seat's screen."""

    seat: int
    public_lines: int
    """How long the public log was, with that line."""


class Caption(BaseModel):
    """What the front page says of a table, so that it need not open the game."""

    quest: RecordedText = ""
    result: RecordedText = ""
    winners: tuple[int, ...] = ()
    """The seats that have beaten others."""


class Countdown(BaseModel):
    """The time of the game's `Timer`. It runs on while the laptop is off."""

    number: int
    seconds: int
    left: float
    since: float | None
    """When that much was left, or None while it is paused."""

    @property
    def is_running(self) -> bool:
        return self.since is not None

    def left_at(self, now: float) -> float:
        return self.left if self.since is None else max(0.0, self.left - max(0.0, now - self.since))


class TableInfo(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    game: str
    name: str
    options: dict[str, Any]
    chosen_options: list[str] = Field(default_factory=list)
    """Those that the host has set, which no preselection changes."""
    preselects: bool = False
    """It was opened on the front page and not by a program, so the lobby may preselect real decks."""
    seed: str
    fixed_shuffle: bool = False
    seats: list[Seat] = Field(default_factory=list)
    seats_ever: int = 0
    claims: list[Claim] = Field(default_factory=list)
    refused: list[str] = Field(default_factory=list)
    """The token hashes of the latest requests that were turned down, so that their phones can be told."""
    head: int | None = None
    """The present moment, or None in the lobby."""
    pack: str | None = None
    """The digest of the pack that is pinned now."""
    pins: list[tuple[int, str]] = Field(default_factory=list)
    """The first moment under each pack that has been pinned, so that going back finds the right one."""
    move_counts: dict[int, int] = Field(default_factory=dict, alias="marks")
    """How many move ids each audience has been given."""
    counts: dict[str, int] = Field(default_factory=dict)
    """How far the game had counted its prompts and figures whenever the table went back."""
    rewound: Rewound | None = None
    moved_to: str | None = None
    archived: bool = False
    approve_newcomers: bool = False
    invitation: str | None = None
    """The address at which a friend at home reaches the laptop."""
    host_reading: HostReading | None = None
    is_demo: bool = False
    caption: Caption | None = None
    rewound_seats: list[Seat] = Field(default_factory=list)
    """Late guests who are not in the game, since the table went back to before they came."""
    opened_seats: list[int] = Field(default_factory=list)
    """Those whose replay anyone may watch, for as long as the game stays over."""
    night_is_over: bool = False
    countdown: Countdown | None = None
    named_after: RecordedText | None = None
    """The game or kit whose name it took, for as long as the host gives it no other."""

    @model_validator(mode="after")
    def _as_first_released(self) -> Self:
        """Release 0.1 did not save who had named a table, and called a new one after its game."""
        if "named_after" not in self.model_fields_set:
            about = GAMES.about.get(self.game)
            self.named_after = about.title if about and about.title == self.name else None
        return self

    @property
    def shown_name(self) -> str:
        """One that nobody has typed is in each reader's language."""
        return self.named_after or self.name

    def name_after(self, game_or_kit: str) -> None:
        self.name, self.named_after = str(game_or_kit), game_or_kit

    @property
    def names(self) -> Names:
        return {HOST: _THE_HOST, **{seat.number: seat.name for seat in self.seats}}

    @property
    def players(self) -> list[Player]:
        return [Player(seat.number, seat.role, seat.control is Control.BOT) for seat in self.seats]

    @property
    def has_company(self) -> bool:
        """More than a demo has, which is one player at the laptop."""
        controls = [seat.control for seat in self.seats if seat.control is not Control.BOT]
        return len(controls) > 1 or Control.PHONE in controls

    def pack_at(self, moment: int) -> str | None:
        return next((digest for first, digest in reversed(self.pins) if first <= moment), self.pack)

    def seat(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise Missing("no_such_seat", _("This table has no such seat."))

    def seat_of(self, token_hash: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.token_hash == token_hash), None)

    def claim_of(self, token_hash: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.token_hash == token_hash), None)

    def knows(self, token_hash: str) -> bool:
        return bool(self.seat_of(token_hash) or self.claim_of(token_hash))

    def turn_down(self, claims: list[Claim]) -> None:
        self.claims = [claim for claim in self.claims if claim not in claims]
        self.refused = [*self.refused, *(claim.token_hash for claim in claims)][-limits.SEATS :]

    def seat_late_guests(self, known: Collection[int]) -> None:
        """After going back. A late guest whom the game does not know at that moment asks to join again."""
        everyone = sorted([*self.seats, *self.rewound_seats], key=lambda seat: seat.number)
        out = [seat for seat in everyone if seat.came_late and seat.number not in known]
        leaving = [seat for seat in out if seat in self.seats]
        staying = [seat for seat in self.seats if seat not in out]
        for returning in [seat for seat in self.rewound_seats if seat not in out]:
            returning.give_way_to(staying)
            staying.append(returning)
        self.seats, self.rewound_seats = [seat for seat in everyone if seat not in out], out
        self.turn_down([claim for claim in self.claims if claim.seat and claim.seat not in self.names])
        self.opened_seats = [seat for seat in self.opened_seats if seat in self.names]
        asking = [
            Claim(seat=None, name=seat.name, token_hash=seat.token_hash, arrival=Arrival(seat.person))
            for seat in leaving
            if seat.token_hash
        ]
        self.claims = [claim for claim in (*self.claims, *asking) if not self.seat_of(claim.token_hash)]

    def check_name_is_free(self, name: str, but: Seat | None = None) -> None:
        if likeness(name) in (likeness(_THE_HOST), likeness(translated(_THE_HOST))):
            raise Illegal("name_taken", _("The log uses that name for the host. Choose another."))
        if any(likeness(seat.name) == likeness(name) for seat in self.seats if seat is not but):
            message = _("That name is already at this table. If it is you, ask for your seat back.")
            raise Illegal("name_taken", message)

    def next_move_id(self, audience: int) -> str:
        """Each audience counts alone, so ids never tell how much was done in private."""
        self.move_counts[audience] = count = self.move_counts.get(audience, 0) + 1
        return f"{audience}.{count}"
