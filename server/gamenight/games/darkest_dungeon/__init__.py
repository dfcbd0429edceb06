"""Darkest Dungeon, Player vs Deck."""

from gamenight.games.darkest_dungeon.game import DarkestDungeon

__all__ = ["DarkestDungeon"]
