"""The recap's names where they are plain strings: from moves of release 0.1, or a game written for it.

Such a name carries nothing but its English, so it is read by that release's conventions.
"""

from gamenight.engine import Chapter


def scale_of(name: str) -> str:
    """Names that end in the same word share a scale."""
    return name.split()[-1]


def unit_of(title: str) -> str:
    return title.rpartition(" ")[0]


def chapter_of(title: str) -> str:
    """A title such as "Round 3" is a numbered chapter."""
    unit, _space, number = title.rpartition(" ")
    return Chapter(title, int(number), f"{unit} by {unit.lower()}:") if unit and number.isdecimal() else title
