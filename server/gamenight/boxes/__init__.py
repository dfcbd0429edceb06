"""Editing My box away from any table: by form, by spreadsheet, and as a whole."""
