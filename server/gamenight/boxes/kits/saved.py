"""One of the host's kits, and every edit of it. An edit gives a new kit, or is refused in words."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self, cast

from gamenight.boxes.faults import Fault, Faulty
from gamenight.engine import HasKits, Kit, KitEntry, KitPart, Origin, _, likeness, message_of
from gamenight.engine.messages import translated
from gamenight.engine.refusals import Failed

Entries = dict[str, KitEntry]


def id_of(kind: str, number: int) -> str:
    return f"{kind[0]}{number}"


@contextmanager
def naming_the_fault() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Faulty([Fault(None, "", message_of(error))]) from error


@dataclass(frozen=True)
class SavedKit:
    whole: Kit
    unticked: frozenset[str] = frozenset()
    """The ids of the parts that keep their entries, but are left out of play."""

    @staticmethod
    def read(game: HasKits, text: str) -> "SavedKit":
        return _read(game.kit_type, text)

    @classmethod
    def copy_of(cls, built_in: Kit) -> Self:
        """Its words become the host's own, in the host's language."""

        def own(entry: Any) -> dict[str, Any]:
            words = {name: translated(getattr(entry, name)) for name in (*entry.worded, *entry.references)}
            return {**entry.model_dump(), **words, "origin": Origin.MINE}

        kinds = {
            kind: {id: own(entry) for id, entry in built_in.of_kind(kind).items()}
            for kind in built_in.kinds()
        }
        return cls(built_in.model_validate(kinds))

    @property
    def text(self) -> str:
        entries = self.whole.model_dump(mode="json", exclude_defaults=True)
        return json.dumps({"unticked": sorted(self.unticked), "entries": entries})

    @property
    def in_play(self) -> Kit:
        kinds = [kind for part in self.whole.parts if part.id not in self.unticked for kind in part.kinds]
        # An entry may name one of a part that is unticked, which then means the first or none.
        present = {kind: {id: _among(kinds, e) for id, e in self.entries(kind).items()} for kind in kinds}
        return self.whole.model_validate(present)

    def entries(self, kind: str) -> Entries:
        return cast(Entries, dict(self.whole.of_kind(kind)))

    def is_ticked(self, part: KitPart) -> bool:
        return part.id not in self.unticked and bool(self.whole.of_kind(part.id))

    def next_number(self, kind: str) -> int:
        return max((int(id[1:]) for id in self.whole.of_kind(kind) if id[1:].isdecimal()), default=0) + 1

    def starters(self, part: KitPart) -> Entries:
        entry_type, entries = self.whole.entry_type(part.id), {}
        for number, values in enumerate(part.starters, 1):
            own = {
                name: translated(value) if isinstance(value, str) else value for name, value in values.items()
            }
            entry = entry_type.model_validate({**own, "id": id_of(part.id, number)})
            entries[entry.id] = entry
        return entries

    def ticked(self, part: KitPart, is_ticked: bool) -> Self:
        if not is_ticked:
            return replace(self, unticked=self.unticked | {part.id})
        kit = replace(self, unticked=self.unticked - {part.id})
        return kit if kit.is_ticked(part) else kit.with_kinds({part.id: self.starters(part)})

    def with_kinds(self, changed: Mapping[str, Entries]) -> Self:
        kinds = {kind: self.entries(kind) for kind in self.whole.kinds()} | dict(changed)
        with naming_the_fault():
            return replace(self, whole=self.whole.model_validate(kinds))

    def with_entry(self, kind: str, entry: KitEntry) -> Self:
        """In place of the one with its id, if any. Whatever named that one follows a new name."""
        kinds = {each: self.entries(each) for each in self.whole.kinds()}
        old = kinds[kind].get(entry.id)
        kinds[kind][entry.id] = entry
        return self.with_kinds(_renamed(kinds, kind, old.name, entry.name) if old else kinds)

    def moved_earlier(self, kind: str, id: str) -> Self:
        kinds = self._naming_the_first(kind)
        entries = list(kinds[kind].values())
        if place := next((n for n, entry in enumerate(entries) if entry.id == id), 0):
            entries.insert(place - 1, entries.pop(place))
        return self.with_kinds(kinds | {kind: {entry.id: entry for entry in entries}})

    def without(self, kind: str, ids: list[str]) -> Self:
        """They drop out of any list of names. One that something needs, as a card needs its deck, stays."""
        kinds = {each: self.entries(each) for each in self.whole.kinds()}
        if not kinds[kind].keys() <= set(ids):
            kinds = self._naming_the_first(kind)
        names = [kinds[kind].pop(id).name for id in ids if id in kinds[kind]]
        for name in names if self.whole.is_named_by_others(kind) else ():
            kinds = _renamed(kinds, kind, name, None)
        return self.with_kinds(kinds)

    def _naming_the_first(self, kind: str) -> dict[str, Entries]:
        """Every entry. A name left empty is filled in, since it would pass to whichever came first next."""
        first = next((entry.name for entry in self.entries(kind).values()), "")

        def named(entry: KitEntry) -> KitEntry:
            fields = [field for field, to in entry.references.items() if to.kind == kind and not to.is_list]
            return entry.model_copy(update={field: getattr(entry, field) or first for field in fields})

        return {each: {id: named(e) for id, e in self.entries(each).items()} for each in self.whole.kinds()}


@lru_cache(maxsize=4)
def _read(kit_type: type[Kit], text: str) -> SavedKit:
    try:
        stored = json.loads(text)
        return SavedKit(kit_type.model_validate(stored["entries"]), frozenset(stored["unticked"]))
    except (ValueError, KeyError, TypeError) as error:
        raise Failed(
            "unreadable", _("That kit cannot be read. A newer Game Night may have saved it.")
        ) from error


def _among(kinds: list[str], entry: KitEntry) -> KitEntry:
    blanks = {field: "" for field, reference in entry.references.items() if reference.kind not in kinds}
    return entry.model_copy(update=blanks) if blanks else entry


def _renamed(kinds: dict[str, Entries], kind: str, old: str, new: str | None) -> dict[str, Entries]:
    """With None, the name is taken out of lists."""

    def following(entry: KitEntry) -> KitEntry:
        for field, reference in entry.references.items():
            if reference.kind == kind and (new or reference.is_list):
                named = reference.names_in(getattr(entry, field))
                names = [new if likeness(name) == likeness(old) else name for name in named]
                entry = entry.model_copy(update={field: ", ".join(filter(None, names))})
        return entry

    if old == new:
        return kinds
    return {each: {id: following(entry) for id, entry in entries.items()} for each, entries in kinds.items()}
