"""Massive Darkness 2 with the Demon Dragon box. Tiles and miniatures stay on the table."""

from gamenight.games.massive_darkness.game import MassiveDarkness

__all__ = ["MassiveDarkness"]
