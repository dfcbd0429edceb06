"""The host corrects a pack entry on the spot. Its form comes from the entry's own type."""

import hashlib
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any

from pydantic import ValidationError

from gamenight.engine.fields import Choice, Field, number, one, text
from gamenight.engine.offers import Command, Kind, Offer
from gamenight.engine.packs import Entry, Origin, Pack, Packed
from gamenight.engine.play import Play
from gamenight.engine.refusals import Malformed, first_fault


class CorrectEntry(Command[Packed[Any]], extra="allow"):
    verb = "correct_entry"
    kind = Kind.CORRECT
    entry_key: str

    def apply(self, state: Packed[Any], play: Play) -> None:
        old: Entry = state.pack.entry(self.entry_key)
        new = amend(state, self.entry_key, self.model_extra or {})
        changes = [
            f"{field.label} “{field.label_of(field.default)}”"
            for field, was in zip(form_of(new), form_of(old), strict=True)
            if field != was
        ]
        what = f"corrects {old.name}: {', '.join(changes)}" if changes else f"confirms {old.name}"
        play.log(f"{play.names[play.seat]} {what}")


def amend(state: Packed[Any], key: str, values: Mapping[str, object]) -> Entry:
    """Change an entry at this table, and so in My box."""
    try:
        entry: Entry = state.pack.amended(key, values)
        state.corrections[key] = entry.values
        state.use(state.pinned)
        state.pack.check_entry(entry)
    except ValueError as error:
        fault = first_fault(error) if isinstance(error, ValidationError) else error
        raise Malformed("bad_value", f"That cannot be right ({fault}).") from error
    return entry


def add_entry(state: Packed[Any], kind: str, values: Mapping[str, object]) -> str:
    """Add to a growing kind, and so to My box. The id follows from the name, so all tables agree on it."""
    name = str(values["name"]).casefold()
    if any(entry.name.casefold() == name for entry in state.pack.of_kind(kind).values()):
        raise Malformed("bad_value", "There is one of that name already. Use it, or choose another name.")
    return amend(state, f"{kind}.{hashlib.sha256(name.encode()).hexdigest()[:10]}", values).id


@lru_cache(maxsize=256)
def offers(pack: Pack, in_sight: frozenset[str]) -> tuple[Offer, ...]:
    """What a pack holds is public, unlike where its cards lie, so these never tell a secret."""
    return tuple(
        Offer(CorrectEntry, f"Correct {entry.name}", form_of(entry), about=key, given={"entry_key": key})
        for key, entry in pack.entries()
        if entry.origin is not Origin.PRINTED
        and (key in in_sight or key.partition(".")[0] not in pack.unlisted)
    )


@lru_cache(maxsize=1024)
def form_of(entry: Entry) -> tuple[Field, ...]:
    return tuple(_field(type(entry), name, getattr(entry, name)) for name in entry.correctable())


@cache
def fields_of(entry_type: type[Entry]) -> tuple[Field, ...]:
    """The form for a new entry, filled with its type's defaults."""
    defaults = {
        name: "" if info.is_required() else info.default for name, info in entry_type.model_fields.items()
    }
    return tuple(_field(entry_type, name, defaults[name]) for name in entry_type.correctable())


def _field(entry_type: type[Entry], name: str, value: Any) -> Field:
    info = entry_type.model_fields[name]
    label = info.title or name.replace("_", " ").capitalize()

    def bound(attribute: str) -> int:
        return next((found for rule in info.metadata if (found := getattr(rule, attribute, None))), 0)

    match value:
        case bool():
            return one(name, label, [Choice("true", "Yes"), Choice("false", "No")], str(value).lower())
        case int():
            return number(name, label, bound("ge"), bound("le"), value)
        case StrEnum():
            words = [Choice(word.value, word.replace("-", " ").capitalize()) for word in type(value)]
            return one(name, label, words, value.value)
        case _:
            return text(name, label, bound("min_length"), bound("max_length"), value)
