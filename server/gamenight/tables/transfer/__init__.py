"""The export file: one table's present, with its secrets and without its tokens."""
