"""Descent: Journeys in the Dark, first edition. The board stays on the table."""

from gamenight.games.descent.game import Descent

__all__ = ["Descent"]
