"""Darkest Dungeon, Player vs Deck."""
