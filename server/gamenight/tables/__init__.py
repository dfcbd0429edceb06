"""A live table: its seats, the command pipeline, undo, bots and export. It names no game."""
