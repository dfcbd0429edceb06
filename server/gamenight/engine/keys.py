"""Compound names. Each is the `str` that the API and saved files hold, and also knows its parts."""

from typing import Self


class EntryKey(str):
    """An entry of a pack, as in "cards.fireball"."""

    __slots__ = ("id", "kind")
    kind: str
    id: str

    def __new__(cls, kind: str, id: str) -> Self:
        self = super().__new__(cls, f"{kind}.{id}")
        self.kind, self.id = kind, id
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        return type(self), (self.kind, self.id)

    @classmethod
    def parse(cls, key: str) -> Self:
        if isinstance(key, cls):
            return key
        kind, _dot, id = key.partition(".")
        return cls(kind, id)


class Subject(str):
    """What an offer is about: a thing such as "h1", or a part of it such as "h1-crossbow"."""

    __slots__ = ("owner", "parts")
    owner: str
    parts: tuple[str, ...]

    def __new__(cls, owner: object, *parts: object) -> Self:
        words = tuple(map(str, (owner, *parts)))
        self = super().__new__(cls, "-".join(words))
        self.owner, self.parts = words[0], words[1:]
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[str, ...]]:
        return type(self), (self.owner, *self.parts)

    @classmethod
    def of(cls, about: str) -> Self:
        """In a plain `str`, the owner ends at the first hyphen."""
        return about if isinstance(about, cls) else cls(*about.split("-", 1))
