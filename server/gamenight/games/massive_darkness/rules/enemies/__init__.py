"""Mobs and Roaming Monsters: `spawning` has their rules, and `board` what every arrival has in common."""
