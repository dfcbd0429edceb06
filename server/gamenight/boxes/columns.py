"""An entry's fields as the columns of a sheet or a form, and reading what people type in them."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from enum import EnumType
from functools import cache
from itertools import islice
from typing import Any, Literal, NamedTuple

from gamenight import limits
from gamenight.engine import Entry, Malformed, slug, text

_FLAGS = dict.fromkeys(("yes", "y", "true", "1", "x"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_WHOLE = re.compile(r"([-+]?[0-9]+)[.,]0+")


class Column(NamedTuple):
    name: str
    label: str
    type: Literal["number", "flag", "word", "text"]
    least: int
    most: int
    words: tuple[str, ...]
    default: Any
    """What an empty cell means. `...` if it must be filled."""

    def read(self, cell: str) -> Any:
        """Raises ValueError with what is wrong."""
        cell = cell.replace("\N{NO-BREAK SPACE}", " ")
        cell = cell.strip() if self.name == "name" else whole(cell)
        if not cell and self.default is ...:
            raise ValueError("it is empty")
        if not cell:
            return self.default
        quoted = f"“{cell[:40]}”"
        match self.type:
            case "number":
                digits = cell.replace("\N{MINUS SIGN}", "-")
                if not re.fullmatch("[-+]?[0-9]{1,9}", digits) or not self.least <= int(digits) <= self.most:
                    raise ValueError(f"{quoted} is not a whole number from {self.least} to {self.most}")
                return int(digits)
            case "flag":
                if (flag := _FLAGS.get(cell.casefold())) is None:
                    raise ValueError(f"{quoted} is not yes or no{nearest(cell, ('yes', 'no'))}")
                return flag
            case "word":
                words = {slug(word): word for word in self.words}
                if (word := words.get(slug(cell))) is None:
                    raise ValueError(
                        f"{quoted} is not allowed here{nearest(cell, words) or ': use ' + ', '.join(words)}"
                    )
                return word
        if self.name == "name" and cell != on_one_line(cell) and re.search("[,;\t]", cell):
            raise ValueError("it runs over several lines; put it on one, or close a quotation mark left open")
        typed = "\n".join(cell.splitlines()) if self.most > limits.NAME_LENGTH else on_one_line(cell)
        try:
            return text("", "it", 0, self.most).check_text(typed)
        except Malformed as refusal:
            raise ValueError(refusal.message.replace("“it”", "it").rstrip(".")) from None


def on_one_line(cell: str) -> str:
    """A spreadsheet's cell may be wrapped by hand."""
    return " ".join(filter(None, map(str.strip, cell.splitlines())))


def whole(cell: str) -> str:
    """A spreadsheet may write 3 as 3.0 or 3,0."""
    found = _WHOLE.fullmatch(cell := cell.strip())
    return found[1] if found else cell


def written(value: object) -> str:
    return "" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)


def nearest(typed: str, words: Collection[str]) -> str:
    """Of a long list, only some with the same start are compared, so that many faults are still quick."""
    typed = typed[:60].casefold()
    near = words if len(words) < 200 else islice((w for w in words if w[:2].casefold() == typed[:2]), 50)
    spelt = {word.casefold(): word for word in near}
    return "".join(f"; the nearest is “{spelt[word]}”" for word in get_close_matches(typed, spelt, 1, 0.5))


@cache
def columns_of(entry_type: type[Entry]) -> tuple[Column, ...]:
    return tuple(_column(entry_type, name) for name in entry_type.own_fields())


def _column(entry_type: type[Entry], name: str) -> Column:
    info = entry_type.model_fields[name]
    kind = info.annotation

    def bound(attribute: str, otherwise: int) -> int:
        found = (getattr(rule, attribute, None) for rule in info.metadata)
        return next((value for value in found if value is not None), otherwise)

    label, default = (
        info.title or name.replace("_", " ").capitalize(),
        ... if info.is_required() else info.default,
    )
    if kind is bool:
        return Column(name, label, "flag", 0, 0, (), False if default is ... else default)
    if isinstance(kind, EnumType):
        return Column(
            name,
            label,
            "word",
            0,
            0,
            tuple(map(str, kind.__members__.values())),
            default if default is ... else str(default),
        )
    if kind is str:
        default = ... if default == "" and bound("min_length", 0) else default
        return Column(name, label, "text", 0, bound("max_length", limits.CARD_TEXT_LENGTH), (), default)
    return Column(name, label, "number", bound("ge", 0), bound("le", 99), (), default)
