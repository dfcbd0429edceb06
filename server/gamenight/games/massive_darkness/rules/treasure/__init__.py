"""Treasure: `bag` has what the bag holds, and drawing from it."""
