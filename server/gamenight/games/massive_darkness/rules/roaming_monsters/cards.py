"""Each card's script."""

from gamenight.games.massive_darkness.pack.enemy_cards import Behaviour
from gamenight.games.massive_darkness.rules.enemies.script import Script
from gamenight.games.massive_darkness.rules.roaming_monsters import andra, ghoul, lyidan, ytheria

SCRIPTS: dict[Behaviour, Script] = {
    Behaviour.ANDRA: andra.activate,
    Behaviour.GHOUL: ghoul.activate,
    Behaviour.LYIDAN: lyidan.activate,
    Behaviour.YTHERIA: ytheria.activate,
}
