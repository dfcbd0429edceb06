"""The blanks in an offer, and the check of what a sender filled in."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from gamenight import limits
from gamenight.engine.messages import _, joined, ngettext
from gamenight.engine.names import visible
from gamenight.engine.refusals import Malformed

Value = str | int | list[str]
Values = dict[str, Value]

# These reverse the text around them, so a name could rewrite the log line that it stands in.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202d\u202e\u2066\u2067\u2068")


class Choice(NamedTuple):
    value: str
    label: str
    note: str = ""
    data: Any = None
    """A hashable value for the game's presenter. The API does not send it."""
    short: str = ""
    """Stands for a long label where the move is named, as on the Undo button."""


YES_OR_NO = (Choice("true", _("Yes")), Choice("false", _("No")))


class Field(NamedTuple):
    name: str
    type: Literal["one", "many", "number", "text"]
    label: str
    choices: tuple[Choice, ...] = ()
    min: int = 0
    max: int = 0
    default: str | int | None = None
    optional: bool = False
    """A sender may leave it out, and then means its default."""
    is_photo: bool = False
    """A text that names an uploaded photo. A page shows the camera's button for it."""
    is_change: bool = False
    """A number that is added to another. Undo names it with its sign, or it would read like the new value."""

    def check(self, value: object) -> Value:
        match self.type:
            case "one":
                return self._choice(value)
            case "many":
                return self._selection(value)
            case "number":
                return self._number(value)
            case "text":
                return self.check_text(value)

    def check_text(self, value: object) -> str:
        if not isinstance(value, str):
            raise _bad(_("“{field}” must be text.", field=self.label))
        words = value.strip()
        if len(words) > self.max:
            raise _bad(
                ngettext(
                    "“{field}” can be at most {count:,} characters long.",
                    "“{field}” can be at most {count:,} characters long.",
                    self.max,
                    field=self.label,
                )
            )
        if has_control_characters(words, is_note=self.max > limits.NAME_LENGTH):
            raise _bad(_("“{field}” cannot hold line breaks or control characters.", field=self.label))
        if len(visible(words).strip()) < self.min:
            if self.min == 1:
                raise _bad(_("“{field}” cannot be empty.", field=self.label))
            raise _bad(
                ngettext(
                    "“{field}” needs {count} character or more.",
                    "“{field}” needs {count} characters or more.",
                    self.min,
                    field=self.label,
                )
            )
        return words

    def label_of(self, value: Value | None) -> str:
        return next((choice.label for choice in self.choices if choice.value == value), str(value))

    def short_label_of(self, value: Value) -> str:
        if self.is_change and isinstance(value, int) and value > 0:
            return f"+{value}"
        choice = next((choice for choice in self.choices if choice.value == value), None)
        return choice.short or choice.label if choice else str(value)

    def _choice(self, value: object) -> str:
        # Choice values are strings, but a program may well send 2 for "2" or true for "true".
        given = str(value).lower() if isinstance(value, int) else value
        for choice in self.choices:
            if choice.value == given:
                return choice.value
        raise _bad(_("“{field}” must be one of the choices on offer.", field=self.label))

    def _selection(self, value: object) -> list[str]:
        if not isinstance(value, list):
            raise _bad(_("“{field}” must be a list.", field=self.label))
        if not self.min <= len(value) <= self.max:
            raise _bad(self._wrong_count(len(value)))
        chosen = [self._choice(item) for item in value]
        if len(set(chosen)) < len(chosen):
            raise _bad(_("“{field}” cannot hold the same choice twice.", field=self.label))
        return chosen

    def _number(self, value: object) -> int:
        if isinstance(value, bool) or not isinstance(value, int) or not self.min <= value <= self.max:
            raise _bad(
                _(
                    "“{field}” must be a whole number from {least} to {most}.",
                    field=self.label,
                    least=self.min,
                    most=self.max,
                )
            )
        return value

    def _wrong_count(self, chosen: int) -> str:
        if self.min == self.max:
            return ngettext(
                "“{field}” must hold exactly {count} choices, not {chosen}.",
                "“{field}” must hold exactly {count} choices, not {chosen}.",
                self.max,
                field=self.label,
                chosen=chosen,
            )
        return ngettext(
            "“{field}” must hold {least} to {count} choices, not {chosen}.",
            "“{field}” must hold {least} to {count} choices, not {chosen}.",
            self.max,
            field=self.label,
            least=self.min,
            chosen=chosen,
        )


def _bad(message: str) -> Malformed:
    return Malformed("bad_value", message)


def has_control_characters(words: str, *, is_note: bool) -> bool:
    """A note may hold line breaks and tabs."""
    if words.isprintable():
        return False
    kinds = {unicodedata.category(c) for c in set(words) if not (is_note and c in "\r\n\t")}
    return "Cc" in kinds or "Cs" in kinds or not _DIRECTION_OVERRIDES.isdisjoint(words)


def one(name: str, label: str, choices: Iterable[Choice], default: str | None = None) -> Field:
    return Field(name, "one", label, tuple(choices), default=default)


def many(name: str, label: str, choices: Iterable[Choice], least: int, most: int) -> Field:
    """Several different choices. The order in which they were chosen is kept."""
    return Field(name, "many", label, tuple(choices), least, most)


def number(name: str, label: str, least: int, most: int, default: int | None = None) -> Field:
    return Field(name, "number", label, (), least, most, default)


def text(
    name: str, label: str, least: int = 1, most: int = limits.NAME_LENGTH, default: str | None = None
) -> Field:
    return Field(name, "text", label, (), least, most, default)


def check_values(fields: Sequence[Field], values: Mapping[str, object]) -> Values:
    names = [field.name for field in fields]
    if any(name not in names for name in values):
        if not names:
            raise _bad(_("This move takes no values."))
        raise _bad(_("This move takes only {names}.", names=joined(names)))
    values = {field.name: field.default for field in fields if field.optional} | dict(values)
    for field in fields:
        if field.name not in values:
            raise _bad(_("“{field}” is missing: send it as {name}.", field=field.label, name=field.name))
    return {field.name: field.check(values[field.name]) for field in fields}
