"""People's and cards' names, as the eye tells them apart."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

import regex

from gamenight.engine.messages import joined

_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\N{BRAILLE PATTERN BLANK}]")
# Cyrillic and Greek letters that pass for Latin ones, as capitals or as small letters.
_AS_LATIN = str.maketrans("авекмнорстухѕіјαβεζηικμνορτυχ", "abekmhopctyxsijabezhikmnoptyx")


def visible(text: str) -> str:
    return _UNSEEN.sub("", text)


@lru_cache(maxsize=1024)
def likeness(name: str) -> str:
    """Equal for names that look alike."""
    return " ".join(unicodedata.normalize("NFKC", visible(name)).casefold().translate(_AS_LATIN).split())


def told_apart(names: Sequence[str]) -> list[str]:
    """The names in order. Of those that look alike the first stays, and the others get a number."""
    taken, seen, labels = {likeness(name) for name in names}, dict[str, Iterator[int]](), []
    for name in names:
        label = name
        if (like := likeness(name)) in seen:
            label = next(each for n in seen[like] if likeness(each := joined([name, n], " ")) not in taken)
            taken.add(likeness(label))
        seen.setdefault(like, count(2))
        labels.append(label)
    return labels


def initials(names: Sequence[str]) -> list[str]:
    """Two whole characters for each pawn, and no two pawns alike."""
    return list(_initials(tuple(names)))


@lru_cache(maxsize=256)
def _initials(names: tuple[str, ...]) -> list[str]:
    spelt = [
        [each for each in regex.findall(r"\X", name) if visible(each).strip()] or ["?"] for name in names
    ]
    short = [each[0] + each[-1] if each[-1].isdigit() and each[1:] else "".join(each[:2]) for each in spelt]
    likes = [likeness(each) for each in short]
    taken = {like for like in likes if likes.count(like) == 1}
    for place, (first, *rest) in enumerate(spelt):
        if likes.count(likes[place]) > 1:
            seconds = [place + 1, *rest[1:], *range(1, len(names) + 1)]
            short[place] = next(
                each for second in seconds if likeness(each := f"{first}{second}") not in taken
            )
            taken.add(likeness(short[place]))
    return short
