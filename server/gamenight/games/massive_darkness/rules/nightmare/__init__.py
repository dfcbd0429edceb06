"""The Dragon's Nightmare.

`encounter` runs it from `setup` to `loot`. Its rounds are the heroes' `lair_actions`, with `trading`, and the
`dragon_phase`: one of the `dragon_attacks` (`earthquake`, `fire_breath` or `dragon_leap`), and then
`stone_destruction`. `zones` is the tile, `lair` is where everything stands on it, and `stones` are the Dragon
Stones. `corrections` are the host's, and `absence` is a hero who sits out.
"""
