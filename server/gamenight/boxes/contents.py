"""What a game's file in My box holds: its sound entries, merged into the built-in pack."""

import hashlib
from enum import EnumType
from functools import cache, lru_cache
from typing import Any, NamedTuple, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from gamenight.engine import Entry, EntryKey, Origin, _, first_fault, joined, message_of, slug, suggestion
from gamenight.engine.game import About, AnyGame
from gamenight.engine.pack_files import DISABLED, EXTRAS, PHOTO, DamagedPack, entries_in, field_name
from gamenight.engine.packs import Corrections, P, Pack

FOLDER = "box"

_FAULTS_WITH_ADVICE = 50


class Contents(NamedTuple):
    built_in: Pack
    stored: Corrections
    whole: Pack
    """With the disabled entries."""
    pack: Pack
    faults: tuple[str, ...]
    """Each part of the `damage`, with what it means for new tables."""
    digest: str
    damage: tuple[str, ...] = ()
    """One sentence for each part of the file that was left out."""


def file_of(game: About) -> str:
    """Its path in the data folder."""
    return f"{FOLDER}/{game.id}.toml"


@lru_cache(maxsize=8)
def contents_of(game: AnyGame, data: bytes) -> Contents:
    built_in, file = game.built_in_pack(), file_of(game)
    assert built_in is not None
    digest = hashlib.sha256(data).hexdigest()[:16]
    try:
        stored, damage = _sound_by_themselves(built_in, entries_in(data, file), file)
        whole, pack = merge(built_in, stored, file)
        if inconsistent := _take_out_inconsistent(whole, stored, file):
            damage += inconsistent
            whole, pack = merge(built_in, stored, file)
    except DamagedPack as error:
        return Contents(built_in, {}, built_in, built_in, (doing_without(error),), digest, (error.message,))
    consequence = _("New tables use the built-in entry instead.")
    faults = tuple(joined([sentence, consequence], " ") for sentence in damage)
    return Contents(built_in, stored, whole, pack, faults, digest, tuple(damage))


def doing_without(damage: DamagedPack) -> str:
    return joined([damage.message, _("New tables do without My box until it is mended.")], " ")


def sound_entries(pack: Pack, entries: dict[str, object], file: str) -> tuple[Corrections, list[str]]:
    """The entries that are sound, and a sentence for each that is not."""
    stored, faults = _sound_by_themselves(pack, entries, file)
    whole, _enabled = merge(pack, stored, file)
    return stored, faults + _take_out_inconsistent(whole, stored, file)


def _sound_by_themselves(
    pack: Pack, entries: dict[str, object], file: str
) -> tuple[dict[str, dict[str, Any]], list[str]]:
    known = dict[str, Entry](pack.entries())
    stored, faults = {}, list[str]()
    for key, values in entries.items():
        try:
            if key not in known and EntryKey.parse(key).kind not in pack.growing:
                advice = suggestion(key, known) if len(faults) < _FAULTS_WITH_ADVICE else ""
                raise ValueError(joined([_("there is no such entry"), advice], ""))
            stored[key] = _checked(pack, EntryKey.parse(key), values)
        except ValueError as error:
            faults.append(DamagedPack.because(file, message_of(error), key).message)
    return stored, faults


def _take_out_inconsistent(whole: Pack, stored: dict[str, dict[str, Any]], file: str) -> list[str]:
    """Those that do not fit the rest, with a sentence for each."""
    faults = list[str]()
    for key in list(stored):
        try:
            whole.check_entry(whole.entry(key))
        except ValueError as error:
            del stored[key]
            faults.append(DamagedPack.because(file, message_of(error), key).message)
    return faults


def _checked(pack: Pack, key: EntryKey, values: object) -> dict[str, Any]:
    built_in = pack.find(key)
    fields = _as_fields(pack.entry_type(key.kind), values, is_new=built_in is None)
    disabled = DISABLED in fields and TypeAdapter(bool).validate_python(fields.pop(DISABLED))
    if disabled and not pack.can_lose(key):
        raise ValueError(_("the rules need it, so it cannot be disabled"))
    if built_in and built_in.origin is Origin.PRINTED and fields.keys() - {PHOTO}:
        raise ValueError(_("the rules print it, so it cannot be corrected"))
    checked = pack.amended(key, fields).model_dump(mode="json", include=set(fields), exclude_none=True)
    return checked | {DISABLED: True} if disabled else checked


def _as_fields(entry: type[Entry], values: object, is_new: bool) -> dict[str, Any]:
    if not isinstance(values, dict):
        raise ValueError(_("it needs a heading of its own, with its fields below"))
    fields, allowed = {}, entry.own_fields() if is_new else entry.correctable()
    known, words = {*allowed, *entry.hidden, *EXTRAS}, _enum_fields(entry)
    for typed, value in values.items():
        if (name := field_name(typed)) not in known:
            raise ValueError(
                _("{typed} is not one of its fields: {fields}", typed=typed, fields=joined(allowed))
            )
        fields[name] = slug(value) if name in words and isinstance(value, str) else value
    return fields


@cache
def _enum_fields(entry: type[Entry]) -> frozenset[str]:
    fields = entry.model_fields
    return frozenset(name for name in entry.own_fields() if isinstance(fields[name].annotation, EnumType))


def merge(pack: P, stored: Corrections, file: str) -> tuple[P, P]:
    """The pack with its disabled entries, and without them."""
    try:
        return cast("tuple[P, P]", merge_json(pack, to_json(stored)))
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["type"] == "too_short":
            kind, least = pack.kinds()[str(fault["loc"][0])], fault["ctx"]["min_length"]
            problem = _("{kind}: the game needs at least {least}", kind=kind, least=least)
            raise DamagedPack.because(file, problem) from error
        raise DamagedPack.because(file, first_fault(error)) from error


@lru_cache(maxsize=1)
def merge_json(pack: Pack, stored: bytes) -> tuple[Pack, Pack]:
    """The last is kept: an edit is merged for its preview, for its check, and when the file is next read."""
    fields = from_json(stored)
    disabled = [key for key, values in fields.items() if values.pop(DISABLED, False)]
    whole = pack.corrected(fields) if fields else pack
    return whole, whole.corrected({}, disabled) if disabled else whole
