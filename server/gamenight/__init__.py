"""Game Night: a companion for board-game nights."""
