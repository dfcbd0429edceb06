"""The enemies and the quest's own panel, which stand together on every screen."""

from dataclasses import dataclass
from functools import cached_property

from gamenight.engine import OfferReport, Offers
from gamenight.games.massive_darkness.rules.quests.dark_ride.quest import RiverPanel
from gamenight.games.massive_darkness.rules.quests.hades.quest import JudgementPanel
from gamenight.games.massive_darkness.rules.quests.scorpion_king.quest import DesertPanel
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.figures import HeroView
from gamenight.games.massive_darkness.views.regions.boss_quests.dark_ride import SavedSouls, SoulRiver
from gamenight.games.massive_darkness.views.regions.boss_quests.hades import (
    FinalJudgement,
    JudgementZones,
    NextSeizure,
)
from gamenight.games.massive_darkness.views.regions.boss_quests.scorpion_king import DesertLair, PoisonousMobs
from gamenight.games.massive_darkness.views.regions.enemies import EnemyList, MarkButton
from gamenight.games.massive_darkness.views.regions.heroes import Companions
from gamenight.games.massive_darkness.views.screens.screen import Screen
from gamenight.games.massive_darkness.views.table import Situation, View

QuestPanel = (
    PoisonousMobs | DesertLair | JudgementZones | NextSeizure | FinalJudgement | SavedSouls | SoulRiver
)


@dataclass(frozen=True)
class Dungeon:
    screen: Screen
    heroes: tuple[HeroView, ...]
    """Those who get a row in the quest's panel."""
    mark_buttons: tuple[MarkButton, ...] = ()

    @property
    def _view(self) -> View:
        return self.screen.view

    @property
    def _offers(self) -> Offers:
        return Offers() if self._view.quest.result else self.screen.offers

    @property
    def _correctable(self) -> bool:
        return self.screen.for_host and not self._view.quest.result

    @property
    def _has_begun(self) -> bool:
        return self._view.scene is not Situation.SETUP

    @property
    def enemies(self) -> EnemyList:
        offers = self._offers.only(*verbs.ENEMY_ROW)
        return EnemyList(
            self._view.enemies, offers, self.mark_buttons, self._correctable, not self.screen.has_controls
        )

    @cached_property
    def quest_panel(self) -> QuestPanel | None:
        view = self._view
        if view.tale is None or view.quest.result or not self._has_begun:
            return None
        offers = self._offers.only(*verbs.QUEST_PANEL)
        match view.tale:
            case DesertPanel() if view.fight:
                return DesertLair(view.tale, self.heroes, offers)
            case DesertPanel():
                return PoisonousMobs(view.tale, offers)
            case JudgementPanel(final=True):
                return FinalJudgement(view.tale.seized, view.tale.souls)
            case JudgementPanel() if view.fight:
                return NextSeizure(view.tale.next_in_line)
            case JudgementPanel():
                return JudgementZones(view.tale, self.heroes, offers)
            case RiverPanel() if view.fight:
                return SoulRiver(view.tale, view.heroes, offers, self._correctable)
            case RiverPanel():
                return SavedSouls(view.tale.saved, offers)
        return None

    @property
    def enemies_come_first(self) -> bool:
        """In a fight the Boss is what players tap most, except while nothing can touch Hades."""
        if isinstance(self.quest_panel, FinalJudgement):
            return False
        return self._view.fight is not None and self.screen.has_controls

    @property
    def pinned_rules(self) -> tuple[str, ...] | None:
        view = self._view
        return view.tale.rules if view.tale and self._has_begun else None

    @property
    def start_boss_fight(self) -> OfferReport | None:
        """For a quest that has a Boss but no panel."""
        return self._offers.get("start_boss_fight") if self._has_begun and not self._view.tale else None

    @property
    def companions(self) -> Companions | None:
        figures = self._view.companions
        offers = self._offers.only("adjust_companion")
        return Companions(figures, offers, not self.screen.has_controls) if figures else None
