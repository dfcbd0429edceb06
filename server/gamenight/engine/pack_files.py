"""Packs as TOML, in a game's built-in file and in My box. Each entry is a [kind.id]."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from gamenight.engine.entries import Entry
from gamenight.engine.keys import EntryKey
from gamenight.engine.messages import Message, _
from gamenight.engine.packs import P
from gamenight.engine.refusals import Failed
from gamenight.engine.validation import first_fault
from gamenight.engine.wording import slug

FORMAT = 1
DISABLED, PHOTO = EXTRAS = "disabled", "photo"
"""What My box can say of an entry besides its fields."""


class DamagedPack(Failed):
    def __init__(self, file: str, fault: str, message: str = "") -> None:
        super().__init__(
            "damaged_pack", message or _("The pack file {file} is damaged {fault}.", file=file, fault=fault)
        )
        self.fault = fault

    @classmethod
    def because(cls, file: str, problem: str, key: str | None = None) -> Self:
        """With a key, the problem lies in that entry."""
        if key is None:
            message = _("The pack file {file} is damaged ({problem}).", file=file, problem=problem)
        else:
            message = _(
                "The pack file {file} is damaged at [{key}] ({problem}).", file=file, key=key, problem=problem
            )
        return cls(file, problem, message)


@cache
def built_in(pack_type: type[P], path: Path) -> P:
    file = f"{path.parent.name}/{path.name}"
    entries = entries_in(read_bytes(path, file), file)
    kinds: dict[str, dict[str, object]] = {kind: {} for kind in pack_type.growing}
    for heading, values in entries.items():
        key = EntryKey.parse(heading)
        if isinstance(values, dict) and key.kind in pack_type.kinds():
            values = {**values, **_messages_in(values, pack_type.entry_type(key.kind)), "id": key.id}
        kinds.setdefault(key.kind, {})[key.id] = values
    try:
        return pack_type.model_validate(kinds)
    except ValidationError as error:
        raise DamagedPack.because(file, first_fault(error)) from error


def _messages_in(values: dict[str, object], entry_type: type[Entry]) -> dict[str, Message]:
    worded = {name: values.get(name) for name in entry_type.worded}
    return {name: Message.of(text.strip()) for name, text in worded.items() if isinstance(text, str) and text}


def read_bytes(path: Path, file: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        reason = str(error.strerror)
        message = _("The pack file {file} is damaged or out of reach ({reason}).", file=file, reason=reason)
        raise DamagedPack(file, reason, message) from error


def entries_in(data: bytes, file: str) -> dict[str, object]:
    """What a file holds under each key such as "cards.fireball", unchecked."""
    try:
        text = data.decode("utf-8-sig")
        document = tomllib.loads(text)
    except UnicodeDecodeError as error:
        raise DamagedPack.because(file, _("it is not saved as UTF-8")) from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise DamagedPack.because(file, str(error), _key_above(text, str(error))) from error
    if any(document.pop(key) != FORMAT for key in list(document) if slug(key) == "format"):
        problem = _("its format is not {format}", format=FORMAT)
        message = _(
            "The pack file {file} is damaged or from a newer Game Night ({problem}).",
            file=file,
            problem=problem,
        )
        raise DamagedPack(file, problem, message)
    entries: dict[str, object] = {}
    for kind, table in document.items():
        for id, values in table.items() if isinstance(table, dict) else [("", table)]:
            key = EntryKey(field_name(kind), slug(id)) if id else field_name(kind)
            if key in entries:
                raise DamagedPack.because(file, _("it stands there twice"), key)
            entries[key] = values
    return entries


@lru_cache(maxsize=256)
def field_name(typed: str) -> str:
    """A kind or a field as Python spells it."""
    return slug(typed).replace("-", "_")


def _key_above(text: str, fault: str) -> str | None:
    """Before Python 3.14, tomllib tells the line of a fault only in its message."""
    line = re.search(r"at line (\d+)", fault)
    above = text.split("\n")[: int(line[1]) if line else None]
    headers = re.findall(r"^\s*\[([^\]\n]*)", "\n".join(above), re.MULTILINE)
    return headers[-1] if headers else None
