"""Log lines, each with its audience, and the events that screens animate."""

from enum import StrEnum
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


class Sound(StrEnum):
    """The effects that `sound.js` can make."""

    STEP = "step"
    CARD = "card"
    DICE = "dice"
    BLOW = "blow"
    FIRE = "fire"
    RUMBLE = "rumble"
    DOOR = "door"
    DREAD = "dread"
    KNELL = "knell"
    GAIN = "gain"
    TRIUMPH = "triumph"


class Highlight(_Event):
    """A big moment, which fills the TV for a few seconds. It is as public as its log line."""

    worded = ("title", "parts", "story")
    type: Literal["highlight"] = "highlight"
    name: Annotated[str, Field(pattern="^[a-z-]+$")]
    """Chooses its scene in the game's `show.html`, and its styles."""
    title: _Words = ""
    sound: Sound
    icon: str = Field(default="", exclude_if=lambda icon: not icon)
    parts: tuple[_Words, ...] = Field(default=(), exclude_if=lambda parts: not parts)
    """They land one after another, as claws or spoils do."""
    part_sound: Sound | None = Field(default=None, exclude_if=lambda sound: sound is None)
    values: dict[str, int] = Field(default_factory=dict, exclude_if=lambda values: not values)
    """For its scene. Each is a CSS variable there, and the text of any element with that `data-value`."""
    story: _Words = Field(default="", exclude_if=lambda story: not story)
    """To be read aloud."""


class _Played(_Event):
    """An event that can also be a big moment."""

    highlight: Highlight | None = Field(default=None, exclude_if=lambda highlight: highlight is None)


class DiceRolled(_Played):
    worded = ("faces",)
    type: Literal["dice"] = "dice"
    faces: tuple[_Words, ...]
    colours: tuple[str, ...] = Field(default=(), exclude_if=lambda colours: not colours)
    """For dice that show symbols: each one's colour, and each face's numerals and icons."""
    symbols: tuple[tuple[str, ...], ...] = Field(default=(), exclude_if=lambda symbols: not symbols)


class CardShown(_Played):
    """The TV shows it whole. `CardFace.shown` makes one with its photo, numbers and text."""

    worded = ("title", "text", "numbers")
    type: Literal["card"] = "card"
    title: _Words
    icon: str = ""
    """A symbol in the game's icon file."""
    photo: str = Field(default="", exclude_if=lambda photo: not photo)
    text: _Words = Field(default="", exclude_if=lambda text: not text)
    numbers: tuple[_Words, ...] = Field(default=(), exclude_if=lambda numbers: not numbers)
    is_stand_in: bool = Field(default=False, exclude_if=lambda flag: not flag)


class Hit(_Played):
    type: Literal["hit"] = "hit"
    amount: int


class Beat(_Played):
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


Event = Annotated[DiceRolled | CardShown | Hit | Beat | Highlight | Announcement, Field(discriminator="type")]


class Line(NamedTuple):
    text: str
    to: tuple[int, ...] | None = None
    """The seats that may read it, or None for everyone."""
    event: Event | None = None
