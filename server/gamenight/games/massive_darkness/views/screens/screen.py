"""The regions that more than one screen shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from gamenight.engine import Offers, SeatReport
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.lair import LairView
from gamenight.games.massive_darkness.views.regions.lair import LairBoard, LairHeroes, LairLegend, LairStatus
from gamenight.games.massive_darkness.views.regions.manipulation import Manipulation
from gamenight.games.massive_darkness.views.regions.quest import Objectives, QuestEnding, QuestSetup
from gamenight.games.massive_darkness.views.regions.rounds import RoundStatus
from gamenight.games.massive_darkness.views.regions.sitting_out import SittingOut
from gamenight.games.massive_darkness.views.regions.skills import SkillCards, SkillPicking
from gamenight.games.massive_darkness.views.regions.tracks import BossTrack, DarknessPhase, DarknessTrack
from gamenight.games.massive_darkness.views.table import Situation, View

_MOST_REMINDERS = 3
SituationPanel = QuestSetup | DarknessPhase | SkillPicking | Manipulation | QuestEnding


@dataclass(frozen=True)
class LairRegions:
    status: LairStatus
    checklist: tuple[str, ...]
    board: LairBoard
    legend: LairLegend
    heroes: LairHeroes


@dataclass
class Screen:
    for_host: ClassVar[bool] = False
    has_controls: ClassVar[bool] = True

    view: View
    offers: Offers
    seats: Sequence[SeatReport]

    def __post_init__(self) -> None:
        lair = self.view.lair
        self.lair = self._lair_regions(lair) if lair and self.view.scene is Situation.LAIR else None
        """While it takes the place of the Dungeon."""

    def _lair_regions(self, lair: LairView) -> LairRegions:
        return LairRegions(
            LairStatus.of(lair),
            lair.checklist,
            LairBoard(lair, self.offers.only(*verbs.LAIR_BOARD)),
            LairLegend.of(lair, self.for_host),
            self._lair_heroes(lair),
        )

    def _lair_heroes(self, lair: LairView) -> LairHeroes:
        return LairHeroes(lair.raiders, self.for_host)

    @property
    def round_status(self) -> RoundStatus:
        return RoundStatus(self.view.clock, self.offers.get("adjust", "lifebringers"))

    @property
    def sitting_out(self) -> SittingOut | None:
        """On a phone, those of the other seats."""
        heroes = [hero for hero in self.view.sitting_out if hero.seat != self.view.you]
        return SittingOut.of(heroes, self.offers, self.for_host)

    @property
    def track(self) -> DarknessTrack | BossTrack:
        view, move = self.view, self.offers.get("move_marker")
        if view.fight:
            return BossTrack(view.fight, move, correctable=self.for_host and not view.outcome)
        return DarknessTrack(view.track, move)

    @property
    def situation_panel(self) -> SituationPanel | None:
        """What the table is being asked about, if anything."""
        view, offers = self.view, self.offers
        match view.scene:
            case Situation.SETUP:
                return QuestSetup(
                    view.quest,
                    view.checklist,
                    view.stand_ins,
                    offers.only(*verbs.SETUP),
                    can_be_ticked=bool(offers),
                    for_host=self.for_host,
                )
            case Situation.DARKNESS:
                return DarknessPhase(next(space for space in view.track if space.marker), self.for_host)
            case Situation.PICKING:
                choosable = offers.get("take_skill") is not None
                known = (
                    SkillCards(view.known_skills, choosable=True) if choosable and view.known_skills else None
                )
                row = SkillCards(view.skill_row, choosable, self.for_host, is_still=not self.has_controls)
                return SkillPicking(view.heroes, row, known)
            case Situation.MANIPULATION:
                return Manipulation(
                    view.heroes,
                    offers.only(*verbs.MANIPULATION),
                    has_hero_tabs=not self.for_host,
                    attacks=offers.only("attack"),
                )
            case Situation.ENDING:
                return QuestEnding(view.quest)
        return None

    @property
    def loot(self) -> LairHeroes | None:
        """What each hero brings back from the Lair. While skills are chosen, the TV has no room for it."""
        view = self.view
        is_shown = view.scene is Situation.LOOT or (view.scene is Situation.PICKING and self.has_controls)
        return LairHeroes(view.lair.raiders, self.for_host) if view.lair and is_shown else None

    @property
    def instruction(self) -> str:
        return "" if self.view.quest.result else self.view.instruction

    @property
    def reminders(self) -> tuple[str, ...]:
        """The latest few. The log has the rest."""
        lines = dict.fromkeys(each.text for each in self.view.reminders if self._is_reminded(each.hero))
        return tuple(lines)[-_MOST_REMINDERS:]

    def _is_reminded(self, hero: int | None) -> bool:
        return True

    @property
    def objectives(self) -> Objectives:
        view = self.view
        return Objectives(
            view.quest,
            view.clock.dungeon_level,
            self.offers.only(*verbs.OBJECTIVES),
            self.for_host,
            not self.has_controls,
        )
