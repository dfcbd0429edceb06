"""One entry's mention of another. It holds by id, and people see and type a name.

A name means the first entry that has it. Any entry can be written with its id in brackets, as in
"Cultist [cultist-v2]", and what is stored is only that: "[cultist-v2]".
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from gamenight.engine.names import likeness, told_apart
from gamenight.engine.wording import slug

_WITH_ID = re.compile(r"(.*?)\s*\[([a-z0-9-]{1,40})\]", re.IGNORECASE)
_SEPARATORS = re.compile(r"[,;\s]+")
_MISREAD_IN_A_LIST = re.compile(r"[,;]|\]$")


@dataclass(frozen=True, slots=True)
class Link:
    column: str
    id: str
    """Empty if nothing is called what was typed."""
    name: str = field(compare=False)
    by_name: bool = field(default=False, compare=False)
    """It was stored as a name, so a namesake takes the place of an entry that is disabled."""

    @property
    def stored(self) -> str:
        return with_id("", self.id) if self.id else self.name


def with_id(name: str, id: str) -> str:
    return f"{_SEPARATORS.sub(' ', name)} [{id}]".lstrip()


def name_and_id(typed: str) -> tuple[str, str]:
    found = _WITH_ID.fullmatch(typed.strip())
    return (found[1], found[2].lower()) if found else (typed.strip(), "")


def stored(links: Iterable[Link]) -> str:
    return ", ".join(link.stored for link in links)


@lru_cache(maxsize=2**16)
def spellings(name: str) -> tuple[str, str]:
    """As it may be typed, and as it looks."""
    return slug(name), likeness(slug(name))


class Directory:
    """Some entries by name, and what to call each so that no two are alike."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self.names = dict(names)
        self._typed: dict[str, str] = {}
        self._looking: dict[str, str] = {}
        for id, name in self.names.items():
            typed, looking = spellings(name)
            self._typed.setdefault(typed, id)
            self._looking.setdefault(looking, id)

    def called(self, name: str) -> str:
        typed, looking = spellings(name)
        return self._typed.get(typed) or self._looking.get(looking, "")

    def find(self, typed: str) -> str:
        """The id of the entry that is meant, or nothing."""
        name, id = name_and_id(typed)
        if id in self.names:
            # A name can itself end in something that looks like an id.
            return id if not name or self.agrees(typed) else self.called(typed) or id
        return self.called(typed) or (slug(typed) if slug(typed) in self.names else "")

    def agrees(self, typed: str) -> bool:
        """Whether it has an entry's id, with that entry's name before it or with none."""
        name, id = name_and_id(typed)
        if id not in self.names:
            return False
        return not name or spellings(with_id(name, id))[1] == spellings(with_id(self.names[id], id))[1]

    def is_first(self, id: str) -> bool:
        return self._looking[spellings(self.names[id])[1]] == id

    def label(self, id: str) -> str:
        """What to type for it in a list."""
        name = self.names[id]
        return name if self.is_first(id) and not _MISREAD_IN_A_LIST.search(name) else with_id(name, id)

    @cached_property
    def numbered(self) -> dict[str, str]:
        """For a table, where nobody types: "Cultist" and "Cultist 2"."""
        if len(self._looking) == len(self.names):
            return self.names
        labels = self.names.copy()
        stems = tuple({spellings(self.names[id])[1] for id in labels if not self.is_first(id)})
        near = [id for id, name in labels.items() if spellings(name)[1].startswith(stems)]
        labels.update(zip(near, told_apart([labels[id] for id in near]), strict=True))
        return labels


directory = lru_cache(maxsize=64)(Directory)
"""Most corrections change no name, and so leave a pack with the directories that it had."""
