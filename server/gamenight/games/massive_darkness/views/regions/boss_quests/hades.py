"""Hades: who has collected Judgement where, and then whom he seizes."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gamenight.engine import OfferReport, Offers, Subject, _, ngettext
from gamenight.games.massive_darkness.rules.quests.hades.quest import JudgementPanel
from gamenight.games.massive_darkness.rules.quests.locked_door import Door
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.figures import HeroView

_DOORS = {
    Door.LOCKED: _("The door is locked."),
    Door.UNLOCKED: _("The door is unlocked."),
    Door.OPEN: _("The door is open."),
}


class JudgementCell(NamedTuple):
    zone: int
    is_collected: bool
    collect: OfferReport | None

    @property
    def description(self) -> str:
        if self.is_collected:
            return _("Zone {zone}: collected", zone=self.zone)
        return _("Zone {zone}: still to collect", zone=self.zone)


class CollectorRow(NamedTuple):
    hero: HeroView
    cells: list[JudgementCell]


@dataclass(frozen=True)
class JudgementZones:
    layout: ClassVar[str] = "judgement_zones"
    panel: JudgementPanel
    heroes: tuple[HeroView, ...]
    offers: Offers

    @property
    def rows(self) -> list[CollectorRow]:
        collected = dict(self.panel.grid)
        return [
            CollectorRow(
                hero, [self._cell(hero, zone, has) for zone, has in enumerate(collected[hero.id], 1)]
            )
            for hero in self.heroes
        ]

    def _cell(self, hero: HeroView, zone: int, is_collected: bool) -> JudgementCell:
        collect = None if is_collected else self.offers.get("collect_judgement", Subject(hero.id, zone))
        return JudgementCell(zone, is_collected, collect)

    @property
    def toward_the_boss(self) -> Offers:
        return Offers() if self.panel.door is Door.LOCKED else self.offers.only(*verbs.TOWARD_THE_BOSS)

    @property
    def door(self) -> str:
        return _DOORS[self.panel.door]


@dataclass(frozen=True)
class NextSeizure:
    """In a regular round of the fight."""

    layout: ClassVar[str] = "next_seizure"
    most_judged: tuple[str, ...]

    @property
    def heroes(self) -> str:
        match self.most_judged:
            case (only,):
                return only
            case (first, second):
                return _("{first} or {second}", first=first, second=second)
            case (first, second, third):
                return _("{first} or {second} or {third}", first=first, second=second, third=third)
        return ngettext("one of {count} hero", "one of {count} heroes", len(self.most_judged))


@dataclass(frozen=True)
class FinalJudgement:
    layout: ClassVar[str] = "final_judgement"
    seized: str | None
    """None until the players have broken a tie."""
    souls: int
