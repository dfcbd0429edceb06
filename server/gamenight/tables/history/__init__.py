"""What has happened at a table: its moves, its log, and undo and rewind."""
