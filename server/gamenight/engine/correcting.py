"""The host corrects a pack entry on the spot. Its form comes from the entry's own type."""

from enum import StrEnum
from functools import lru_cache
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
        try:
            new = old.corrected(self.model_extra or {})
        except ValidationError as error:
            raise Malformed("bad_value", f"That cannot be right ({first_fault(error)}).") from error
        state.corrections[self.entry_key] = new.values
        state.use(state.pinned)
        changes = [
            f"{field.label} “{field.label_of(field.default)}”"
            for field, was in zip(_fields(new), _fields(old), strict=True)
            if field != was
        ]
        what = f"corrects {old.name}: {', '.join(changes)}" if changes else f"confirms {old.name}"
        play.log(f"{play.names[play.seat]} {what}")


@lru_cache(maxsize=64)
def offers(pack: Pack) -> tuple[Offer, ...]:
    """What a pack holds is public, unlike where its cards lie, so these never tell a secret."""
    return tuple(
        Offer(CorrectEntry, f"Correct {entry.name}", _fields(entry), about=key, given={"entry_key": key})
        for key, entry in pack.entries()
        if entry.origin is not Origin.PRINTED
    )


@lru_cache(maxsize=1024)
def _fields(entry: Entry) -> tuple[Field, ...]:
    return tuple(_field(entry, name) for name in entry.correctable())


def _field(entry: Entry, name: str) -> Field:
    info, value = type(entry).model_fields[name], getattr(entry, name)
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
