"""The names that a game's `figures` gives to the recap's plots."""

from typing import Self

from gamenight.engine.messages import Tagged


class Chapter(Tagged):
    """One of several numbered parts of a game, such as "Round 3". Any other part is a plain message."""

    __slots__ = ("heading", "number")
    number: int
    """Stands for the title along a plot's axis."""
    heading: str
    """Stands above plots of such parts, as "Round by round:" does."""

    def __new__(cls, title: str, number: int, heading: str) -> Self:
        self = super().__new__(cls, title)
        self.words, self.number, self.heading = title, number, heading
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[str, int, str]]:
        return type(self), (self.words, self.number, self.heading)


class Measure(Tagged):
    """A number that shares its scale with others, as each side's gems do. Any other is a plain message."""

    __slots__ = ("scale",)
    scale: str
    """A code. Plots with the same one have the same top, and show or hide together."""

    def __new__(cls, name: str, scale: str) -> Self:
        self = super().__new__(cls, name)
        self.words, self.scale = name, scale
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        return type(self), (self.words, self.scale)
