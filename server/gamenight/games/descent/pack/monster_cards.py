"""A monster's reference card. A normal monster and its master have one each."""

from types import MappingProxyType
from typing import Annotated

from pydantic import Field

from gamenight.engine import Note, _, pgettext
from gamenight.games.descent.pack.attack_dice import Armed, Trait
from gamenight.games.descent.pack.hero_sheets import Life
from gamenight.games.descent.pack.monster_types import portrait
from gamenight.games.descent.pack.overlord_cards import Small


class MonsterCard(Armed):
    noun = _("normal monster")
    worded = ("name", "text")
    fixed = ("name", "master")
    mentions = MappingProxyType({"breed": "monsters"})
    hidden = ("breed",)
    master: Annotated[bool, Field(title=_("It is a master"))] = False
    attack: Annotated[Trait, Field(title=pgettext("noun", "Attack"))]
    speed: Annotated[Small, Field(title=_("Speed"))]
    armor: Annotated[Small, Field(title=_("Armor"))]
    wounds_2: Annotated[Life, Field(title=_("Wounds, 2 players"))]
    wounds_3: Annotated[Life, Field(title=_("Wounds, 3 players"))]
    wounds_4: Annotated[Life, Field(title=_("Wounds, 4 players"))]
    wounds_5: Annotated[Life, Field(title=_("Wounds, 5 players"))]
    spaces: Annotated[int, Field(title=_("Spaces: 1, 2, 4 or 6"), ge=1, le=6)] = 1
    text: Annotated[Note, Field(title=_("Anything else"))] = ""
    breed: Annotated[Note, Field(exclude_if=lambda normal: not normal)] = ""
    """A master's normal monster."""

    @property
    def art(self) -> str:
        return portrait(self.id) or "spawn"

    def wounds(self, players: int) -> int:
        return (self.wounds_2, self.wounds_3, self.wounds_4, self.wounds_5)[players - 2]
