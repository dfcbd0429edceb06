"""End of expedition: `recovery` and sharing the treasure, `replacements` for the dead, and the `campaign`,
which goes from camp to dungeon and back until it is won or lost. Each expedition has a `result`.
"""
