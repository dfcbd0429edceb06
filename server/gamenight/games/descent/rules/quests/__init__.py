"""A quest, and how it is won or lost.

| File | Holds |
|---|---|
| `quest`, `named_monsters` | The types of areas and chests, and a monster with a name of its own |
| `conquest`, `goals`, `result` | Conquest and both endings, the objectives that a map checks, and who won |
| `preparing`, `areas`, `revealing` | Preparing areas in secret, the offers to show one, and what that does |
| `quest_file`, `loading`, `review` | A quest as it is saved, opening one, and the faults in a drawn one |
| `starter` | The quest that comes with the app |
"""
