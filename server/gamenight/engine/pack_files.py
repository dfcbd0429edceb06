"""Packs as TOML: a game's built-in file, and the host's corrections to it. Each entry is a [kind.id]."""

import re
import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from enum import EnumType
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gamenight.engine.packs import Corrections, Entry, Origin, P, Pack
from gamenight.engine.refusals import Failed, first_fault

FORMAT = 1


class DamagedPack(Failed):
    def __init__(self, file: str, fault: str) -> None:
        super().__init__("damaged_pack", f"The pack file {file} is damaged {fault}.")


@cache
def built_in(pack_type: type[P], path: Path) -> P:
    file = f"{path.parent.name}/{path.name}"
    entries = read_entries(path, file)
    kinds: dict[str, dict[str, object]] = {kind: {} for kind in pack_type.growing}
    for key, values in entries.items():
        kind, _, id = key.partition(".")
        kinds.setdefault(kind, {})[id] = {**values, "id": id} if isinstance(values, dict) else values
    try:
        return pack_type.model_validate(kinds)
    except ValidationError as error:
        raise DamagedPack(file, f"({first_fault(error)})") from error


def read_entries(path: Path, file: str) -> dict[str, object]:
    """What a file holds under each key such as "cards.fireball", unchecked."""
    try:
        text = path.read_text("utf-8-sig")
        document = tomllib.loads(text)
    except OSError as error:
        raise DamagedPack(file, f"or out of reach ({error.strerror})") from error
    except UnicodeDecodeError as error:
        raise DamagedPack(file, "(it is not saved as UTF-8)") from error
    except tomllib.TOMLDecodeError as error:
        raise DamagedPack(file, f"{_entry_around(text, str(error))}({error})") from error
    if any(document.pop(key) != FORMAT for key in list(document) if tidy(key) == "format"):
        raise DamagedPack(file, f"or from a newer Game Night (its format is not {FORMAT})")
    entries: dict[str, object] = {}
    for kind, table in document.items():
        for id, values in table.items() if isinstance(table, dict) else [("", table)]:
            if (key := tidy(kind).replace("-", "_") + (f".{tidy(id)}" if id else "")) in entries:
                raise DamagedPack(file, f"at [{key}] (it stands there twice)")
            entries[key] = values
    return entries


def tidy(word: str) -> str:
    return "-".join(word.casefold().replace("_", " ").split())


def _entry_around(text: str, fault: str) -> str:
    line = re.search(r"at line (\d+)", fault)
    above = text.split("\n")[: int(line[1]) if line else None]
    headers = re.findall(r"^\s*\[([^\]\n]*)", "\n".join(above), re.MULTILINE)
    return f"at [{headers[-1]}] " if headers else ""


def sift(pack: Pack, entries: dict[str, object], file: str) -> tuple[Corrections, list[str]]:
    """The corrections that are sound, and a sentence for each that is not."""
    known = dict(pack.entries())
    corrections, faults = {}, []
    for key, values in entries.items():
        try:
            kind = key.partition(".")[0]
            if key not in known and kind not in pack.growing:
                raise ValueError(f"there is no such entry{_nearest(key, known)}")
            if key in known and known[key].origin is Origin.PRINTED:
                raise ValueError("the rules print it, so it cannot be corrected")
            corrections[key] = pack.amended(key, _as_fields(pack.entry_type(kind), values)).values
        except ValueError as error:
            fault = first_fault(error) if isinstance(error, ValidationError) else error
            faults.append(DamagedPack(file, f"at [{key}] ({fault})").message)
    whole = pack.corrected(corrections) if corrections else pack
    for key in list(corrections):
        try:
            whole.check_entry(whole.entry(key))
        except ValueError as error:
            del corrections[key]
            faults.append(DamagedPack(file, f"at [{key}] ({error})").message)
    return corrections, faults


def _as_fields(entry: type[Entry], values: object) -> dict[str, Any]:
    if not isinstance(values, dict):
        raise ValueError("it needs a heading of its own, with its fields below")
    fields = {}
    for typed, value in values.items():
        if (name := tidy(typed).replace("-", "_")) not in entry.correctable():
            raise ValueError(f"{typed} is not one of its fields: {', '.join(entry.correctable())}")
        is_word = isinstance(entry.model_fields[name].annotation, EnumType) and isinstance(value, str)
        fields[name] = tidy(value) if is_word else value
    return fields


def _nearest(word: str, words: Iterable[str]) -> str:
    return "".join(f"; the nearest is {near}" for near in get_close_matches(word, list(words), 1))
