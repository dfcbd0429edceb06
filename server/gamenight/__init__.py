"""Game Night: a companion for board-game nights."""

from gamenight.released import finder

finder.install()
