"""Combat.

| File | Has |
|---|---|
| `attack`, `sides` | An attack that is under way, and its figures, dice and modifiers |
| `declaring`, `rolling`, `finishing` | Its three steps, with their commands |
| `calling_off` | Its end when it is not applied |
| `abilities`, `outcome`, `odds` | What claws set off, what a roll comes to, and what it may come to |
| `entering_dice` | The dice that the players enter for a hero or an enemy |
| `wounds` | Wounds to an enemy, and the XP for a kill |
| `hazards` | Fire, Frost and traps |
| `dice_tray`, `claw_rolls` | Any other roll, and one in which only the claws count |
"""
