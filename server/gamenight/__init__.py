"""Game Night: a companion for board-game nights."""

from gamenight import released

released.install()
