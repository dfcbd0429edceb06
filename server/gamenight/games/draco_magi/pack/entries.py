"""The dragons and battlefields, as the players have read them off their cards."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from gamenight.engine import Entry, Note, Pack, _, pgettext, slug
from gamenight.games.draco_magi.rules.components.battlefields import Gem, Site
from gamenight.games.draco_magi.rules.components.dragons import NAMES, art_of

NUMBERS = ("breath", "shield", "melee")
SITE_NAMES = {site.value: site.label for site in Site if site is not Site.OTHER}
OTHER_SIDES = {
    f"other-{number}": _("Other battlefield {number}", number=number)
    for number in range(1, 2 * (18 + 9) - len(SITE_NAMES) + 1)
}
"""Ids and names for the rest. The base game has 18 double-sided cards, and the expansion 9."""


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
    def unread(self) -> tuple[str, ...]:
        return () if self.has_numbers else NUMBERS

    @property
    def art(self) -> str:
        return art_of(self.id)


class PrintedGem(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    NONE = "none"
    ASK = "ask"
    """It has not been entered, or one entry stands for several cards."""

    @property
    def colour(self) -> Gem | None:
        return None if self in (PrintedGem.NONE, PrintedGem.ASK) else Gem(self.value)

    @property
    def label(self) -> str:
        if self.colour:
            return self.colour.label
        return _("No gem") if self is PrintedGem.NONE else _("Ask each time")


class BattlefieldEntry(Entry):
    """One side of a card."""

    worded = ("name", "text")

    gem: Annotated[PrintedGem, Field(title=_("Gem"))] = PrintedGem.ASK
    text: Annotated[Note, Field(title=_("Text"))] = ""

    @field_validator("name")
    @classmethod
    def _as_a_message(cls, name: str, info: ValidationInfo) -> str:
        id = info.data.get("id", "")
        own = SITE_NAMES.get(id) or OTHER_SIDES.get(id)
        return own if own and own == name else name

    @property
    def is_named(self) -> bool:
        """One that was only photographed goes by its number."""
        return self.name != OTHER_SIDES.get(self.id)

    @property
    def site(self) -> Site:
        """Whose ruling applies. A further card of one of the five is known by its name, such as Canyon 2."""
        name = self.id if self.id in SITE_NAMES else re.sub("^the-|-[0-9]+$", "", slug(self.name))
        return Site(name) if name in SITE_NAMES else Site.OTHER

    @property
    def art(self) -> str:
        return "battlefield"


class DracoPack(Pack):
    growing = ("dragons", "battlefields")

    dragons: Annotated[dict[str, Dragon], Field(title=_("Dragons"))]
    battlefields: dict[str, BattlefieldEntry] = Field(default_factory=dict, title=_("Battlefields"))

    def places(self, kind: str) -> Mapping[str, str] | None:
        return NAMES if kind == "dragons" else None

    def known_names(self, kind: str) -> Mapping[str, str]:
        """By id. A battlefield may have any other name too."""
        return NAMES if kind == "dragons" else SITE_NAMES

    def check_entry(self, entry: Entry) -> None:
        if isinstance(entry, Dragon) and entry.id not in NAMES:
            raise ValueError(_("the dragons are {ids}", ids=", ".join(sorted(NAMES))))
