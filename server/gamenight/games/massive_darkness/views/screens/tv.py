"""The shared screen, which cannot scroll and so shows one thing beside the party."""

from gamenight.engine import NO_OFFERS
from gamenight.games.massive_darkness.views.regions.attacks import AttackPanel
from gamenight.games.massive_darkness.views.regions.heroes import Party
from gamenight.games.massive_darkness.views.regions.manipulation import ManipulationOnTheTv
from gamenight.games.massive_darkness.views.screens.dungeon import Dungeon
from gamenight.games.massive_darkness.views.screens.screen import Screen
from gamenight.games.massive_darkness.views.table import Situation


class Tv(Screen):
    has_controls = False

    @property
    def party(self) -> Party:
        return Party(self.view.heroes, is_still=True)

    @property
    def is_all_situation(self) -> bool:
        """The loot, and three whole cards, leave no room for the party."""
        return self.loot is not None or (self.view.scene is Situation.PICKING and bool(self.view.skill_row))

    @property
    def manipulation(self) -> ManipulationOnTheTv | None:
        """It gives way to an attack that a drawback calls for."""
        is_shown = self.view.scene is Situation.MANIPULATION and not self.view.attacks
        return ManipulationOnTheTv(self.view.heroes) if is_shown else None

    @property
    def dungeon(self) -> Dungeon | None:
        """None while the situation's panel takes its place."""
        is_shown = self.view.scene in (Situation.DUNGEON, Situation.DARKNESS)
        return Dungeon(self, self.view.heroes) if is_shown else None

    @property
    def attack(self) -> AttackPanel | None:
        """The one that is furthest along, or else the first."""
        attacks = sorted(self.view.attacks, key=lambda attack: not attack.is_rolled)
        return AttackPanel(attacks[0], NO_OFFERS, tuple(attacks[1:])) if attacks else None

    @property
    def next_objective(self) -> str | None:
        """A quest with a panel of its own leaves room for this one alone."""
        if self.view.tale is None:
            return None
        return next((objective.text for objective in self.view.quest.objectives if not objective.done), None)
