"""The host corrects a pack entry on the spot. Its form comes from the entry's own type."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cache, lru_cache
from itertools import count, islice
from typing import Any

from gamenight.engine import linking
from gamenight.engine.entries import Entry, Origin
from gamenight.engine.fields import YES_OR_NO, Choice, Field, number, one, text
from gamenight.engine.keys import EntryKey
from gamenight.engine.links import Directory, Link
from gamenight.engine.messages import _, joined
from gamenight.engine.offers import Command, Kind, Offer
from gamenight.engine.pack_files import EXTRAS, PHOTO
from gamenight.engine.packs import Corrections, Pack, Packed
from gamenight.engine.play import Play
from gamenight.engine.refusals import Malformed
from gamenight.engine.validation import message_of

KEPT_READY = 150
"""How many corrections of each kind are kept ready. No built-in kind has more entries."""
PHOTO_FIELD = Field(PHOTO, "text", _("Photo"), max=24, default="", optional=True, is_photo=True)
"""For an offer whose values go to `amend` or `add_entry`. Left empty, it keeps the photo that is there."""


class CorrectEntry(Command[Packed[Any]], extra="allow"):
    verb = "correct_entry"
    kind = Kind.CORRECT
    entry_key: str

    def apply(self, state: Packed[Any], play: Play) -> None:
        old: Entry = state.pack.entry(self.entry_key)
        new = amend(state, self.entry_key, self.model_extra or {})
        changes = [
            _("{field} “{value}”", field=field.label, value=field.label_of(field.default))
            for field, was in zip(form_of(new), form_of(old), strict=True)
            if field != was and not (field.name in new.mentions and _means_the_same(old, new, field.name))
        ]
        player = play.names[play.seat]
        if changes:
            play.log(
                _(
                    "{player} corrects {entry}: {changes}",
                    player=player,
                    entry=old.name,
                    changes=joined(changes),
                )
            )
        else:
            play.log(_("{player} confirms {entry}", player=player, entry=old.name))


def _means_the_same(old: Entry, new: Entry, column: str) -> bool:
    return old.links_in(column) == new.links_in(column)


def amend(state: Packed[Any], key: str, values: Mapping[str, object]) -> Entry:
    """Change an entry at this table, and so in My box."""
    before: Pack = state.pack
    key = EntryKey.parse(key)
    old = before.find(key)
    unchanged = [name for name in old.mentions if values.get(name) == getattr(old, name)] if old else []
    given = {
        name: value for name, value in values.items() if name not in unchanged and (value or name != PHOTO)
    }
    try:
        typed = before.amended(key, given)
        state.corrections |= by_id(state.corrections, before)
        stored = state.corrections.get(key, {})
        # A photo alone does not vouch for the numbers.
        if values.keys() != {PHOTO}:
            stored = stored | typed.values
            stored |= linking.ids_in(before, typed, {key.kind: Directory([(key.id, typed.name)])})
        state.corrections[str(key)] = stored | {PHOTO: typed.photo} if PHOTO in given else stored
        state.use(state.pinned)
        entry: Entry = state.pack.entry(key)
        _check(state.pack, entry, before.missing(old) if old else [])
    except ValueError as error:
        raise Malformed(
            "bad_value", _("That cannot be right ({problem}).", problem=message_of(error))
        ) from error
    return entry


def by_id(stored: Corrections, *packs: Pack) -> Corrections:
    """Those stored entries that mention others by name, with the ids instead, so that a rename loses none.

    The first of the packs that has an entry says whom it means.
    """
    changes = {}
    for key, values in stored.items():
        entry = next(filter(None, (pack.find(key) for pack in packs)), None)
        if entry and entry.links:
            ids = {name: text for name, text in entry.by_id.items() if name in (*values, *entry.hidden)}
            if values.keys() - set(EXTRAS) and values | ids != values:
                changes[key] = values | ids
    return changes


def _check(pack: Pack, entry: Entry, excused: list[Link]) -> None:
    """Those who were missing already, because they are disabled, do not stand in the way of a correction."""
    missing = pack.missing(entry)
    if new := [link for link in missing if link not in excused]:
        raise pack.unknown(entry, new[0])
    if all(link.id for link in missing):
        pack.check_entry(entry)


def add_entry(state: Packed[Any], kind: str, values: Mapping[str, object]) -> str:
    """Add to a growing kind, and so to My box. The id follows from the name, so all tables agree on it."""
    pack: Pack = state.pack
    name, entries = str(values["name"]), pack.of_kind(kind)
    # Before a kind had built-in entries, players could type in any of those.
    own = [(id, entry.name) for id, entry in entries.items() if entry.origin is Origin.MINE]
    if (Directory(own) if kind in pack.filled_later else pack.directory(kind)).called(name):
        raise Malformed("bad_value", _("There is one of that name already. Use it, or choose another name."))
    # An entry that has been renamed keeps its id, and parts are filed under an id whatever its kind.
    ids = (hashlib.sha256(name.casefold().encode() + b"\0" * n).hexdigest()[:10] for n in count())
    id = next(id for id in ids if not any(id in pack.of_kind(each) for each in pack.kinds()))
    return amend(state, EntryKey(kind, id), values).id


def offers(pack: Pack, in_sight: frozenset[str]) -> tuple[Offer, ...]:
    """What a pack holds is public, unlike where its cards lie, so these never tell a secret."""
    return (*ready_offers(pack, in_sight), *remaining_offers(pack, in_sight))


@lru_cache(maxsize=32)
def ready_offers(pack: Pack, in_sight: frozenset[str]) -> tuple[Offer, ...]:
    """The first of each kind, and whatever has come into sight."""
    first = [EntryKey(kind, id) for kind in pack.kinds() for id in islice(pack.of_kind(kind), KEPT_READY)]
    return tuple(offers_for(pack, in_sight, dict.fromkeys([*first, *sorted(in_sight)])))


def remaining_offers(pack: Pack, in_sight: frozenset[str]) -> Iterator[Offer]:
    """The rest of a very large box, made one by one as they are asked for."""
    keys = (
        EntryKey(kind, id) for kind in pack.kinds() for id in islice(pack.of_kind(kind), KEPT_READY, None)
    )
    return offers_for(pack, in_sight, (key for key in keys if key not in in_sight))


def offers_for(pack: Pack, in_sight: frozenset[str], keys: Iterable[str]) -> Iterator[Offer]:
    for key in map(EntryKey.parse, keys):
        entry = pack.find(key)
        if (
            entry
            and entry.origin is not Origin.PRINTED
            and (key in in_sight or key.kind not in pack.unlisted)
        ):
            label = _("Correct {entry}", entry=pack.label(key))
            yield Offer(CorrectEntry, label, form_of(entry), key, {"entry_key": key})


@lru_cache(maxsize=4096)
def form_of(entry: Entry) -> tuple[Field, ...]:
    return tuple(_field(type(entry), name, getattr(entry, name)) for name in entry.correctable())


@cache
def fields_of(entry_type: type[Entry]) -> tuple[Field, ...]:
    """The form for a new entry, filled with its type's defaults."""
    defaults = {
        name: "" if info.is_required() else info.default for name, info in entry_type.model_fields.items()
    }
    return tuple(_field(entry_type, name, defaults[name]) for name in entry_type.correctable())


def label_of(word: StrEnum) -> str:
    """An enum without a `label` reads as its values, in English."""
    return getattr(word, "label", None) or word.replace("-", " ").capitalize()


def _field(entry_type: type[Entry], name: str, value: Any) -> Field:
    return _field_for(entry_type, name, value)._replace(optional=name in entry_type.added)


def _field_for(entry_type: type[Entry], name: str, value: Any) -> Field:
    info = entry_type.model_fields[name]
    label = entry_type.title_of(name)

    def bound(attribute: str) -> int:
        return next((found for rule in info.metadata if (found := getattr(rule, attribute, None))), 0)

    match value:
        case bool():
            return one(name, label, YES_OR_NO, str(value).lower())
        case int():
            return number(name, label, bound("ge"), bound("le"), value)
        case StrEnum():
            words = [Choice(word.value, label_of(word)) for word in type(value)]
            return one(name, label, words, value.value)
        case _:
            # A plain `str`, so that the form shows and sends back what is stored, in any language.
            stored = None if value is None else str(value)
            return text(name, label, bound("min_length"), bound("max_length"), stored)
