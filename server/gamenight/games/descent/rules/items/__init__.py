"""What heroes find and carry.

`gear` has the limits on what is carried, `equipping` changes it, and `potions` drinks one. `chests` opens a
chest, `loot` pays out what it holds, and `finding` gives a hero a treasure, which `treasures` asks for
with the real decks. `money` is a money marker, `relics` a relic's, and `pico` Ronan's ferret.
"""
