"""All that a generated quest can say.

A table keeps its quest as plain text, and finds each line's message again by its English. So every message
here is whole and has no values, and nothing here imports the rules, which import `catalogue`.
"""
