"""My box: its files, and changing them by form, by spreadsheet, from a table and as a whole.

What is kept:

box           reading and writing each game's file
contents      the entries that such a file holds, merged into the built-in pack
file_text     its TOML, changed without losing the host's comments
versions      its earlier versions
photos        the photos, which `shrinking` makes small

How it is changed:

forms         by the forms of the My box page; `stale` is for one that was opened before another change
sheets        by an uploaded sheet, whose CSV or xlsx `spreadsheets` reads and writes
setup/        by Set up my box
writes        by a correction at a table
sharing       as a whole, from a zip file
edits         what forms, sheets and Set up my box come down to, with `columns`, `new_ids` and `faults`

How it is looked at:

search        finding entries by a word
trial         the bots play it
"""
