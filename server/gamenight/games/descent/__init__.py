"""Descent: Journeys in the Dark, first edition. The board stays on the table."""
