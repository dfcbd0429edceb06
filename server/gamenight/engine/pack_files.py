"""Packs as TOML: a game's built-in file, and the host's corrections to it. Each entry is a [kind.id]."""

import re
import tomllib
from enum import EnumType
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from gamenight.engine.messages import Message
from gamenight.engine.packs import Corrections, Entry, Origin, P, Pack
from gamenight.engine.refusals import Failed, first_fault
from gamenight.engine.wording import slug, suggestion

FORMAT = 1
DISABLED, PHOTO = EXTRAS = "disabled", "photo"
"""What My box can say of an entry besides its fields."""


class DamagedPack(Failed):
    def __init__(self, file: str, fault: str) -> None:
        super().__init__("damaged_pack", f"The pack file {file} is damaged {fault}.")
        self.fault = fault


@cache
def built_in(pack_type: type[P], path: Path) -> P:
    file = f"{path.parent.name}/{path.name}"
    entries = entries_in(read_bytes(path, file), file)
    kinds: dict[str, dict[str, object]] = {kind: {} for kind in pack_type.growing}
    for key, values in entries.items():
        kind, _, id = key.partition(".")
        if isinstance(values, dict) and kind in pack_type.kinds():
            values = {**values, **_messages_in(values, pack_type.entry_type(kind)), "id": id}
        kinds.setdefault(kind, {})[id] = values
    try:
        return pack_type.model_validate(kinds)
    except ValidationError as error:
        raise DamagedPack(file, f"({first_fault(error)})") from error


def _messages_in(values: dict[str, object], entry_type: type[Entry]) -> dict[str, Message]:
    worded = {name: values.get(name) for name in entry_type.worded}
    return {name: Message.of(text.strip()) for name, text in worded.items() if isinstance(text, str) and text}


def read_bytes(path: Path, file: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise DamagedPack(file, f"or out of reach ({error.strerror})") from error


def entries_in(data: bytes, file: str) -> dict[str, object]:
    """What a file holds under each key such as "cards.fireball", unchecked."""
    try:
        text = data.decode("utf-8-sig")
        document = tomllib.loads(text)
    except UnicodeDecodeError as error:
        raise DamagedPack(file, "(it is not saved as UTF-8)") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise DamagedPack(file, f"{_entry_around(text, str(error))}({error})") from error
    if any(document.pop(key) != FORMAT for key in list(document) if slug(key) == "format"):
        raise DamagedPack(file, f"or from a newer Game Night (its format is not {FORMAT})")
    entries: dict[str, object] = {}
    for kind, table in document.items():
        for id, values in table.items() if isinstance(table, dict) else [("", table)]:
            if (key := slug(kind).replace("-", "_") + (f".{slug(id)}" if id else "")) in entries:
                raise DamagedPack(file, f"at [{key}] (it stands there twice)")
            entries[key] = values
    return entries


def _entry_around(text: str, fault: str) -> str:
    line = re.search(r"at line (\d+)", fault)
    above = text.split("\n")[: int(line[1]) if line else None]
    headers = re.findall(r"^\s*\[([^\]\n]*)", "\n".join(above), re.MULTILINE)
    return f"at [{headers[-1]}] " if headers else ""


def sift(pack: Pack, entries: dict[str, object], file: str) -> tuple[Corrections, list[str]]:
    """The entries that are sound, and a sentence for each that is not."""
    known = dict(pack.entries())
    stored, faults = {}, list[str]()
    for key, values in entries.items():
        try:
            kind = key.partition(".")[0]
            if key not in known and kind not in pack.growing:
                advice = suggestion(key, known) if len(faults) < 50 else ""
                raise ValueError(f"there is no such entry{advice}")
            fields = _as_fields(pack.entry_type(kind), values, is_new=key not in known)
            disabled = (
                TypeAdapter(bool).validate_python(fields.pop(DISABLED)) if DISABLED in fields else False
            )
            if disabled and not pack.can_lose(key):
                raise ValueError("the rules need it, so it cannot be disabled")
            if key in known and known[key].origin is Origin.PRINTED and fields.keys() - {PHOTO}:
                raise ValueError("the rules print it, so it cannot be corrected")
            checked = pack.amended(key, fields).model_dump(
                mode="json", include=set(fields), exclude_none=True
            )
            stored[key] = checked | ({DISABLED: True} if disabled else {})
        except ValueError as error:
            fault = first_fault(error) if isinstance(error, ValidationError) else error
            faults.append(DamagedPack(file, f"at [{key}] ({fault})").message)
    whole, _ = merge(pack, stored, file)
    for key in list(stored):
        try:
            whole.check_entry(whole.entry(key))
        except ValueError as error:
            del stored[key]
            faults.append(DamagedPack(file, f"at [{key}] ({error})").message)
    return stored, faults


def merge(pack: P, stored: Corrections, file: str) -> tuple[P, P]:
    """The pack with its disabled entries, and without them."""
    fields = {
        key: {n: value for n, value in values.items() if n != DISABLED} for key, values in stored.items()
    }
    disabled = [key for key, values in stored.items() if values.get(DISABLED)]
    try:
        whole = pack.corrected(fields) if fields else pack
        return whole, whole.corrected({}, disabled) if disabled else whole
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["type"] == "too_short":
            kind = pack.kinds()[str(fault["loc"][0])]
            raise DamagedPack(
                file, f"({kind}: the game needs at least {fault['ctx']['min_length']})"
            ) from error
        raise DamagedPack(file, f"({first_fault(error)})") from error


def by_id(stored: Corrections, *packs: Pack) -> Corrections:
    """Those stored entries that mention others by name, with the ids instead, so that a rename loses none.

    The first of the packs that has an entry says whom it means.
    """
    changes = {}
    for key, values in stored.items():
        kind, _, id = key.partition(".")
        entry = next((pack.of_kind(kind)[id] for pack in packs if id in pack.of_kind(kind)), None)
        if entry and entry.links:
            ids = {name: text for name, text in entry.by_id.items() if name in (*values, *entry.hidden)}
            if values.keys() - set(EXTRAS) and values | ids != values:
                changes[key] = values | ids
    return changes


def _as_fields(entry: type[Entry], values: object, is_new: bool) -> dict[str, Any]:
    if not isinstance(values, dict):
        raise ValueError("it needs a heading of its own, with its fields below")
    fields, allowed = {}, entry.own_fields() if is_new else entry.correctable()
    for typed, value in values.items():
        if (name := slug(typed).replace("-", "_")) not in (*allowed, *entry.hidden, *EXTRAS):
            raise ValueError(f"{typed} is not one of its fields: {', '.join(allowed)}")
        is_word = name in allowed and isinstance(entry.model_fields[name].annotation, EnumType)
        fields[name] = slug(value) if is_word and isinstance(value, str) else value
    return fields
