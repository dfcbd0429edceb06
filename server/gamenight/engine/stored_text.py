"""A `Text` as JSON, so that the log and saved games can be translated for whoever reads them later.

| Text | JSON |
|---|---|
| A plain `str` | The string |
| A message | `message`, and those of `values`, `plural` and `context` that it has |
| `joined` | `parts` and `separator` |
| `all_of`, `any_of` | `parts` and `conjunction` |
| `capitalised`, `lowered`, `without_full_stop` | `words` and `case` |

A table's history keeps the English too, with this JSON beside it as its *wording*. English readers, the API
and programs then get the very words that were written, at no cost, whatever becomes of the wording.
"""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated

from markupsafe import escape
from pydantic import JsonValue, PlainSerializer, PlainValidator, SkipValidation
from pydantic_core import from_json, to_json

from gamenight.engine.messages import (
    ENGLISH,
    Cased,
    Joined,
    Listed,
    Message,
    Tagged,
    Text,
    _,
    catalogue,
    joined,
    placeholders,
    translated,
)

# An imported file can say anything: values that repeat each other could fill the memory.
_LONGEST = 100_000
_DEEPEST = 20


def dump_text(text: object) -> JsonValue:
    match text:
        case Message():
            values = {name: dump_text(value) for name, value in text.values.items()}
            extras: dict[str, JsonValue] = {"values": values, "plural": text.plural, "context": text.context}
            return {"message": str(text.message), **{name: extra for name, extra in extras.items() if extra}}
        case Joined():
            return {"parts": [dump_text(part) for part in text.parts], "separator": text.separator}
        case Listed():
            return {"parts": [dump_text(part) for part in text.parts], "conjunction": text.conjunction}
        case Cased():
            return {"words": dump_text(text.words), "case": text.case}
        case Tagged():
            return dump_text(text.words)
        case _Recorded():
            stored: JsonValue = from_json(text.wording)
            return stored
        case int() | float():
            return text
        case _:
            return str(text)


def load_text(stored: object, depth: int = 0) -> str:
    """Raises ValueError for anything that `dump_text` cannot have written."""
    if depth > _DEEPEST:
        raise ValueError(_("a message is nested too deeply"))
    match stored:
        case str():
            return stored
        case {"message": str(message)} if message:
            assert isinstance(stored, dict)
            return _message(message, stored, depth)
        case {"parts": list(parts), "separator": str(separator)}:
            _require_short(len(parts) * len(separator))
            return joined([_value(part, depth) for part in parts], separator)
        case {"parts": list(parts), "conjunction": "and" | "or" as conjunction}:
            return Listed.of([_value(part, depth) for part in parts], conjunction)
        case {"words": words, "case": "capitalised" | "lowered" | "without_full_stop" as case}:
            return Cased.of(load_text(words, depth + 1), case)
    raise ValueError(_("not a message"))


def _value(stored: object, depth: int) -> str | float:
    return stored if isinstance(stored, int | float) else load_text(stored, depth + 1)


def _message(message: str, stored: dict[str, object], depth: int) -> Message:
    given, plural, context = stored.get("values", {}), stored.get("plural", ""), stored.get("context", "")
    if not (isinstance(given, dict) and isinstance(plural, str) and isinstance(context, str)):
        raise ValueError(_("not a message"))
    values = {name: _value(value, depth) for name, value in given.items()}
    if plural and not isinstance(values.get("count"), int):
        raise ValueError(_("a message with a plural has no count"))
    for form in (message, plural) if values else ():
        try:
            length = sum(len(str(values[name])) for name in placeholders(form))
        except (KeyError, ValueError) as error:
            raise ValueError(_("a message does not fit its values")) from error
        _require_short(length)
    return Message.of(message, values, plural, context)


def _require_short(length: int) -> None:
    if length > _LONGEST:
        raise ValueError(_("a message is too long"))


def wording_of(text: str) -> str | None:
    """What to store beside the English. A plain `str` has none."""
    if isinstance(text, _Recorded):
        return text.wording
    return to_json(dump_text(text)).decode() if isinstance(text, Text) else None


def recorded(english: str, wording: str | None) -> str:
    """The text that was stored as these two."""
    if wording is None:
        return english
    text = _Recorded(english)
    text.wording = wording
    return text


class _Recorded(Text):
    """Its wording is read only for somebody who reads another language."""

    __slots__ = ("wording",)
    wording: str

    def in_language(self, *, as_html: bool) -> str:
        words = str(self)
        if catalogue.get() is not ENGLISH:
            # An imported wording can name a message of the catalogue without that message's values.
            with suppress(ValueError, KeyError):
                words = translated(_loaded(self.wording))
        return str(escape(words)) if as_html else words


@lru_cache(maxsize=64)
def _loaded(wording: str) -> str:
    """A new log line is shown in several places, and in each language at the table."""
    return load_text(from_json(wording))


def dump_recorded(text: str) -> JsonValue:
    wording = wording_of(text)
    return text if wording is None else {"text": str(text), "wording": wording}


def load_recorded(stored: object) -> str:
    match stored:
        case str():
            return stored
        case {"text": str(english), "wording": str(wording)}:
            return recorded(english, wording)
    raise ValueError(_("not a message"))


RecordedText = Annotated[str, PlainValidator(load_recorded), PlainSerializer(dump_recorded)]
"""For words in a history, which is read far more often than it is translated."""

StoredText = Annotated[str, PlainValidator(lambda stored: load_text(stored)), PlainSerializer(dump_text)]
"""For words in a state or a step. A field of type `str` would keep only the English."""

ShownText = SkipValidation[str]
"""For words in a pydantic model that is never saved."""
