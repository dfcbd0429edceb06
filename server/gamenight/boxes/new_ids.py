"""The id of a new entry: made from its name, or the vacant place that the rules have for it."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import count

from gamenight.boxes.columns import EMPTY, nearest
from gamenight.boxes.faults import not_known
from gamenight.engine import EntryKey, Pack, _, name_and_id, spellings, with_id


class NoId(Exception):
    def __init__(self, column: str, problem: str) -> None:
        super().__init__(problem)
        self.column, self.problem = column, problem


class NewIds:
    """For one edit, whose new entries must not meet each other."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._reserved: set[str] = set()
        self._suffixes: defaultdict[str, int] = defaultdict(int)
        self._places_by_spelling: dict[str, dict[str, list[str]]] = {}

    def reserve(self, key: str) -> None:
        self._reserved.add(key)
        self._in_use.add(EntryKey.parse(key).id)

    def id_for(self, kind: str, name: str, owner: str, free: Collection[str]) -> str:
        """`free` has the ids of entries that the new one may take over."""
        if (places := self._pack.places(kind)) is not None:
            if kind in self._pack.owned:
                return self._vacant_place(kind, places, "owner", owner, free)
            return self._vacant_place(kind, places, "name", name, free)
        stem = _stem_of(name)
        if stem in free and EntryKey(kind, stem) not in self._reserved:
            return stem
        if kind not in self._pack.growing:
            raise NoId("id", _("it is empty, and the rules have no place for another of these"))
        return self._unused(stem)

    @cached_property
    def _in_use(self) -> set[str]:
        """Of every kind, since a card's parts are filed under its id alone."""
        return {entry.id for _key, entry in self._pack.entries()}

    def _unused(self, stem: str) -> str:
        for number in count(self._suffixes[stem]):
            id = f"{stem}-v{number + 1}" if number else stem
            if id not in self._in_use:
                break
        self._suffixes[stem] = number + 1
        self._in_use.add(id)
        return id

    def _vacant_place(
        self, kind: str, places: Mapping[str, str], column: str, label: str, free: Collection[str]
    ) -> str:
        if not (ids := self._places_called(kind, places, label)):
            raise NoId(column, not_known(label, nearest(label, places.values())) if label else EMPTY)
        taken = self._pack.of_kind(kind)
        for id in ids:
            if EntryKey(kind, id) not in self._reserved and (id in free or id not in taken):
                return id
        problem = _("{owner} has no room for another: change one that is there", owner=places[ids[0]])
        raise NoId(column, problem)

    def _places_called(self, kind: str, places: Mapping[str, str], label: str) -> list[str]:
        """By their label, with its id or without, or by the id alone."""
        if kind not in self._places_by_spelling:
            self._places_by_spelling[kind] = defaultdict(list)
            for id, whose in places.items():
                for spelling in {whose, name_and_id(whose)[0], with_id("", id)}:
                    self._places_by_spelling[kind][_alike(spelling)].append(id)
        known, id_alone = self._places_by_spelling[kind], with_id("", name_and_id(label)[1])
        return known.get(_alike(label)) or known.get(_alike(id_alone), [])


def _alike(label: str) -> str:
    return spellings(label)[1]


def _stem_of(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))[:30].strip("-")
    if re.search("[a-z]{2}", stem):
        return stem
    return f"card-{hashlib.sha256(name.encode()).hexdigest()[:8]}"
