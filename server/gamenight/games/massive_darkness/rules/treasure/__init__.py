"""Treasure: the `bag`, the `loot` that an enemy leaves, and the `chests` and Fountains in the Dungeon."""
