"""The rules, in one folder for each chapter of the books.

| Folder | Rules |
|---|---|
| `rounds` | The four phases, and the Darkness and Boss tracks |
| `heroes` | The party, its numbers, turns, levels, KO and Lifebringers |
| `combat` | Attacks, their dice and odds, Wounds to enemies, and the XP for a kill |
| `enemies` | Spawning and activating Mobs and Roaming Monsters |
| `roaming_monsters` | What the base game's four do when they activate |
| `treasure` | The Treasure bag, loot, chests and Fountains |
| `draconic` | The Draconic track's icons, skills, Marks, Manipulation and the Cultists |
| `nightmare` | The Dragon's Nightmare |
| `darkbringer_enemies` | Darkbringer's Roaming Monsters and Mobs |
| `quests` | Setup, objectives, campaigns, boss fights, and the quests with rules of their own |

`figures` are the heroes, enemies and companions as the state holds them. `pack_corrections` brings a table in
line when the host corrects a number, and `highlights` has the TV's big moments.
"""
