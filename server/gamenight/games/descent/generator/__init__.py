"""A new quest from a seed. `quests.generate` is all that others need.

| Module | Job |
|---|---|
| `difficulty` | Every number that sets how hard a quest is |
| `drawings`, `shapes` | The rooms, with their rubble, water and pits |
| `corridors`, `building`, `layout` | Where the rooms lie, and the doors and stairs between them |
| `rooms` | A room of the finished layout, and what has been put in it |
| `furnishing` | Glyphs, keys, chests, coins and the relic |
| `strength`, `named`, `monsters` | Who lives there |
| `words`, `stories` | The themes, and the text of each area |
"""
