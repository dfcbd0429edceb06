"""The game's own dialogs. They are always on the page, so that they open at once and work offline."""

from dataclasses import dataclass

from gamenight.games.massive_darkness.views.regions.boss_quests.dark_ride import CharonDialog
from gamenight.games.massive_darkness.views.regions.dice import DiceDialog
from gamenight.games.massive_darkness.views.regions.enemies import TargetPad, WoundPad
from gamenight.games.massive_darkness.views.regions.exploring import ExploreDialog
from gamenight.games.massive_darkness.views.regions.spawning import SpawnDialog


@dataclass(frozen=True)
class Dialogs:
    hero_ids: tuple[int, ...]
    wound_pad: WoundPad
    spawn: SpawnDialog | None
    charon: CharonDialog | None
    dice: DiceDialog
    targets: TargetPad | None = None
    explore: ExploreDialog | None = None
