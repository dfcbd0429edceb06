"""The geometry of a drawn map. It knows the revealed terrain alone, so no answer betrays the fog.

| File | Holds |
|---|---|
| `grid` | Spaces, terrain, and which spaces touch |
| `sight`, `reach` | Line of sight, and where a figure can move |
| `aiming` | Sight for an attack, with the skills that bend it |
| `plan`, `dungeon` | The whole drawing, and how far a table has explored it |
| `board` | The revealed ground with the figures on it |
| `nearby` | The heroes beside a hero |
| `sites`, `placing` | Where a monster may be put down, and putting a figure there |
"""
