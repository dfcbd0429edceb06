"""A set of changes to one game's box. It gathers every fault, and is written only if there is none."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import ValidationError

from gamenight.boxes.columns import columns_of, written
from gamenight.boxes.contents import Contents, merge
from gamenight.boxes.faults import Fault, Faulty
from gamenight.boxes.file_text import Changes
from gamenight.boxes.new_ids import NewIds, NoId
from gamenight.engine import (
    Entry,
    EntryKey,
    FieldError,
    Origin,
    _,
    linking,
    message_of,
)
from gamenight.engine.correcting import by_id
from gamenight.engine.links import Directory
from gamenight.engine.pack_files import DISABLED, EXTRAS, PHOTO, DamagedPack
from gamenight.engine.packs import Corrections
from gamenight.engine.validation import problem_of

ID = re.compile("[a-z0-9-]{1,40}")


class Difference(NamedTuple):
    column: str
    was: str
    now: str


class Changed(NamedTuple):
    name: str
    fields: list[Difference]


class Edit:
    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.faults: list[Fault] = []
        self.added: list[str] = []
        self.changed: list[Changed] = []
        self.removed: list[str] = []
        self.ignored: list[str] = []
        """The titles of a sheet's columns that are not ours."""
        self.result = contents
        """The box as it would be, once the edit has been checked."""
        self._changes: dict[str, dict[str, Any] | None] = {}
        self._rows: dict[str, int | None] = {}
        self._renamed: dict[str, str] = {}
        self._coming: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._new_ids = NewIds(contents.whole)

    @cached_property
    def _by_id(self) -> Corrections:
        """What the file says by name. Any edit stores it by id, before a name can change."""
        return by_id(self.contents.stored, self.contents.pack, self.contents.whole)

    def _stored(self, key: str) -> dict[str, Any]:
        return dict(self._changes.get(key, self._by_id.get(key) or self.contents.stored.get(key)) or {})

    @property
    def lacks(self) -> list[str]:
        """What other entries would lose by it."""
        before = set(self.contents.pack.lacks(self.contents.whole))
        return [lack.sentence for lack in self.result.pack.lacks(self.result.whole) if lack not in before]

    def is_built_in(self, key: str) -> bool:
        return self.contents.built_in.find(key) is not None

    def new_id(
        self, kind: str, name: str, owner: str = "", row: int | None = None, free: Collection[str] = ()
    ) -> str | None:
        """It follows from the name, so it lands on an entry in `free` that has that name."""
        try:
            return self._new_ids.id_for(kind, name, owner, free)
        except NoId as refusal:
            self.faults.append(Fault(row, refusal.column, refusal.problem))
            return None

    def reserve(self, key: str, row: int | None) -> None:
        """Keep `new_id` off a key that a later row is going to put."""
        self._rows[key] = row
        self._new_ids.reserve(key)

    def expect_name(self, key: str, name: str) -> None:
        """Let entries that are put before this one mention it by the name that it is going to have."""
        key, old = EntryKey.parse(key), self.contents.whole.find(key)
        if name and not (old and old.name == name) and self._coming[key.kind].get(key.id) != name:
            self._coming[key.kind][key.id] = name
            self.__dict__.pop("_new_names", None)

    @cached_property
    def _new_names(self) -> dict[str, Directory]:
        return {kind: Directory(names.items()) for kind, names in self._coming.items()}

    def _mentions(self, entry: Entry, old: Entry | None) -> dict[str, str]:
        """By id. A cell that was left as it was means whom it meant, whatever else is renamed."""
        kept = {
            name: text
            for name, text in (old.by_id if old else {}).items()
            if old and getattr(old, name) == getattr(entry, name)
        }
        return linking.ids_in(self.contents.whole, entry, self._new_names) | kept

    def put(
        self, key: str, cells: Mapping[str, str], row: int | None = None, confirms: bool = False
    ) -> Entry | None:
        """A missing column keeps its value. With `confirms`, an unchanged entry becomes the host's."""
        whole, key = self.contents.whole, EntryKey.parse(key)
        old, built_in = whole.find(key), self.contents.built_in.find(key)
        self.reserve(key, row)
        was = old.model_dump(mode="json", exclude={"id", "origin", PHOTO}) if old else {}
        before = len(self.faults)
        values = was | self._read(key, cells, was, row)
        unread = {fault.column for fault in self.faults[before:]}
        if (entry := self._checked(key, values, row, unread)) is None:
            return None
        self.expect_name(key, entry.name)
        try:
            mentions = self._mentions(entry, old)
        except FieldError as error:
            self.faults.append(Fault(row, error.field, message_of(error)))
            return None
        now = entry.model_dump(mode="json", include=set(values))
        differences = [
            Difference(name, written(was[name]), written(now[name]))
            for name in was
            if was[name] != now[name]
            and not (old and name in mentions and mentions[name] == old.by_id.get(name))
        ]
        if old and old.name != entry.name:
            mentions |= {name: cells.get(name, "") for name in entry.hidden}
        if built_in:
            self._check_correctable(built_in, differences, row)
        if len(self.faults) > before:
            return None
        stored = self._note(key, old, entry, differences, row)
        if old is None or differences or (confirms and old.origin is not Origin.PRINTED):
            fields = (
                entry.values
                if built_in
                else {name: value for name, value in now.items() if value is not None}
            )
            self._changes[key] = fields | mentions | {name: stored[name] for name in EXTRAS if name in stored}
        return entry

    def _note(
        self, key: EntryKey, old: Entry | None, entry: Entry, differences: list[Difference], row: int | None
    ) -> dict[str, Any]:
        """As added, changed or renamed. A sheet's row enables a disabled entry. Returns what is stored."""
        stored = self._stored(key)
        if old is None or (row and stored.pop(DISABLED, False)):
            self.added.append(entry.name)
            self._changes[key] = stored or None
        elif differences:
            self.changed.append(Changed(old.name, differences))
        if old and old.name != entry.name:
            self._renamed[key] = entry.name
        return stored

    def _read(
        self, key: EntryKey, cells: Mapping[str, str], was: Mapping[str, Any], row: int | None
    ) -> dict[str, Any]:
        """The values of the cells that differ from what the entry `was`. For a new entry, of every column."""
        values = {}
        for column in columns_of(self.contents.whole.entry_type(key.kind)):
            cell = cells.get(column.name)
            if was and (cell is None or cell == written(was[column.name])):
                continue
            try:
                values[column.name] = column.read(cell or "")
            except ValueError as error:
                self.faults.append(Fault(row, column.name, message_of(error)))
        return values

    def _check_correctable(self, built_in: Entry, differences: list[Difference], row: int | None) -> None:
        for column, was, _now in differences:
            if built_in.origin is Origin.PRINTED:
                self.faults.append(
                    Fault(row, column, _("the rules print it, so it stays “{value}”", value=was))
                )
            elif column in built_in.fixed:
                self.faults.append(
                    Fault(row, column, _("the rules rest on it, so it stays “{value}”", value=was))
                )

    def _checked(
        self, key: EntryKey, values: dict[str, Any], row: int | None, unread: set[str]
    ) -> Entry | None:
        try:
            entry = self.contents.whole.entry_type(key.kind).model_validate(
                {**values, "id": key.id, "origin": Origin.MINE}
            )
        except ValidationError as error:
            for fault in error.errors(include_url=False):
                column = (
                    str(fault["loc"][0])
                    if fault["loc"]
                    else getattr(fault.get("ctx", {}).get("error"), "field", "")
                )
                # A rule over several fields cannot be judged while one of them is unread.
                if column not in unread and (fault["loc"] or not unread):
                    self.faults.append(Fault(row, column, problem_of(fault)))
            return None
        return None if unread else entry

    def set_extra(self, key: str, name: str, value: str | bool) -> None:
        stored = self._stored(key) | {name: value}
        self._changes[key] = {
            name: value for name, value in stored.items() if value or name not in EXTRAS
        } or None

    def remove(self, key: str) -> None:
        """A built-in entry is only disabled."""
        self.removed.append(self.contents.whole.entry(key).name)
        if self.is_built_in(key):
            self.set_extra(key, DISABLED, True)
        else:
            self._changes |= dict.fromkeys([key, *self.contents.whole.parts_of(key)])

    def reset(self, key: str) -> None:
        self._changes[key] = None

    def checked(self) -> Changes:
        """Raises unless the box would be sound as a whole."""
        renamed, self._renamed = self._renamed, {}
        for key, cells in self.contents.whole.following(renamed) if renamed else ():
            if key not in self._changes:
                self.put(key, self.contents.whole.entry(key).by_id | cells, self._rows.get(key))
        if self._changes:
            self._check_whole()
        if self.faults:
            raise Faulty(self.faults)
        if not self._changes:
            return {}
        return self._by_id | self._changes | by_id(self.result.stored, self.result.whole)

    def _check_whole(self) -> None:
        everything = self.contents.stored | self._by_id | self._changes
        stored = {key: values for key, values in everything.items() if values is not None}
        try:
            whole, pack = merge(self.contents.built_in, stored, "")
        except DamagedPack as damage:
            raise Faulty([*self.faults, Fault(None, "", damage.fault)]) from None
        self.result = self.contents._replace(stored=stored, whole=whole, pack=pack)
        # A fault in what was typed comes first: the entries that it upsets need no change once it is mended.
        self._check_entries([key for key in self._changes if key in stored])
        if not self.faults:
            self._check_entries([key for key in stored if key not in self._changes])

    def _check_entries(self, keys: list[str]) -> None:
        whole = self.result.whole
        for key in keys:
            entry = whole.entry(key)
            if lost := self._loses(entry):
                self.faults.append(_no_longer_fits(entry, _("it needs {entry}", entry=lost)))
                continue
            try:
                whole.check_entry(entry)
                for link in whole.missing(entry) if key in self._rows else ():
                    raise whole.unknown(entry, link)
            except ValueError as error:
                if key in self._rows:
                    self.faults.append(Fault(self._rows[key], getattr(error, "field", ""), message_of(error)))
                else:
                    self.faults.append(_no_longer_fits(entry, message_of(error)))

    def _loses(self, entry: Entry) -> str:
        """The name of an entry that this one mentions, and that is being deleted."""
        had = (
            (self.contents.whole.of_kind(entry.mentions[link.column]), link)
            for link in self.result.whole.missing(entry)
        )
        return next((kind[link.id].name for kind, link in had if link.id in kind), "")


def _no_longer_fits(entry: Entry, problem: str) -> Fault:
    return Fault(
        None,
        "",
        _("{entry} would no longer fit ({problem}). Change it first", entry=entry.name, problem=problem),
    )
