"""The words inside a log line's event. Their wording is an object with one member for each such field."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from pydantic_core import from_json, to_json

from gamenight.engine.log import Event
from gamenight.engine.messages import ENGLISH, Text, _, catalogue, translated
from gamenight.engine.stored_text import dump_text, load_text

_HIGHLIGHT = "highlight"


def wording_of(event: Event) -> str | None:
    return to_json(wording).decode() if (wording := _wording(event)) else None


def _wording(event: Event) -> dict[str, object]:
    fields = {name: getattr(event, name) for name in event.worded}
    wording = {name: _each(dump_text, words) for name, words in fields.items() if _has_a_message(words)}
    if (highlight := getattr(event, _HIGHLIGHT, None)) and (inner := _wording(highlight)):
        wording[_HIGHLIGHT] = inner
    return wording


def is_highlight(event: str) -> bool:
    fields = from_json(event)
    return _HIGHLIGHT in fields or fields.get("type") == _HIGHLIGHT


def translated_json(event: str, wording: str | None) -> str:
    if wording is not None and catalogue.get() is not ENGLISH:
        # An imported wording can name a message of the catalogue without that message's values.
        with suppress(ValueError, KeyError):
            return to_json(_translated(from_json(event), _loaded(wording))).decode()
    return event


@lru_cache(maxsize=64)
def _loaded(wording: str) -> dict[str, Any]:
    """Read once for all the languages at the table."""
    return _texts(from_json(wording))


def _texts(wording: dict[str, Any]) -> dict[str, Any]:
    return {
        name: _texts(stored) if name == _HIGHLIGHT else _each(load_text, stored)
        for name, stored in wording.items()
    }


def _translated(event: dict[str, Any], texts: dict[str, Any]) -> dict[str, Any]:
    return event | {
        name: _translated(event[name], words) if name == _HIGHLIGHT else _each(translated, words)
        for name, words in texts.items()
    }


def with_wording(event: Event, wording: Mapping[str, object]) -> Event:
    """Raises ValueError if the wording is damaged. A field whose English has been edited keeps that."""
    own = dict(wording)
    if (highlight := getattr(event, _HIGHLIGHT, None)) and isinstance(inner := own.get(_HIGHLIGHT), dict):
        event = event.model_copy(update={_HIGHLIGHT: with_wording(highlight, inner)})
        del own[_HIGHLIGHT]
    if not own.keys() <= set(event.worded):
        raise ValueError(_("not a message"))
    fields = {name: _each(load_text, stored) for name, stored in own.items()}
    return event.model_copy(
        update={name: words for name, words in fields.items() if words == getattr(event, name)}
    )


def _each(convert: Callable[[Any], object], words: object) -> object:
    """A field holds one text, or several, as the faces of a roll are."""
    return tuple(map(convert, words)) if isinstance(words, tuple | list) else convert(words)


def _has_a_message(words: str | tuple[str, ...]) -> bool:
    return any(isinstance(each, Text) for each in (words if isinstance(words, tuple) else [words]))
