"""All that a generated quest can say.

`themes/` has each kind of dungeon, made of the types in `parts`. `anywhere`, `sights`, `goals` and `notes`
serve every theme, and `catalogue` lists it all.

A table keeps its quest as plain text, and finds each line's message again by its English. So every message
here is whole and has no values, and nothing here imports the rules, which import `catalogue`.
"""
