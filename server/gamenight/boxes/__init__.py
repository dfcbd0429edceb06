"""My box: its files, and changing them by form, by spreadsheet, from a table and as a whole."""
