"""What a bot does. It decides from its seat's view and offers alone, and remembers nothing between moves.

| File | Holds |
|---|---|
| `deciding`, `wishes` | Which function judges each offer, and which of several wishes comes first |
| `no_map` | Play on a real board, which the bot cannot see |
| `reference`, `arms`, `scene` | The cards' numbers, what an attack is likely to do, and the map's figures |
| `tactics`, `aiming`, `attacks`, `dice` | Where a figure stands, whom it attacks, and changing a roll |
| `errands`, `hero_turn` | Where each hero is going, and the turn that takes it there |
| `loadout`, `gear`, `skills`, `familiars`, `real_cards` | The heroes' items and cards |
| `monsters`, `spawns`, `hand`, `traps`, `overlord_cards` | The Overlord |
"""

from gamenight.games.descent.bot.deciding import fill_on_a_map, fill_without_a_map, weigh, weigh_on_a_map
from gamenight.games.descent.bot.errands import NEARBY
from gamenight.games.descent.bot.monsters import ALERT
from gamenight.games.descent.bot.no_map import REPORTED, fill
from gamenight.games.descent.bot.scene import FAR
from gamenight.games.descent.bot.tactics import Tactics

__all__ = [
    "ALERT",
    "FAR",
    "NEARBY",
    "REPORTED",
    "Tactics",
    "fill",
    "fill_on_a_map",
    "fill_without_a_map",
    "weigh",
    "weigh_on_a_map",
]
