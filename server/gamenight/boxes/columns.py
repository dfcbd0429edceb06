"""An entry's fields as the columns of a sheet or a form, and reading what people type in them."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from enum import EnumType, StrEnum
from functools import cache
from itertools import islice
from typing import Any, Literal, NamedTuple

from gamenight import limits
from gamenight.engine import Entry, Reason, _, joined, ngettext, slug
from gamenight.engine.correcting import label_of
from gamenight.engine.fields import has_control_characters
from gamenight.engine.messages import Message

_FLAGS = dict.fromkeys(("yes", "y", "true", "1", "x"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_NUMBER = re.compile("[-+]?[0-9]{1,9}")
_WHOLE = re.compile(r"([-+]?[0-9]+)[.,]0+")

EMPTY = Reason("empty", _("it is empty"))


class Column(NamedTuple):
    name: str
    label: str
    type: Literal["number", "flag", "word", "text"]
    least: int
    most: int
    words: tuple[str, ...]
    default: Any
    """What an empty cell means. `...` if it must be filled."""
    word_labels: tuple[str, ...] = ()
    """What to show for each of `words`."""

    def read(self, cell: str) -> Any:
        """Raises ValueError with what is wrong."""
        if cell:
            cell = cell.replace("\N{NO-BREAK SPACE}", " ")
            cell = cell.strip() if self.name == "name" else whole(cell)
        if not cell and self.default is ...:
            raise ValueError(EMPTY)
        if not cell:
            return self.default
        match self.type:
            case "number":
                return self._number(cell)
            case "flag":
                return _flag(cell)
            case "word":
                return self._word(cell)
            case "text":
                return self._text(cell)

    @property
    def short_label(self) -> str:
        """As on a card. No call holds these messages, so the catalogue takes them from the packs' types."""
        return Message.of(self.name.replace("_", " "), context="field")

    @property
    def is_note(self) -> bool:
        return self.type == "text" and self.most > limits.NAME_LENGTH

    def _number(self, cell: str) -> int:
        digits = cell.replace("\N{MINUS SIGN}", "-")
        if _NUMBER.fullmatch(digits) and self.least <= int(digits) <= self.most:
            return int(digits)
        raise ValueError(
            _(
                "“{typed}” is not a whole number from {least} to {most}",
                typed=cell[:40],
                least=self.least,
                most=self.most,
            )
        )

    def _word(self, cell: str) -> str:
        if cell in self.words:
            return cell
        words = {slug(word): word for word in self.words}
        if slug(cell) in words:
            return words[slug(cell)]
        if advice := nearest(cell, words):
            raise ValueError(joined([_("“{typed}” is not allowed here", typed=cell[:40]), advice], ""))
        raise ValueError(
            _("“{typed}” is not allowed here: use {words}", typed=cell[:40], words=joined(words))
        )

    def _text(self, cell: str) -> str:
        if self.name == "name" and cell != on_one_line(cell) and re.search("[,;\t]", cell):
            raise ValueError(
                _("it runs over several lines; put it on one, or close a quotation mark left open")
            )
        text = ("\n".join(cell.splitlines()) if self.is_note else on_one_line(cell)).strip()
        if len(text) > self.most:
            raise ValueError(
                ngettext(
                    "it can be at most {count:,} characters long",
                    "it can be at most {count:,} characters long",
                    self.most,
                )
            )
        if has_control_characters(text, is_note=self.is_note):
            raise ValueError(_("it cannot hold line breaks or control characters"))
        return text


def _flag(cell: str) -> bool:
    if (flag := _FLAGS.get(cell.casefold())) is None:
        problem = _("“{typed}” is not yes or no", typed=cell[:40])
        raise ValueError(joined([problem, nearest(cell, ("yes", "no"))], ""))
    return flag


def on_one_line(cell: str) -> str:
    """A spreadsheet's cell may be wrapped by hand."""
    return " ".join(filter(None, map(str.strip, cell.splitlines())))


def whole(cell: str) -> str:
    """A spreadsheet may write 3 as 3.0 or 3,0."""
    found = _WHOLE.fullmatch(cell := cell.strip())
    return found[1] if found else cell


def written(value: object) -> str:
    """As a cell holds it, which is in English whatever the reader's language."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def nearest(typed: str, words: Collection[str]) -> str:
    """A clause to join to a fault, from its semicolon on, or nothing if no word is near.

    Of a long list, only some with the same start are compared, so that many faults are still quick.
    """
    typed = typed[:60].casefold()
    near = words if len(words) < 200 else islice((w for w in words if w[:2].casefold() == typed[:2]), 50)
    spelt = {word.casefold(): word for word in near}
    found = get_close_matches(typed, spelt, 1, 0.5)
    return joined(["", _("the nearest is “{word}”", word=spelt[found[0]])], "; ") if found else ""


@cache
def columns_of(entry_type: type[Entry]) -> tuple[Column, ...]:
    return tuple(_column(entry_type, name) for name in entry_type.own_fields())


def _column(entry_type: type[Entry], name: str) -> Column:
    info = entry_type.model_fields[name]
    kind = info.annotation

    def bound(attribute: str, otherwise: int) -> int:
        found = (getattr(rule, attribute, None) for rule in info.metadata)
        return next((value for value in found if value is not None), otherwise)

    label, default = entry_type.title_of(name), ... if info.is_required() else info.default
    if kind is bool:
        return Column(name, label, "flag", 0, 0, (), False if default is ... else default)
    if isinstance(kind, EnumType):
        members: list[StrEnum] = list(kind.__members__.values())
        default = default if default is ... else str(default)
        return Column(
            name, label, "word", 0, 0, tuple(map(str, members)), default, tuple(map(label_of, members))
        )
    if kind is str:
        default = ... if default == "" and bound("min_length", 0) else default
        return Column(name, label, "text", 0, bound("max_length", limits.CARD_TEXT_LENGTH), (), default)
    return Column(name, label, "number", bound("ge", 0), bound("le", 99), (), default)
