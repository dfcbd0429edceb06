"""Tools for a game's tests. See docs/adding-a-game.md."""
