"""The laptop: all that is public, with every hero's counters."""

from dataclasses import dataclass
from functools import cached_property

from gamenight.engine import Control
from gamenight.games.descent.views.screens.answers import Answers
from gamenight.games.descent.views.screens.card_uses import Use, uses_of
from gamenight.games.descent.views.screens.dialogs import Dialogs
from gamenight.games.descent.views.screens.gear import Kit
from gamenight.games.descent.views.screens.heroes import HeroCard, party
from gamenight.games.descent.views.screens.map import MapWindow
from gamenight.games.descent.views.screens.parts import NO_TABS
from gamenight.games.descent.views.screens.quest import QuestPanel, TurnPanel
from gamenight.games.descent.views.screens.screen import Screen


@dataclass(frozen=True)
class Dashboard(Screen):
    @property
    def party(self) -> tuple[HeroCard, ...]:
        return party(self.view.heroes, self.seats, self.offers, self.can_hit)

    @property
    def map(self) -> MapWindow | None:
        return MapWindow(self.view, self.view.map, self.offers) if self.view.map else None

    @property
    def quest(self) -> QuestPanel:
        complete = self.offers.get("complete_objective")
        has_moves = complete is not None  # A watcher has none.
        return QuestPanel(self.view.quest, complete, can_edit=has_moves, can_correct=has_moves)

    @property
    def turn(self) -> TurnPanel | None:
        """The map leaves room for one line, and a hero's is in the answers."""
        turn = self.view.activation if self.on_map else self.view.turn or self.view.activation
        return TurnPanel(turn, with_reminders=not self.on_map) if turn else None

    @property
    def answers(self) -> Answers:
        return Answers.of(self.view, self.offers, NO_TABS, uses=self._uses)

    @property
    def dialogs(self) -> Dialogs:
        kits = tuple(map(Kit.of, self.view.heroes))
        return Dialogs(self.offers, self.view.dice, self.on_map, kits=kits, uses=self._uses)

    @cached_property
    def _uses(self) -> tuple[Use, ...]:
        """Of the heroes who have no phone, and of the one whose turn it is."""
        at_laptop = {seat.seat for seat in self.seats if seat.control is Control.LAPTOP}
        heroes = [hero for hero in self.view.heroes if hero.active or hero.seat in at_laptop]
        return uses_of(heroes, self.offers, NO_TABS, is_shared=True)
