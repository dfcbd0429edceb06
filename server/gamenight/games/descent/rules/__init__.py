"""The rules of play, in a folder for each chapter.

| Folder | Rules |
|---|---|
| `components` | Figures and their tokens, fatigue, dice, numbers changed by hand, and the TV's big moments |
| `setup` | Who is the Overlord, and who plays which hero |
| `party` | Late guests, sitting out, and what follows the party's size |
| `turns` | The round, the heroes' four actions, and the Overlord's turn |
| `orders` | Aim, Dodge, Guard and Rest |
| `movement` | Movement points, doors, glyphs, pits and stairs |
| `combat` | An attack from its declaration to wounds and death |
| `abilities` | Blast, Breath, Knockback, Undying and the other special abilities |
| `effects` | What skills and treasures do at their moments, and familiars |
| `overlord` | Threat, cards, spawning, traps and powers |
| `items` | Gear, potions, chests and treasures |
| `town` | The shop, training, skills and healing |
| `quests` | Conquest, the objective, areas and quest files |
| `map` | The geometry of a drawn map: adjacency, sight and reach |

`rulesets` lists where the summary and the printed rulebook differ.
"""
