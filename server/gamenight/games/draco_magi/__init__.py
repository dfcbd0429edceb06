"""Draco Magi with its first expansion: the deck drafts, the match, and the score of a series."""

from gamenight.games.draco_magi.game import DracoMagi

__all__ = ["DracoMagi"]
