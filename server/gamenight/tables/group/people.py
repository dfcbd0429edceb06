"""The people who have played here. Being one of them grants no seat and no secret."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, Self

from gamenight.engine import Avatar, Control, _, likeness, pgettext
from gamenight.engine.refusals import Illegal, Malformed, Missing
from gamenight.store import group, queries
from gamenight.store.database import Database
from gamenight.tables.info import NAME, Arrival, Seat, TableInfo
from gamenight.tables.tokens import new_token

COLOURS = {
    "gold": pgettext("colour", "Gold"),
    "sky": pgettext("colour", "Sky blue"),
    "green": pgettext("colour", "Green"),
    "pink": pgettext("colour", "Pink"),
    "violet": pgettext("colour", "Violet"),
    "orange": pgettext("colour", "Orange"),
    "teal": pgettext("colour", "Teal"),
    "red": pgettext("colour", "Red"),
    "blue": pgettext("colour", "Blue"),
    "white": pgettext("colour", "White"),
}
EMBLEMS = {
    "fox": pgettext("emblem", "Fox"),
    "raven": pgettext("emblem", "Raven"),
    "wolf": pgettext("emblem", "Wolf"),
    "butterfly": pgettext("emblem", "Butterfly"),
    "cat": pgettext("emblem", "Cat"),
    "dolphin": pgettext("emblem", "Dolphin"),
    "hedgehog": pgettext("emblem", "Hedgehog"),
    "bat": pgettext("emblem", "Bat"),
    "squirrel": pgettext("emblem", "Squirrel"),
    "anchor": pgettext("emblem", "Anchor"),
    "castle": pgettext("emblem", "Castle"),
    "feather": pgettext("emblem", "Feather"),
    "mushroom": pgettext("emblem", "Mushroom"),
    "moon": pgettext("emblem", "Moon"),
}


class Person(NamedTuple):
    id: int
    name: str
    avatar: Avatar
    token: str
    former_names: tuple[str, ...] = ()

    def is_called(self, name: str) -> bool:
        return likeness(name) in map(likeness, (self.name, *self.former_names))

    def renamed(self, name: str, also: Iterable[str] = ()) -> Self:
        known = {likeness(each): each for each in (*self.former_names, self.name, *also)}
        known.pop(likeness(name), None)
        return self._replace(name=name, former_names=tuple(known.values()))


class People:
    """Everyone, as one transaction finds them. The methods that change somebody write through to it."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._rows = {row.id: row for row in group.people(db)}

    @property
    def all(self) -> list[Person]:
        return [_person(row) for row in self._rows.values() if row.name]

    def get(self, id: int | None) -> Person | None:
        """Somebody who has been merged is the one whom they were merged with."""
        row = self._rows.get(id or 0)
        while row and row.merged_into:
            row = self._rows[row.merged_into]
        return _person(row) if row and row.name else None

    def require(self, id: int) -> Person:
        if person := self.get(id):
            return person
        raise Missing("no_such_person", _("That person is not in the group, or not any more."))

    def with_token(self, token: str) -> Person | None:
        return self.get(next((row.id for row in self._rows.values() if row.token == token), None))

    def called(self, name: str, but: Collection[int] = ()) -> Person | None:
        """Whoever has the name now comes before whoever once had it."""
        found = [person for person in self.all if person.is_called(name) and person.id not in but]
        return min(found, key=lambda person: likeness(person.name) != likeness(name), default=None)

    def add(self, name: str) -> Person:
        avatars = [person.avatar for person in self.all]
        colours, emblems = Counter(a.colour for a in avatars), Counter(a.emblem for a in avatars)
        avatar = Avatar(min(COLOURS, key=colours.__getitem__), min(EMBLEMS, key=emblems.__getitem__))
        return self._save(Person(max(self._rows, default=0) + 1, name, avatar, new_token()))

    def rename(self, id: int, name: object) -> None:
        person, name = self.require(id), NAME.check_text(name)
        if any(likeness(other.name) == likeness(name) for other in self.all if other.id != person.id):
            message = _("Somebody else is called {name}. If the two are one person, merge them.", name=name)
            raise Illegal("name_taken", message)
        self._save(person.renamed(name))

    def choose_avatar(self, id: int, colour: str | None, emblem: str | None) -> None:
        person = self.require(id)
        avatar = Avatar(colour or person.avatar.colour, emblem or person.avatar.emblem)
        if avatar.colour not in COLOURS or avatar.emblem not in EMBLEMS:
            raise Malformed("bad_value", _("There is no such colour or emblem."))
        self._save(person._replace(avatar=avatar))

    def merge(self, id: int, into: int) -> None:
        gone, kept = self.require(id), self.require(into)
        if gone != kept:
            self._save(kept.renamed(kept.name, also=(*gone.former_names, gone.name)))
            self._save(gone._replace(name="", former_names=()), merged_into=kept.id)

    def forget(self, id: int) -> None:
        self._save(self.require(id)._replace(name="", former_names=()))

    def seat(self, info: TableInfo, arrivals: Mapping[int, Arrival]) -> None:
        """Finds out who sits in these seats, which are new or have new names."""
        for seat in info.seats:
            if seat.number in arrivals and seat.control is not Control.BOT and not info.is_demo:
                others = [p.id for other in info.seats if other is not seat and (p := self.get(other.person))]
                was, person = self.get(seat.person), self._who_is_in(seat, arrivals[seat.number], others)
                if was and was.id != person.id and info.head is None and self._is_only_here(was):
                    # A regular has mistyped their name on a new phone, and mended it.
                    self._save(was._replace(name=""), merged_into=person.id)
                seat.person = person.id
        self.show_avatars(info)

    def show_avatars(self, info: TableInfo) -> None:
        for seat in info.seats:
            seat.avatar = person.avatar if (person := self.get(seat.person)) else None

    def _who_is_in(self, seat: Seat, arrival: Arrival, others: Collection[int]) -> Person:
        own = self.get(arrival.person)
        if own and own.is_called(seat.name) and own.id not in others:
            return own
        if not arrival.is_namesake and (known := self.called(seat.name, but=others)):
            return known
        if not (was := self.get(seat.person)):
            return self.add(seat.name)
        # A regular's new name is for tonight. A newcomer's mends a slip of the thumb.
        return was if group.has_played(self._db, was.id) else self._save(was._replace(name=seat.name))

    def _is_only_here(self, person: Person) -> bool:
        tables = queries.codes_holding(self._db, f'"person":{person.id},')
        return len(tables) == 1 and not group.has_played(self._db, person.id)

    def _save(self, person: Person, merged_into: int | None = None) -> Person:
        former_names = json.dumps(person.former_names)
        row = group.PersonRow(person.id, person.name, *person.avatar, person.token, former_names, merged_into)
        group.save_person(self._db, row)
        self._rows[person.id] = row
        return person


def _person(row: group.PersonRow) -> Person:
    avatar = Avatar(row.colour, row.emblem)
    return Person(row.id, row.name, avatar, row.token, tuple(json.loads(row.former_names)))
