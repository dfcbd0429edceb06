"""The dragons' numbers and text, as the players have read them off their cards."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from gamenight.engine import Entry, Note, Pack
from gamenight.games.draco_magi.dragons import NAMES, art_of


class Dragon(Entry):
    breath: Annotated[int, Field(title="Breath (0 for no ranged attack)", ge=0, le=20)] = 0
    shield: Annotated[int, Field(ge=0, le=20)] = 0
    melee: Annotated[int, Field(ge=0, le=20)] = 0
    text: Note = ""

    @property
    def art(self) -> str:
        return art_of(self.id)


class DracoPack(Pack):
    growing = ("dragons",)

    dragons: Annotated[dict[str, Dragon], Field(title="Dragons")]

    def places(self, kind: str) -> Mapping[str, str]:
        return NAMES

    def check_entry(self, entry: Entry) -> None:
        if entry.id not in NAMES:
            raise ValueError(f"the dragons are {', '.join(sorted(NAMES))}")
