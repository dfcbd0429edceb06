"""Dungeon creation: the `deck` of each level, and where its boss lies."""
