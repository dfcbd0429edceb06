"""Quests with rules of their own. Importing a module here is what registers its quest."""

from gamenight.games.massive_darkness.quests import dark_ride, demon_dragon, hades, scorpion_king

__all__ = ["dark_ride", "demon_dragon", "hades", "scorpion_king"]
