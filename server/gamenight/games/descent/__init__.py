"""Descent: Journeys in the Dark, first edition. The board is on the table, or a map in the app."""
