"""The host's own kits: as they are saved, edited, filled from a sheet, and shared as a file."""
