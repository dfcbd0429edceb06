"""Log lines, each with its audience, and the events that screens animate."""

from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, WrapValidator

from gamenight.engine.messages import Text

# Pydantic checks that it is a string, and would make a plain one of a `Text`.
_Words = Annotated[
    str, WrapValidator(lambda words, check: words if isinstance(words, Text) else check(words))
]


class _Event(BaseModel):
    model_config = ConfigDict(frozen=True)

    worded: ClassVar[tuple[str, ...]] = ()
    """The fields that people read."""


class DiceRolled(_Event):
    worded = ("faces",)
    type: Literal["dice"] = "dice"
    faces: tuple[_Words, ...]
    colours: tuple[str, ...] = Field(default=(), exclude_if=lambda colours: not colours)
    """For dice that show symbols: each one's colour, and each face's numerals and icons."""
    symbols: tuple[tuple[str, ...], ...] = Field(default=(), exclude_if=lambda symbols: not symbols)


class CardShown(_Event):
    """With more than a title and an icon, the TV shows it whole. `CardFace.shown` makes such a one."""

    worded = ("title", "text", "numbers")
    type: Literal["card"] = "card"
    title: _Words
    icon: str = ""
    """A symbol in the game's icon file."""
    photo: str = Field(default="", exclude_if=lambda photo: not photo)
    text: _Words = Field(default="", exclude_if=lambda text: not text)
    numbers: tuple[_Words, ...] = Field(default=(), exclude_if=lambda numbers: not numbers)
    is_stand_in: bool = Field(default=False, exclude_if=lambda flag: not flag)


class Hit(_Event):
    type: Literal["hit"] = "hit"
    amount: int


class Beat(_Event):
    """One moment of what the app plays by itself. Browsers show a command's beats one after another."""

    worded = ("badge",)
    type: Literal["beat"] = "beat"
    mood: str
    actor: int | None = None
    targets: tuple[int, ...] = ()
    badge: _Words = ""
    """A word or number that rises from each target."""
    dice: tuple[tuple[int, int], ...] = ()
    """Each die's sides and result."""
    cast: tuple[tuple[tuple[int, ...], ...], ...]
    """The board at that moment: for each row, each figure's id and then its gauges."""


class Announcement(_Event):
    """Something that the table must not miss, such as a rewind."""

    type: Literal["announcement"] = "announcement"


Event = Annotated[DiceRolled | CardShown | Hit | Beat | Announcement, Field(discriminator="type")]


class Line(NamedTuple):
    text: str
    to: tuple[int, ...] | None = None
    """The seats that may read it, or None for everyone."""
    event: Event | None = None
