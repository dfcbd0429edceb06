"""Kinds of entry that several packs have."""

from typing import Annotated

from pydantic import Field

from gamenight.engine.dice import Die
from gamenight.engine.packs import Entry, Note


class Number(Entry):
    fixed = ("name",)
    value: Annotated[int, Field(ge=0, le=99)]


class DieEntry(Entry):
    """A game checks the faces in its own notation, and stores them joined by a comma and a space."""

    faces: Note

    @property
    def die(self) -> Die:
        return Die(self.name, tuple(self.faces.split(", ")))
