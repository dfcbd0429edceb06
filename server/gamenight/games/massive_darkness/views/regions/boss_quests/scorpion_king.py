"""The Scorpion King: the Poisonous Mobs that lock the door, and then the traps and Oases."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gamenight.engine import OfferReport, Offers, _
from gamenight.games.massive_darkness.rules.quests.locked_door import Door
from gamenight.games.massive_darkness.rules.quests.progress import TRAPS
from gamenight.games.massive_darkness.rules.quests.scorpion_king.poisonous_mobs import POISONOUS_MOBS
from gamenight.games.massive_darkness.rules.quests.scorpion_king.quest import DesertPanel
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.figures import HeroView
from gamenight.games.massive_darkness.views.regions.boss_quests.tally import Tally

_DOORS = {Door.LOCKED: _("door locked"), Door.UNLOCKED: _("door unlocked"), Door.OPEN: _("door open")}


@dataclass(frozen=True)
class PoisonousMobs:
    layout: ClassVar[str] = "poisonous_mobs"
    panel: DesertPanel
    offers: Offers

    @property
    def killed(self) -> Tally:
        return Tally("poison", _("Poisonous Mobs killed"), self.panel.mobs_killed, POISONOUS_MOBS)

    @property
    def door(self) -> str:
        return _DOORS[self.panel.door]

    @property
    def toward_the_boss(self) -> Offers:
        return self.offers.only(*verbs.TOWARD_THE_BOSS)


class DesertRow(NamedTuple):
    hero: HeroView
    trap: OfferReport | None
    oasis: OfferReport | None


@dataclass(frozen=True)
class DesertLair:
    layout: ClassVar[str] = "desert_lair"
    panel: DesertPanel
    heroes: tuple[HeroView, ...]
    offers: Offers

    @property
    def traps(self) -> Tally:
        return Tally("poison", _("Traps with Poison"), self.panel.traps, TRAPS)

    @property
    def rows(self) -> list[DesertRow]:
        if not self.offers:
            return []
        return [
            DesertRow(hero, self.offers.get("step_on_trap", hero.id), self.offers.get("enter_oasis", hero.id))
            for hero in self.heroes
        ]
