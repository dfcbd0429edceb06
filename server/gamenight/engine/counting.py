"""Numbers that go up and down."""

from typing import Annotated

from pydantic import Field

from gamenight.engine import fields
from gamenight.engine.messages import _

MOST = 999

Amount = Annotated[int, Field(ge=0, le=MOST)]


def change_by(most: int, default: int = 1) -> tuple[fields.Field]:
    return (fields.number("by", _("Change by"), -most, most, default)._replace(is_change=True),)


BY = change_by(99)
"""The field of every `adjust`. Its bounds never move, so two taps that cross both land."""


def within(value: int, most: int = MOST, least: int = 0) -> int:
    return max(least, min(value, most))


def moved(what: str, old: int, new: int) -> str:
    if old == new:
        return _("{counter} stays at {value}", counter=what, value=old)
    return _("{counter} {old} → {new}", counter=what, old=old, new=new)


def counted(count: int, thing: str, things: str = "") -> str:
    """In English only. `ngettext` can be translated."""
    return f"{count} {thing if count == 1 else things or f'{thing}s'}"
