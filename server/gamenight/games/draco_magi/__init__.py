"""Draco Magi with its first expansion: the deck drafts, the match, and the score of a series."""
