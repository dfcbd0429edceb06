"""The dragons' numbers and text, as the players have read them off their cards."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from gamenight.engine import Entry, Note, Pack, _, pgettext
from gamenight.games.draco_magi.rules.components.dragons import NAMES, art_of


class Dragon(Entry):
    worded = ("name", "text")

    breath: Annotated[int, Field(title=_("Breath (0 for no ranged attack)"), ge=0, le=20)] = 0
    shield: Annotated[int, Field(title=pgettext("dragon's number", "Shield"), ge=0, le=20)] = 0
    melee: Annotated[int, Field(title=pgettext("dragon's number", "Melee"), ge=0, le=20)] = 0
    text: Annotated[Note, Field(title=_("Text"))] = ""

    @field_validator("name")
    @classmethod
    def _as_a_message(cls, name: str, info: ValidationInfo) -> str:
        """The app names an entered card, and My box stores that name in English."""
        own = NAMES.get(info.data.get("id", ""))
        return own if own and own == name else name

    @property
    def has_numbers(self) -> bool:
        """One that was only photographed has none."""
        return bool(self.breath or self.shield or self.melee)

    @property
    def art(self) -> str:
        return art_of(self.id)


class DracoPack(Pack):
    growing = ("dragons",)

    dragons: Annotated[dict[str, Dragon], Field(title=_("Dragons"))]

    def places(self, kind: str) -> Mapping[str, str]:
        return NAMES

    def check_entry(self, entry: Entry) -> None:
        if entry.id not in NAMES:
            raise ValueError(_("the dragons are {ids}", ids=", ".join(sorted(NAMES))))
