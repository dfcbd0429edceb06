"""Kits: packs that the host puts together whole, by ticking parts. A table pins the one it starts with."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import model_validator

from gamenight.engine.entries import Entry, Origin
from gamenight.engine.messages import _, joined
from gamenight.engine.names import likeness
from gamenight.engine.packs import Pack
from gamenight.engine.wording import listed, suggestion


class Reference(NamedTuple):
    """A field that holds the name of an entry of this kind. Left empty, it means the first."""

    kind: str
    is_list: bool = False
    """It holds any number of names, with commas between them. Left empty, it means none."""

    def names_in(self, typed: str) -> list[str]:
        return listed(typed) if self.is_list else [typed] if typed else []


class KitEntry(Entry):
    """The editor makes its form and its sheet from the fields. A field's description is its hint."""

    references: ClassVar[Mapping[str, Reference]] = MappingProxyType({})
    has_picture: ClassVar[bool] = False
    other_titles: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """What else people write above a column, each with the field that it means."""

    origin: Origin = Origin.MINE


class KitPart(NamedTuple):
    """One tick in the editor."""

    title: str
    about: str
    icon: str
    kinds: tuple[str, ...]
    """The kinds of entry that it holds. The first is also its id."""
    starters: tuple[Mapping[str, Any], ...]
    """The entries of that first kind that ticking it adds."""

    @property
    def id(self) -> str:
        return self.kinds[0]


class Kit(Pack):
    """Its kinds are of `KitEntry`, are empty by default, and keep their order."""

    parts: ClassVar[tuple[KitPart, ...]] = ()
    most: ClassVar[Mapping[str, int]] = MappingProxyType({})
    """How many entries each kind may have. A kind of one is a form of settings."""

    @classmethod
    def entry_type(cls, kind: str) -> type[KitEntry]:
        entry_type = super().entry_type(kind)
        assert issubclass(entry_type, KitEntry)
        return entry_type

    @classmethod
    def is_named_by_others(cls, kind: str) -> bool:
        return any(r.kind == kind for each in cls.kinds() for r in cls.entry_type(each).references.values())

    @classmethod
    def check_room(cls, kind: str, count: int) -> None:
        if count > (most := cls.most[kind]):
            problem = _(
                "“{kind}” has {count:,} entries, and the limit is {most:,}",
                kind=cls.kinds()[kind],
                count=count,
                most=most,
            )
            raise ValueError(problem)

    @model_validator(mode="after")
    def _within_its_limits(self) -> Self:
        for kind in self.kinds():
            self.check_room(kind, len(self.of_kind(kind)))
        return self

    @model_validator(mode="after")
    def _names_what_it_has(self) -> Self:
        for kind in self.kinds():
            for field, reference in self.entry_type(kind).references.items():
                self._check_references(kind, field, reference)
        return self

    def _check_references(self, kind: str, field: str, reference: Reference) -> None:
        names = [entry.name for entry in self.of_kind(reference.kind).values()]
        likes, title = [*map(likeness, names)], self.kinds()[reference.kind]
        if twin := next((name for name in names if likes.count(likeness(name)) > 1), None):
            raise ValueError(_("“{kind}” has “{name}” twice", kind=title, name=twin))
        for entry in self.of_kind(kind).values():
            for name in reference.names_in(getattr(entry, field)):
                if likeness(name) not in likes:
                    problem = _(
                        "“{entry}” needs “{name}”, which is not in “{kind}”",
                        entry=entry.name,
                        name=name,
                        kind=title,
                    )
                    raise ValueError(joined([problem, suggestion(name, names)], ""))

    def referred_to(self, entry: KitEntry, field: str) -> list[str]:
        """The ids of the entries that one of its `references` names."""
        reference = entry.references[field]
        there = self.of_kind(reference.kind)
        likes = {*map(likeness, reference.names_in(getattr(entry, field)))}
        if not likes and not reference.is_list:
            return list(there)[:1]
        return [id for id, other in there.items() if likeness(other.name) in likes]

    def warnings(self) -> Iterator[str]:
        """What its maker may have overlooked. It can be played all the same."""
        return iter(())
